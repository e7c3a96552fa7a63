#pragma once

#include "core/animation/Skeleton.h"

#include <cstdint>

// The mannequin's skeleton, on which every pose is keyed. It rests in a T-pose with its palms down, and only the
// sockets are rotated. `hips` turns only in a roll, and `pelvis` turns the legs, so a swing that is played from `spine`
// up keeps its aim over any gait.
namespace tiltyard::posing {

enum Trunk : int { Root, Hips, Pelvis, Spine, Chest, Neck, Head, TrunkJoints };
enum class Limb : std::uint8_t { Shoulder, UpperArm, Forearm, Hand, Socket, Thigh, Shin, Foot, Count };

enum Side : std::uint8_t { Left, Right };

/// The sign of that side's X.
constexpr double signOf(Side side) {
    return side == Left ? 1 : -1;
}

constexpr int jointOf(Limb limb, Side side) {
    return TrunkJoints + static_cast<int>(limb) + (side == Left ? 0 : static_cast<int>(Limb::Count));
}

const Skeleton& mannequinSkeleton();

/// A joint's model-space position in the T-pose.
Vec3 restPosition(int joint);

} // namespace tiltyard::posing
