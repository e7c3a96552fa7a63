#include "core/io/import/gltf/GltfCompression.h"

#include "core/io/import/Limits.h"
#include "core/io/import/gltf/GltfAccessors.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

namespace tiltyard::io {
namespace {

using RawBytes = std::vector<unsigned char>;

/// Adds a buffer, and returns a view of all of it.
tinygltf::BufferView addGltfBuffer(tinygltf::Model& gltf, RawBytes bytes) {
    tinygltf::BufferView view;
    view.buffer = static_cast<int>(gltf.buffers.size());
    view.byteLength = bytes.size();
    gltf.buffers.emplace_back().data = std::move(bytes);
    return view;
}

std::size_t sizeIn(const tinygltf::Value& object, const char* key) {
    return static_cast<std::size_t>(std::clamp<double>(gltfNumber(object, key, 0), 0, importLimits::fileBytes));
}

/// The conditions are those of the extension, which meshoptimizer only asserts.
std::optional<RawBytes> decodedMeshopt(const tinygltf::Value& format, std::span<const unsigned char> packed) {
    const std::size_t count = sizeIn(format, "count");
    const std::size_t stride = sizeIn(format, "byteStride");
    const auto& mode = format.Get("mode").Get<std::string>();
    const auto& filter = format.Get("filter").Get<std::string>();
    const bool indices = stride == 2 || stride == 4;
    const bool attributes = mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= 256;
    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = nullptr;
    if (attributes) {
        decode = meshopt_decodeVertexBuffer;
    } else if (mode == "TRIANGLES" && indices && count % 3 == 0) {
        decode = meshopt_decodeIndexBuffer;
    } else if (mode == "INDICES" && indices) {
        decode = meshopt_decodeIndexSequence;
    }
    if (!decode || count > importLimits::accessorElements) {
        return std::nullopt;
    }
    RawBytes bytes(count * stride);
    if (decode(bytes.data(), count, stride, packed.data(), packed.size()) != 0) {
        return std::nullopt;
    }
    if (filter == "OCTAHEDRAL" && attributes && stride <= 8) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && attributes) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (!filter.empty() && filter != "NONE") {
        return std::nullopt;
    }
    return bytes;
}

int addGltfAccessor(tinygltf::Model& gltf, tinygltf::Accessor accessor, std::size_t count, RawBytes bytes) {
    accessor.bufferView = static_cast<int>(gltf.bufferViews.size());
    accessor.byteOffset = 0;
    accessor.count = count;
    gltf.bufferViews.push_back(addGltfBuffer(gltf, std::move(bytes)));
    gltf.accessors.push_back(std::move(accessor));
    return static_cast<int>(gltf.accessors.size()) - 1;
}

void decodeDracoPrimitive(tinygltf::Model& gltf, tinygltf::Primitive& primitive, const tinygltf::Value& format) {
    const auto view = static_cast<int>(sizeIn(format, "bufferView"));
    const std::span<const unsigned char> packed = bufferViewBytes(gltf, view);
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        rejectGltfEntry("bufferViews", view);
    }
    const draco::Mesh& mesh = *decoded.value();
    for (auto& [name, accessor] : primitive.attributes) {
        if (!format.Get("attributes").Has(name)) {
            continue;
        }
        const draco::PointAttribute* attribute =
            mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(sizeIn(format.Get("attributes"), name.c_str())));
        if (!attribute) {
            rejectGltfEntry("accessors", accessor);
        }
        const auto size = static_cast<std::size_t>(attribute->byte_stride());
        RawBytes bytes(size * mesh.num_points());
        for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
            attribute->GetMappedValue(draco::PointIndex(point), &bytes[size * point]);
        }
        accessor = addGltfAccessor(gltf, gltfEntry(gltf.accessors, "accessors", accessor), mesh.num_points(),
                                   std::move(bytes));
    }
    constexpr std::size_t faceSize = 3 * sizeof(std::uint32_t);
    RawBytes bytes(faceSize * mesh.num_faces());
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
        const draco::Mesh::Face& points = mesh.face(draco::FaceIndex(face));
        const std::array<std::uint32_t, 3> corners{points[0].value(), points[1].value(), points[2].value()};
        std::memcpy(&bytes[faceSize * face], corners.data(), faceSize);
    }
    tinygltf::Accessor indices;
    indices.type = TINYGLTF_TYPE_SCALAR;
    indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    primitive.indices = addGltfAccessor(gltf, indices, std::size_t{3} * mesh.num_faces(), std::move(bytes));
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
}

} // namespace

void decompressMeshopt(tinygltf::Model& gltf) {
    for (int index = 0; index < std::ssize(gltf.bufferViews); ++index) {
        tinygltf::BufferView& view = gltf.bufferViews[static_cast<std::size_t>(index)];
        const tinygltf::Value& format = gltfExtension(view.extensions, meshoptExtension);
        if (format.Size() == 0) {
            continue;
        }
        view.buffer = static_cast<int>(sizeIn(format, "buffer"));
        view.byteOffset = sizeIn(format, "byteOffset");
        view.byteLength = sizeIn(format, "byteLength");
        std::optional<RawBytes> bytes = decodedMeshopt(format, bufferViewBytes(gltf, index));
        if (!bytes) {
            rejectGltfEntry("bufferViews", index);
        }
        const std::size_t stride = view.byteStride;
        view = addGltfBuffer(gltf, std::move(*bytes));
        view.byteStride = stride;
    }
}

void decompressDraco(tinygltf::Model& gltf) {
    for (tinygltf::Mesh& mesh : gltf.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            if (const tinygltf::Value& format = gltfExtension(primitive.extensions, dracoExtension);
                format.Size() > 0) {
                decodeDracoPrimitive(gltf, primitive, format);
            }
        }
    }
}

} // namespace tiltyard::io
