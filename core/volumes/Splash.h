#pragma once

#include "core/model/Enums.h"

namespace tiltyard::volumes {

/// Any body but a projectile splashes only above this vertical speed, in metres a second.
inline constexpr double minSplashSpeed = 2;

/// Nor does it splash within this many seconds of its last splash of the same phase.
inline constexpr double splashCooldown = 0.15;

/// From 0.1 to 1. `verticalVelocity` is in metres a second, up positive.
double splashSize(SplashPhase phase, double mass, double verticalVelocity, double unreal2UnitsPerMetre);

} // namespace tiltyard::volumes
