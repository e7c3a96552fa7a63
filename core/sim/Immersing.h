#pragma once

#include "core/sim/Tick.h"

// The volumes' place in a tick: what they do to bodies along the paths that those have just left.
namespace tiltyard {

/// Notes which volumes a body appears in, so that starting in water is no entry.
void noteSurroundings(const Stage& stage, Body& body, double t);

/// Changes of winner and location, splashes, pain, and pickups cleared.
void feelVolumes(const Tick& tick);

/// Logs a footstep of a fighter whose lowest point is at `position`, unless it is dry and `sneaking`.
void stepFoot(const Tick& tick, Body& body, const Vec3& position, double t, bool sneaking);

} // namespace tiltyard
