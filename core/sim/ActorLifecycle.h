#pragma once

#include "core/sim/Tick.h"

// Spawning and removal: actors spawn at their time, launchers fire, and edits add, change and remove bodies.
namespace tiltyard::sim {

/// Spawns the actors and projectiles that are due in this tick, and starts every body's path.
void beginTick(const Tick& tick);

/// Explodes the projectiles that have hit something, and removes those whose lifetime is over.
void expireProjectiles(const Tick& tick);

} // namespace tiltyard::sim
