#pragma once

#include "core/animation/Skeleton.h"

#include <span>

namespace tiltyard::weapons {

/// A joint that is drawn, and the nearest of its ancestors that is.
struct SkeletonPoint {
    int joint = noJoint;
    Vec3 position{0};
    Vec3 parentPosition{0}; ///< Its own position if there is no such ancestor.
};

/// The joints of the skin, or every node of a model that has no skin. `joints` is from `modelMatrices`.
std::vector<SkeletonPoint> skeletonPoints(const Skeleton& skeleton, std::span<const Mat4> joints, const Mat4& toWorld);

} // namespace tiltyard::weapons
