#pragma once

#include "core/sim/Tick.h"

// A blast's impulse and damage fall from full at its centre to 0 at its radius. Solids block it.
namespace tiltyard::sim {

/// The blast of a projectile that explodes at `t`, if it has damage or an impulse.
std::optional<Blast> blastOf(const Body& projectile, double t);

/// Triggers the scenario's blasts in this tick. Each impulse joins its body's steps, to act at its own time.
void triggerScenarioBlasts(const Tick& tick);

/// Triggers a blast after bodies have moved, so that its impulse acts from the next tick.
void triggerBlastAfterMove(const Tick& tick, const Blast& blast, const std::string& source);

} // namespace tiltyard::sim
