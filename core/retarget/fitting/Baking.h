#pragma once

#include "core/retarget/fitting/TargetPoser.h"

#include <span>

namespace tiltyard::retarget {

/// The tracks that play those poses. The root motion, which the poses include, goes to the topmost joint.
std::vector<Track> bakeTracks(const TargetPoser& poser, std::span<const double> times, std::span<const PosedBody> poses,
                              std::span<const Vec3> rootMotion);

} // namespace tiltyard::retarget
