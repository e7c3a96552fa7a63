#include "core/io/import/gltf/GltfMeshes.h"

#include "core/io/import/ModelBuilding.h"
#include "core/io/import/gltf/GltfAccessors.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace tiltyard::io {
namespace {

glm::dmat3x2 matrixOf(const UvTransform& transform) {
    const double angle = transform.rotation;
    return {glm::dvec2(std::cos(angle), -std::sin(angle)) * static_cast<double>(transform.scale.x),
            glm::dvec2(std::sin(angle), std::cos(angle)) * static_cast<double>(transform.scale.y),
            glm::dvec2(transform.offset)};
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

std::vector<Vertex> verticesOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                               const TextureMapping& texture) {
    const glm::dmat3x2 uvTransform = matrixOf(texture.transform);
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
            vertices[i].uv = uvTransform * Vec3(uvs[i][0], uvs[i][1], 1);
        }
        if (i < colours.count()) {
            vertices[i].colour = packedColour(
                {glm::pow(glm::make_vec3(colours[i]), Vec3(1 / 2.2)), colours.width > 3 ? colours[i][3] : 1});
        }
    }
    return vertices;
}

ExportAttributes exportAttributesOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                                    std::size_t count, const TextureMapping& colour) {
    ExportAttributes attributes;
    const bool uvIsOnlySet =
        colour.uvSet == 0 && colour.transform == UvTransform() && !primitive.attributes.contains("TEXCOORD_1");
    for (int set = 0; !uvIsOnlySet && set < maxUvSets; ++set) {
        const AccessorData uvs = attributeOf(gltf, primitive, "TEXCOORD_" + std::to_string(set), 2, count);
        if (uvs.count() == 0) {
            break;
        }
        std::vector<glm::vec2>& values = attributes.uvSets.emplace_back(count);
        for (std::size_t i = 0; i < count; ++i) {
            values[i] = glm::make_vec2(uvs[i]);
        }
    }
    const AccessorData tangents = attributeOf(gltf, primitive, "TANGENT", 4, count);
    for (std::size_t i = 0; i < std::min(count, tangents.count()); ++i) {
        attributes.tangents.emplace_back(normalisedOr(glm::make_vec3(tangents[i]), {1, 0, 0}),
                                         tangents[i][3] < 0 ? -1 : 1);
    }
    return attributes;
}

void readForExport(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive, const TextureMapping& colour,
                   Mesh& mesh, Model& model) {
    try {
        mesh.forExport = exportAttributesOf(gltf, primitive, mesh.vertices.size(), colour);
    } catch (const ImportError&) {
        // The model can be used without them.
        addExportLoss(model, say(TY_TEXT("Import", "the damaged UV sets or tangents of \"%1\""), mesh.name));
    }
    if (!primitive.targets.empty()) {
        addExportLoss(model, say(TY_TEXT("Import", "morph targets")));
    }
    if (primitive.attributes.contains("COLOR_1")) {
        addExportLoss(model, say(TY_TEXT("Import", "further sets of vertex colours")));
    }
    if (primitive.extensions.contains("KHR_materials_variants")) {
        addExportLoss(model, say(TY_TEXT("Import", "material variants")));
    }
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES) {
        addExportLoss(model, say(TY_TEXT("Import", "points and lines")));
    }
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
            if (primitive.material >= std::ssize(gltf.materials)) {
                rejectGltfEntry("materials", primitive.material);
            }
            const TextureMapping& colour =
                gltfEntry(model.materials, "materials", mesh.material).forExport.colourMapping;
            mesh.vertices = verticesOf(gltf, primitive, colour);
            readForExport(gltf, primitive, colour, mesh, model);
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
