#pragma once

#include "core/sim/Pain.h"

// The contact phase of a tick. The solver finds what the weapons meet along the bodies' paths, and this applies it.
namespace tiltyard::sim {

/// `painDeaths` are those that the tick's pulses will cause, after which nobody strikes or is struck.
void updateMelee(const Tick& tick, std::span<const PainDeath> painDeaths);

/// Ends the swings of those who died after `updateMelee`, and closes the tick's timelines.
void endActions(const Tick& tick);

} // namespace tiltyard::sim
