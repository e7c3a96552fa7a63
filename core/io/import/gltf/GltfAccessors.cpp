#include "core/io/import/gltf/GltfAccessors.h"

#include "core/io/import/Limits.h"
#include "core/io/import/ModelFiles.h"

#include <QtEndian>

#include <algorithm>
#include <limits>

namespace tiltyard::io {
namespace {

struct ElementLayout {
    int view = -1;
    std::size_t offset = 0;
    int componentType = 0;
    bool normalised = false;
};

template <class Component>
void readComponents(const tinygltf::Model& gltf, const ElementLayout& layout, AccessorData& into) {
    const std::span<const unsigned char> bytes = bufferViewBytes(gltf, layout.view);
    const std::size_t size = sizeof(Component) * into.width;
    const std::size_t stride = std::max(gltfEntry(gltf.bufferViews, "bufferViews", layout.view).byteStride, size);
    if (into.count() > 0 &&
        (layout.offset > bytes.size() || layout.offset + (into.count() - 1) * stride + size > bytes.size())) {
        rejectGltfEntry("bufferViews", layout.view);
    }
    const bool normalised = layout.normalised && std::is_integral_v<Component>;
    for (std::size_t i = 0; i < into.values.size(); ++i) {
        const double value = qFromLittleEndian<Component>(
            &bytes[layout.offset + i / into.width * stride + i % into.width * sizeof(Component)]);
        into.values[i] = normalised ? std::max(value / std::numeric_limits<Component>::max(), -1.0) : value;
    }
}

void readElements(const tinygltf::Model& gltf, const ElementLayout& layout, AccessorData& into) {
    const int type = layout.componentType;
    const auto read = type == TINYGLTF_COMPONENT_TYPE_BYTE             ? readComponents<qint8>
                      : type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE  ? readComponents<quint8>
                      : type == TINYGLTF_COMPONENT_TYPE_SHORT          ? readComponents<qint16>
                      : type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ? readComponents<quint16>
                      : type == TINYGLTF_COMPONENT_TYPE_FLOAT          ? readComponents<float>
                                                                       : readComponents<quint32>;
    read(gltf, layout, into);
}

} // namespace

void rejectGltfEntry(const char* list, int index) {
    throw ImportError{say(TY_TEXT("Import", "It is missing or does not fit its data. Export the model again.")),
                      say(TY_TEXT("Import", "%1, entry %2"), list, std::to_string(index))};
}

const tinygltf::Value& gltfExtension(const tinygltf::ExtensionMap& extensions, const char* name) {
    static const tinygltf::Value none{tinygltf::Value::Object()};
    const auto found = extensions.find(name);
    return found != extensions.end() && found->second.IsObject() ? found->second : none;
}

double gltfNumber(const tinygltf::Value& object, const char* key, double fallback, int element) {
    if (!object.Has(key)) {
        return fallback;
    }
    const tinygltf::Value& member = object.Get(key);
    const tinygltf::Value& value = element >= 0 && member.IsArray() ? member.Get(element) : member;
    return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

std::span<const unsigned char> bufferViewBytes(const tinygltf::Model& gltf, int index) {
    const tinygltf::BufferView& view = gltfEntry(gltf.bufferViews, "bufferViews", index);
    const std::span<const unsigned char> buffer = gltfEntry(gltf.buffers, "buffers", view.buffer).data;
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset) {
        rejectGltfEntry("bufferViews", index);
    }
    return buffer.subspan(view.byteOffset, view.byteLength);
}

AccessorData readAccessor(const tinygltf::Model& gltf, int index) {
    const tinygltf::Accessor& accessor = gltfEntry(gltf.accessors, "accessors", index);
    if (accessor.count > importLimits::accessorElements) {
        rejectGltfEntry("accessors", index);
    }
    const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<unsigned>(accessor.type)));
    AccessorData result{width, std::vector<double>(accessor.count * width)};
    if (accessor.bufferView >= 0) {
        readElements(gltf, {accessor.bufferView, accessor.byteOffset, accessor.componentType, accessor.normalized},
                     result);
    }
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const std::size_t changed = std::min(static_cast<std::size_t>(sparse.count), accessor.count);
        AccessorData indices{1, std::vector<double>(changed)};
        AccessorData values{width, std::vector<double>(changed * width)};
        readElements(gltf,
                     {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                      sparse.indices.componentType},
                     indices);
        readElements(gltf,
                     {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                      accessor.componentType, accessor.normalized},
                     values);
        for (std::size_t i = 0; i < changed; ++i) {
            if (!(indices.values[i] >= 0 && indices.values[i] < static_cast<double>(accessor.count))) {
                rejectGltfEntry("accessors", index);
            }
            std::copy_n(values[i], width, &result.values[static_cast<std::size_t>(indices.values[i]) * width]);
        }
    }
    return result;
}

} // namespace tiltyard::io
