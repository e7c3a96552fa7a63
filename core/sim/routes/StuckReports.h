#pragma once

#include "core/navigation/Route.h"
#include "core/sim/Tick.h"

namespace tiltyard::sim {

/// Logs `stuck` at the barrier. `goal` is an actor's name or a place.
void logStuck(const Tick& tick, const Body& body, const Argument& goal, const navigation::Barrier& barrier, double t);

/// What holds up a fighter that has a route and gets no further along it. `blocker` may be null.
navigation::Barrier findHoldUp(const WorldDef& worldDef, const Body& body, const Body* blocker, double t);

} // namespace tiltyard::sim
