#pragma once

#include "core/model/Vocabulary.h"

namespace tiltyard {

/// Any body but a projectile splashes only above this vertical speed, in metres a second.
inline constexpr double leastSplashSpeed = 2;

/// Nor does it splash within this many seconds of its last splash of the same phase.
inline constexpr double splashPause = 0.15;

/// From 0.1 to 1. `verticalVelocity` is in metres a second, up positive.
double splashSize(SplashPhase phase, double mass, double verticalVelocity, double unreal2UnitsPerMetre);

} // namespace tiltyard
