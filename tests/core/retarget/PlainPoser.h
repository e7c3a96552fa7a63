#pragma once

#include "core/animation/Model.h"

#include <span>

// Posing and skinning by the rules of glTF, with none of the product's code, to measure fitted clips with.
namespace tiltyard::test {

/// Every joint at `time`, under `placement`. A null clip is the rest pose.
std::vector<Mat4> plainJoints(const Skeleton& skeleton, const Clip* clip, double time, const Mat4& placement);

/// The triangles of a model's skin that some of its joints move most.
class SkinPatch {
public:
    /// `owns` has a flag for each joint.
    SkinPatch(const Model& model, const std::vector<bool>& owns, std::span<const std::string> hiddenMeshes);

    bool empty() const { return vertices_.empty(); }
    std::vector<Vec3> points(std::span<const Mat4> joints) const;

    /// Whether the segment passes through a triangle.
    bool isCrossed(std::span<const Vec3> points, const Vec3& from, const Vec3& to) const;

private:
    struct Influence {
        std::size_t joint = 0;
        glm::dvec4 weighted{0}; ///< The vertex in the joint's space, times its weight.
    };

    std::vector<std::vector<Influence>> vertices_;
    std::vector<std::array<std::size_t, 3>> triangles_;
};

} // namespace tiltyard::test
