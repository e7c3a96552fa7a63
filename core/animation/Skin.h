#pragma once

#include "core/animation/Model.h"

#include <span>

// Skinned vertex positions. A file's node transforms may differ from its bind pose, so measure sizes from these.
namespace tiltyard::inline animation {

/// For each of the mesh's bindings, the matrix that takes a vertex to model space. `joints` is from `modelMatrices`.
std::vector<Mat4> skinMatrices(const Mesh& mesh, std::span<const Mat4> joints);

/// Every joint in model space as the skin was bound to it. A joint that no skin binds follows its parent.
std::vector<Mat4> bindMatrices(const Model& model);

/// Which meshes of a model count.
struct MeshFilter {
    std::string node; ///< If set, only those on this joint or under it. An unknown name matches none.
    std::vector<std::string> hidden;

    bool passes(const Model& model, const Mesh& mesh) const;
};

/// Meshes as one list of triangles in model space, anticlockwise from outside also under a mirroring node.
struct Skin {
    std::vector<Vec3> points;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    std::vector<int> materials; ///< One a triangle.
    Vec3 low{0};
    Vec3 high{0};

    Vec3 size() const { return high - low; }
};

Skin skinOf(const Model& model, std::span<const Mat4> joints, const MeshFilter& filter = {});
Skin restSkin(const Model& model, const MeshFilter& filter = {});

/// In the bind pose and upright, whatever pose the file's nodes have. A character's height is measured from this.
Skin bindSkin(const Model& model, const MeshFilter& filter = {});

} // namespace tiltyard::inline animation
