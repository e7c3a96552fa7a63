#pragma once

#include "core/sim/Pain.h"

// The volume phases of a tick: the effects of volumes on bodies, along their paths for this tick.
namespace tiltyard::sim {

/// Records the volumes that a body spawns in, so that starting in water is not an entry.
void initVolumeState(const WorldDef& worldDef, Body& body, double t);

/// Before melee: logs the splashes and the changes of winner and location of every body whose path is final, and
/// returns the pulses of pain that are due.
std::vector<PainPulse> updateVolumeOverlaps(const Tick& tick);

/// After melee: does the same for projectiles, which a weapon may have stopped or deflected, applies the pulses, and
/// clears pickups.
void applyVolumeDamage(const Tick& tick, std::span<const PainPulse> pulses);

/// Logs a footstep of a fighter whose lowest point is at `position`, unless it is dry and `sneaking`.
void logFootstep(const Tick& tick, Body& body, const Vec3& position, double t, bool sneaking);

} // namespace tiltyard::sim
