#pragma once

#include "core/animation/Clip.h"

#include <span>

namespace tiltyard::inline animation {

/// A clip at one time, blended over the layers before it. The first is blended over the rest pose.
struct Layer {
    const Clip* clip = nullptr; ///< Null is the rest pose.
    double time = 0;
    double weight = 1;      ///< 1 hides what lies below, and 0 leaves it alone.
    int maskRoot = noJoint; ///< If set, only this joint and its descendants are affected.

    bool operator==(const Layer&) const = default;
};

/// Every joint in its parent's space, in the skeleton's order.
using Pose = std::vector<JointPose>;

Pose restPose(const Skeleton& skeleton);
Pose poseOf(const Skeleton& skeleton, std::span<const Layer> layers);
Pose poseOf(const Skeleton& skeleton, const Clip& clip, double time);

/// `a` at weight 0 and `b` at 1, rotating along the shorter arc.
JointPose blend(const JointPose& a, const JointPose& b, double weight);

/// Every joint in model space.
std::vector<Mat4> modelMatrices(const Skeleton& skeleton, const Pose& pose);

/// One joint in model space, as `modelMatrices` gives it. It samples only that joint's chain and allocates nothing.
Mat4 modelMatrix(const Skeleton& skeleton, std::span<const Layer> layers, int joint);

/// `withoutScale(modelMatrix(...))`, and quicker where each joint of the chain has uniform scale.
Transform modelTransform(const Skeleton& skeleton, std::span<const Layer> layers, int joint);

} // namespace tiltyard::inline animation
