#pragma once

#include "core/sim/Tick.h"

// Who is in the world: actors appear at their time, launchers fire, and edits add, change and take away.
namespace tiltyard {

/// Brings in the actors and projectiles that are due in this tick, and starts every body's path.
void openTick(const Tick& tick);

/// Explodes the projectiles that have run into something, and removes those that have flown too long.
void endFlights(const Tick& tick);

} // namespace tiltyard
