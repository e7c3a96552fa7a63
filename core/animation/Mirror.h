#pragma once

#include "core/animation/Model.h"

#include <span>

namespace tiltyard::inline animation {

/// For each joint, the one on the other side, found by name (`hand.l`, `LeftHand`, `L_Hand`), or else itself.
std::vector<int> mirrorJointsOf(const Skeleton& skeleton);

/// The direction from a character's right side to its left, given its joints in model space. +X if it has no sides.
Vec3 leftDirectionOf(const Skeleton& skeleton, std::span<const Mat4> joints);

/// The clip with left and right exchanged. It has the same key times, and holds for any axes that a rig gives its
/// joints.
Clip mirrored(const Model& model, const Clip& clip);

/// A point along a joint's axes.
struct JointPoint {
    int joint = noJoint;
    Vec3 position{0};
};

/// The point that, in a mirrored clip, moves as the mirror image of `point` in the plain one.
JointPoint mirrored(const Model& model, const JointPoint& point);

} // namespace tiltyard::inline animation
