#pragma once

#include "core/sim/Pain.h"

// The volumes' place in a tick: what they do to bodies along the paths that those have just left.
namespace tiltyard {

/// Notes which volumes a body appears in, so that starting in water is no entry.
void noteSurroundings(const Stage& stage, Body& body, double t);

/// Before melee: logs the splashes and the changes of winner and location of every body whose path is final, and
/// returns the pulses of pain that are due.
std::vector<PainPulse> feelVolumes(const Tick& tick);

/// After melee: does the same for projectiles, which a blade may have stopped or turned, gives the pulses, and clears
/// pickups.
void sufferVolumes(const Tick& tick, std::span<const PainPulse> pulses);

/// Logs a footstep of a fighter whose lowest point is at `position`, unless it is dry and `sneaking`.
void stepFoot(const Tick& tick, Body& body, const Vec3& position, double t, bool sneaking);

} // namespace tiltyard
