#pragma once

#include "core/animation/Skin.h"

#include <compare>

namespace tiltyard::viewport {

/// With the other uniforms, this many matrices fit the 1,024 numbers that OpenGL 3.3 grants a vertex shader.
inline constexpr std::size_t maxJointsPerPart = 56;

/// As `model.vert` reads it.
struct ModelVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec4 color{1};
    glm::vec2 material{0}; ///< Gloss, and 1 if it shows the team's colour.
    glm::vec4 weights{0};
    glm::vec4 bindings{0};
};

/// What a draw call takes from a material. The rest is in the vertices.
struct PartSurface {
    int texture = noTexture;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0; ///< Nothing is drawn where the alpha is lower.
    bool doubleSided = true;

    auto operator<=>(const PartSurface&) const = default;
};

/// Triangles that one call can draw: they share a surface and are bound to few enough joints.
struct ModelPart {
    PartSurface surface;
    std::vector<Binding> bindings;
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Joins and splits the meshes that pass the filter into as few parts as it readily can.
std::vector<ModelPart> buildModelParts(const Model& model, const MeshFilter& filter);

} // namespace tiltyard::viewport
