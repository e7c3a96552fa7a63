#pragma once

#include "core/animation/Skeleton.h"

// The mannequin's skeleton. It stands in a T with its palms down, and only the sockets are turned.
// `hips` only moves and `pelvis` turns the legs, so a swing that is played from `spine` up keeps its aim over any gait.
namespace tiltyard::forge {

enum Trunk : int { Root, Hips, Pelvis, Spine, Chest, Neck, Head, TrunkJoints };
enum class Limb : std::uint8_t { Shoulder, UpperArm, Forearm, Hand, Socket, Thigh, Shin, Foot, Count };

/// The sign of a side's X.
enum Side : int { Right = -1, Left = 1 };

constexpr int jointOf(Limb limb, Side side) {
    return TrunkJoints + static_cast<int>(limb) + (side == Left ? 0 : static_cast<int>(Limb::Count));
}

const Skeleton& mannequinSkeleton();

/// Where a joint is in the T.
Vec3 restPlace(int joint);

/// The turn of a socket whose weapon points along `blade` with its edge toward `edge`: they are its +Y and its -X.
Quat aimed(const Vec3& blade, const Vec3& edge);

} // namespace tiltyard::forge
