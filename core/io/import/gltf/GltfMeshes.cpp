#include "core/io/import/gltf/GltfMeshes.h"

#include "core/io/import/ModelBuilding.h"
#include "core/io/import/gltf/GltfAccessors.h"
#include "core/io/import/gltf/GltfDocument.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace tiltyard::io {
namespace {

constexpr const char* specularExtension = "KHR_materials_pbrSpecularGlossiness";

/// Which texture gives a material its colour, and how it is laid on.
struct ColourTexture {
    int index = -1;
    int uvSet = 0;
    glm::dmat3x2 uvTransform{1};
};

ColourTexture colourTextureOf(const tinygltf::Material& material) {
    const tinygltf::TextureInfo& base = material.pbrMetallicRoughness.baseColorTexture;
    const tinygltf::Value& diffuse = gltfExtension(material.extensions, specularExtension).Get("diffuseTexture");
    const tinygltf::Value& transform = gltfExtension(base.extensions, "KHR_texture_transform");
    const double angle = gltfNumber(transform, "rotation", 0);
    return {base.index >= 0 ? base.index : static_cast<int>(gltfNumber(diffuse, "index", -1)),
            static_cast<int>(gltfNumber(transform, "texCoord", base.texCoord)),
            {glm::dvec2(std::cos(angle), -std::sin(angle)) * gltfNumber(transform, "scale", 1, 0),
             glm::dvec2(std::sin(angle), std::cos(angle)) * gltfNumber(transform, "scale", 1, 1),
             glm::dvec2(gltfNumber(transform, "offset", 0, 0), gltfNumber(transform, "offset", 0, 1))}};
}

/// A WebP or KTX image is named by an extension.
int imageOfTexture(const tinygltf::Texture& texture) {
    int image = texture.source;
    for (const auto& [name, extension] : texture.extensions) {
        image = image < 0 ? static_cast<int>(gltfNumber(extension, "source", -1)) : image;
    }
    return image;
}

int addGltfImage(const tinygltf::Model& gltf, int index, ModelFiles& files, Model& model) {
    const tinygltf::Image& image = gltfEntry(gltf.images, "images", index);
    if (!image.uri.empty() && !image.uri.starts_with("data:")) {
        return addTextureFile(pathInUri(image.uri), files, model);
    }
    const std::span<const unsigned char> bytes =
        image.bufferView < 0 ? image.image : bufferViewBytes(gltf, image.bufferView);
    // TinyGLTF leaves the URI of a type of image that it does not know.
    const QByteArray other =
        QByteArray::fromBase64(QByteArray::fromStdString(image.uri.substr(image.uri.find(',') + 1)));
    model.textures.push_back(
        {"#image" + std::to_string(index), std::string(bytes.begin(), bytes.end()) + other.toStdString()});
    return static_cast<int>(model.textures.size()) - 1;
}

std::vector<std::uint32_t> trianglesOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                                       std::size_t vertexCount) {
    std::vector<std::uint32_t> list;
    if (primitive.indices < 0) {
        list.resize(vertexCount);
        std::iota(list.begin(), list.end(), 0);
    } else {
        for (const double index : readAccessor(gltf, primitive.indices).values) {
            if (!(index >= 0 && index < static_cast<double>(vertexCount))) {
                rejectGltfEntry("accessors", primitive.indices);
            }
            list.push_back(static_cast<std::uint32_t>(index));
        }
    }
    if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
        list.resize(list.size() / 3 * 3);
        return list;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < list.size(); ++i) {
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
            triangles.insert(triangles.end(), {list[i + i % 2], list[i + 1 - i % 2], list[i + 2]});
        } else if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            triangles.insert(triangles.end(), {list[0], list[i + 1], list[i + 2]});
        }
    }
    return triangles;
}

/// Empty if the primitive has no such attribute.
AccessorData attributeOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive, const std::string& name,
                         std::size_t minWidth, std::size_t minCount) {
    const auto found = primitive.attributes.find(name);
    if (found == primitive.attributes.end()) {
        return {};
    }
    AccessorData data = readAccessor(gltf, found->second);
    if (data.width < minWidth || data.count() < minCount) {
        rejectGltfEntry("accessors", found->second);
    }
    return data;
}

std::vector<Vertex> verticesOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive) {
    const ColourTexture texture = primitive.material < 0
                                      ? ColourTexture()
                                      : colourTextureOf(gltfEntry(gltf.materials, "materials", primitive.material));
    const AccessorData positions = attributeOf(gltf, primitive, "POSITION", 3, 0);
    const std::size_t count = positions.count();
    const AccessorData normals = attributeOf(gltf, primitive, "NORMAL", 3, count);
    const AccessorData uvs = attributeOf(gltf, primitive, "TEXCOORD_" + std::to_string(texture.uvSet), 2, count);
    const AccessorData colours = attributeOf(gltf, primitive, "COLOR_0", 3, count);
    std::vector<Vertex> vertices(count, {.normal = glm::vec3(0), .weights = glm::vec4(0)});
    for (std::size_t i = 0; i < count; ++i) {
        vertices[i].position = glm::make_vec3(positions[i]);
        if (i < normals.count()) {
            vertices[i].normal = glm::make_vec3(normals[i]);
        }
        if (i < uvs.count()) {
            vertices[i].uv = texture.uvTransform * Vec3(uvs[i][0], uvs[i][1], 1);
        }
        if (i < colours.count()) {
            vertices[i].colour = packedColour(
                {glm::pow(glm::make_vec3(colours[i]), Vec3(1 / 2.2)), colours.width > 3 ? colours[i][3] : 1});
        }
    }
    return vertices;
}

