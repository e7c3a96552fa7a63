#include "core/animation/Skeleton.h"

#include <algorithm>

namespace tiltyard::inline animation {

Mat4 JointPose::matrix() const {
    const glm::dmat3 axes = glm::mat3_cast(rotation);
    return {glm::dvec4(axes[0] * scale.x, 0), glm::dvec4(axes[1] * scale.y, 0), glm::dvec4(axes[2] * scale.z, 0),
            glm::dvec4(position, 1)};
}

int Skeleton::find(std::string_view name) const {
    const auto found = std::ranges::find(joints, name, &Joint::name);
    return found == joints.end() ? noJoint : static_cast<int>(found - joints.begin());
}

Transform withoutScale(const Mat4& matrix) {
    const Vec3 y = normalisedOr(Vec3(matrix[1]), worldUp);
    Vec3 x = normalisedOr(glm::cross(y, Vec3(matrix[2])), Vec3(0));
    if (x == Vec3(0)) {
        x = glm::normalize(glm::cross(y, std::abs(y.z) < 0.9 ? Vec3(0, 0, 1) : Vec3(1, 0, 0)));
    }
    return {Vec3(matrix[3]), glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)))};
}

JointPose jointPoseOf(const Mat4& matrix) {
    const Transform rigid = withoutScale(matrix);
    const glm::dmat3 axes = glm::mat3_cast(rigid.rotation);
    return {
        rigid.position,
        rigid.rotation,
        {glm::dot(axes[0], Vec3(matrix[0])), glm::dot(axes[1], Vec3(matrix[1])), glm::dot(axes[2], Vec3(matrix[2]))}};
}

Quat socketRotation(const Vec3& blade, const Vec3& edge) {
    return withoutScale(glm::dmat3(-edge, blade, glm::cross(-edge, blade))).rotation;
}

} // namespace tiltyard::inline animation
