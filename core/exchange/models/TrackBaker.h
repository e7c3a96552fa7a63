#pragma once

#include "core/animation/Clip.h"

#include <functional>

// Turns any motion into linear keys, which every engine plays alike.
namespace tiltyard::exchange {

using PoseAtTime = std::function<JointPose(double)>;

/// Keys at 0, at `duration` and at the `seeds` between them, and more until the motion between two is within 0.1 mm and
/// 0.01 degrees, whether a player slerps or lerps. A channel that never changes has only the first and last.
Track bakeTrack(const PoseAtTime& poseAt, double duration, std::vector<double> seeds);

/// The same but for rounding noise.
bool isSameValue(const Vec3& a, const Vec3& b);
bool isSameValue(const Quat& a, const Quat& b);

} // namespace tiltyard::exchange
