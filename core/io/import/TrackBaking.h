#pragma once

#include "core/animation/Clip.h"

#include <functional>

namespace tiltyard::io {

/// Keys no further apart than this are the frames of a baked clip, between which any way is as good as another.
inline constexpr double longestFrame = 1.0 / 23;

/// Whether two poses are the same to the eye: within 0.03 degrees and a ten-thousandth of their sizes.
bool posesAgree(const JointPose& a, const JointPose& b);

/// Linear keys that follow a motion from `start` to `end`, with times counted from `start`. There is one at each of
/// `breaks` in that range, and as many between as it takes.
Track bakeTrack(const std::function<JointPose(double)>& poseAt, std::vector<double> breaks, double start, double end);

} // namespace tiltyard::io
