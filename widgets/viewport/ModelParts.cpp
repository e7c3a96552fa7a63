#include "widgets/viewport/ModelParts.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include <algorithm>

namespace tiltyard::viewport {
namespace {

PartSurface surfaceOf(const Material& material) {
    return {material.texture, material.alphaMode, material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0,
            material.doubleSided};
}

/// In sRGB, as the shaders work.
glm::vec4 colorOf(const Material& material, const Vertex& vertex) {
    const glm::vec4 base = glm::pow(glm::clamp(material.colour, 0.0F, 1.0F), glm::vec4(glm::vec3(1 / 2.2F), 1));
    return base * glm::vec4(vertex.colour[0], vertex.colour[1], vertex.colour[2], vertex.colour[3]) / 255.0F;
}

/// Copies the triangles of one mesh into the last of `parts`, and goes on in a new part when that has no room.
class MeshCopier {
public:
    MeshCopier(const Model& model, const Mesh& mesh, std::vector<ModelPart>& parts)
        : mesh_(mesh), material_(model.materials[static_cast<std::size_t>(mesh.material)]), parts_(parts) {}

    void copy() {
        constexpr std::size_t maxBindingsPerTriangle = 12;
        clearRemaps();
        for (std::size_t i = 0; i < mesh_.indices.size(); ++i) {
            if (i % 3 == 0 && (parts_.empty() || parts_.back().surface != surfaceOf(material_) ||
                               parts_.back().bindings.size() + maxBindingsPerTriangle > maxJointsPerPart)) {
                parts_.push_back({.surface = surfaceOf(material_)});
                clearRemaps();
            }
            const std::uint32_t vertexIndex = vertexFor(mesh_.indices[i]);
            parts_.back().indices.push_back(vertexIndex);
        }
    }

private:
    void clearRemaps() {
        vertexRemap_.assign(mesh_.vertices.size(), std::nullopt);
        bindingRemap_.assign(mesh_.bindings.size(), std::nullopt);
    }

    std::uint32_t vertexFor(std::uint32_t index) {
        if (!vertexRemap_[index]) {
            const Vertex& vertex = mesh_.vertices[index];
            const float gloss = std::clamp(1 - material_.roughness + 0.3F * material_.metallic, 0.0F, 1.0F);
            ModelVertex modelVertex{vertex.position,
                                    vertex.normal,
                                    vertex.uv,
                                    colorOf(material_, vertex),
                                    {gloss, material_.usesTeamColour() ? 1 : 0},
                                    vertex.weights};
            for (int i = 0; i < 4; ++i) {
                if (vertex.weights[i] > 0) {
                    modelVertex.bindings[i] = bindingFor(vertex.bindings[static_cast<std::size_t>(i)]);
                }
            }
            vertexRemap_[index] = static_cast<std::uint32_t>(parts_.back().vertices.size());
            parts_.back().vertices.push_back(modelVertex);
        }
        return *vertexRemap_[index];
    }

    float bindingFor(std::size_t index) {
        if (!bindingRemap_[index]) {
            std::vector<Binding>& known = parts_.back().bindings;
            const auto same = std::ranges::find(known, mesh_.bindings[index]);
            bindingRemap_[index] = static_cast<float>(same - known.begin());
            if (same == known.end()) {
                known.push_back(mesh_.bindings[index]);
            }
        }
        return *bindingRemap_[index];
    }

    const Mesh& mesh_;
    const Material& material_;
    std::vector<ModelPart>& parts_;
    std::vector<std::optional<std::uint32_t>> vertexRemap_;
    std::vector<std::optional<float>> bindingRemap_;
};

} // namespace

std::vector<ModelPart> buildModelParts(const Model& model, const MeshFilter& filter) {
    std::vector<const Mesh*> meshes;
    for (const Mesh& mesh : model.meshes) {
        if (filter.passes(model, mesh)) {
            meshes.push_back(&mesh);
        }
    }
    std::ranges::stable_sort(meshes, {}, [&](const Mesh* mesh) {
        return surfaceOf(model.materials[static_cast<std::size_t>(mesh->material)]);
    });
    std::vector<ModelPart> parts;
    for (const Mesh* mesh : meshes) {
        MeshCopier(model, *mesh, parts).copy();
    }
    return parts;
}

} // namespace tiltyard::viewport
