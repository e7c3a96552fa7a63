#pragma once

#include "core/sim/Tick.h"

// A blast pushes and hurts in full at its middle and not at all at its radius, and a solid shelters from it.
namespace tiltyard {

/// The blast of a projectile that explodes at `t`, if it has damage or a push.
std::optional<Blast> blastOf(const Body& projectile, double t);

/// Sets off the scenario's blasts that fall in this tick. Each push joins its body's steps, to act at its own time.
void setOffScenarioBlasts(const Tick& tick);

/// Sets one off once bodies have moved, so that its push acts from the next tick.
void setOffAfterMoving(const Tick& tick, const Blast& blast, const std::string& source);

} // namespace tiltyard
