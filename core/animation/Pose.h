#pragma once

#include "core/animation/Clip.h"

#include <span>

namespace tiltyard {

/// A clip at one time, laid over the layers before it. Under the first lies the rest pose.
struct Layer {
    const Clip* clip = nullptr; ///< Null is the rest pose.
    double time = 0;
    double weight = 1;  ///< 1 hides what lies below, and 0 leaves it alone.
    int from = noJoint; ///< If set, only this joint and those that hang from it are touched.

    bool operator==(const Layer&) const = default;
};

/// Every joint in its parent's space, in the skeleton's order.
using Pose = std::vector<JointPose>;

Pose restPose(const Skeleton& skeleton);
Pose poseOf(const Skeleton& skeleton, std::span<const Layer> layers);
Pose poseOf(const Skeleton& skeleton, const Clip& clip, double time);

/// `a` at weight 0 and `b` at 1, turning the short way.
JointPose blend(const JointPose& a, const JointPose& b, double weight);

/// Every joint in model space.
std::vector<Mat4> modelMatrices(const Skeleton& skeleton, const Pose& pose);

/// One joint in model space, as `modelMatrices` gives it. It samples only that joint's chain and allocates nothing.
Mat4 modelMatrix(const Skeleton& skeleton, std::span<const Layer> layers, int joint);

/// `withoutScale(modelMatrix(...))`, and quicker where each joint of the chain is scaled alike along its axes.
Transform modelPlace(const Skeleton& skeleton, std::span<const Layer> layers, int joint);

} // namespace tiltyard