void bindToSkin(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive, const tinygltf::Skin& skin,
                std::span<const int> jointOfNode, Mesh& mesh) {
    // Without matrices, each is the identity.
    const AccessorData matrices =
        skin.inverseBindMatrices < 0 ? AccessorData() : readAccessor(gltf, skin.inverseBindMatrices);
    if (skin.inverseBindMatrices >= 0 && (matrices.width != 16 || matrices.count() < skin.joints.size())) {
        rejectGltfEntry("accessors", skin.inverseBindMatrices);
    }
    std::map<double, std::size_t> bindingOfSlot;
    for (std::size_t slot = 0; slot < skin.joints.size(); ++slot) {
        if (const int joint = gltfEntry(jointOfNode, "nodes", skin.joints[slot]); joint != noJoint) {
            bindingOfSlot[static_cast<double>(slot)] = mesh.bindings.size();
            mesh.bindings.push_back({joint, slot < matrices.count() ? glm::make_mat4(matrices[slot]) : Mat4(1)});
        }
    }
    for (int set = 0; primitive.attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
        const AccessorData skinSlots =
            attributeOf(gltf, primitive, "JOINTS_" + std::to_string(set), 4, mesh.vertices.size());
        const AccessorData weights =
            attributeOf(gltf, primitive, "WEIGHTS_" + std::to_string(set), 4, mesh.vertices.size());
        for (std::size_t i = 0; i < std::min(weights.count(), mesh.vertices.size()); ++i) {
            // In the order of the joints, so that a vertex is the same however its exporter ordered them.
            std::array<std::size_t, 4> order{0, 1, 2, 3};
            std::ranges::sort(order, {}, [&](std::size_t k) { return skinSlots[i][k]; });
            for (const std::size_t k : order) {
                if (const auto binding = bindingOfSlot.find(skinSlots[i][k]); binding != bindingOfSlot.end()) {
                    addWeight(mesh.vertices[i], binding->second, static_cast<float>(weights[i][k]));
                }
            }
        }
    }
}

} // namespace

void addGltfMaterials(const tinygltf::Model& gltf, ModelFiles& files, Model& model) {
    std::map<int, int> textureOfImage;
    for (const tinygltf::Material& source : gltf.materials) {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        Material material{.name = source.name,
                          .metallic = static_cast<float>(pbr.metallicFactor),
                          .roughness = static_cast<float>(pbr.roughnessFactor),
                          .alphaMode = source.alphaMode == "MASK"    ? AlphaMode::Mask
                                       : source.alphaMode == "BLEND" ? AlphaMode::Blend
                                                                     : AlphaMode::Opaque,
                          .alphaCutoff = static_cast<float>(source.alphaCutoff),
                          .doubleSided = source.doubleSided};
        for (int i = 0; i < 4; ++i) {
            material.colour[i] =
                static_cast<float>(gltfNumber(gltfExtension(source.extensions, specularExtension), "diffuseFactor",
                                              pbr.baseColorFactor.at(static_cast<std::size_t>(i)), i));
        }
        const int texture = colourTextureOf(source).index;
        if (const int image = texture < 0 ? -1 : imageOfTexture(gltfEntry(gltf.textures, "textures", texture));
            image >= 0) {
            const auto [entry, isNew] = textureOfImage.try_emplace(image);
            material.texture = entry->second = isNew ? addGltfImage(gltf, image, files, model) : entry->second;
        }
        model.materials.push_back(std::move(material));
    }
    model.materials.push_back({.colour = glm::vec4(1), .metallic = 1, .roughness = 1});
}

void addGltfMeshes(const tinygltf::Model& gltf, std::span<const int> jointOfNode, Model& model) {
    std::map<int, const tinygltf::Node*> holders;
    for (std::size_t i = 0; i < gltf.nodes.size(); ++i) {
        if (jointOfNode[i] != noJoint && gltf.nodes[i].mesh >= 0) {
            holders[jointOfNode[i]] = &gltf.nodes[i];
        }
    }
    std::uint64_t triangles = 0;
    for (const auto& [joint, node] : holders) {
        for (const tinygltf::Primitive& primitive : gltfEntry(gltf.meshes, "meshes", node->mesh).primitives) {
            Mesh mesh{model.skeleton[joint].name, joint,
                      primitive.material < 0 ? static_cast<int>(gltf.materials.size()) : primitive.material};
            mesh.vertices = verticesOf(gltf, primitive);
            if (!mesh.vertices.empty()) {
                mesh.indices = trianglesOf(gltf, primitive, mesh.vertices.size());
            }
            triangles += mesh.indices.size() / 3;
            checkTriangleLimit(triangles);
            if (mesh.indices.empty()) {
                continue;
            }
            if (node->skin >= 0) {
                bindToSkin(gltf, primitive, gltfEntry(gltf.skins, "skins", node->skin), jointOfNode, mesh);
            }
            completeBindings(mesh);
            model.meshes.push_back(std::move(mesh));
        }
    }
}

} // namespace tiltyard::io
