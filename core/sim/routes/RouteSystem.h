#pragma once

#include "core/sim/Tick.h"

namespace tiltyard::sim {

struct RouteStep {
    Body* body = nullptr;
    ScriptStep step;
};

/// Plans and follows the routes of all fighters that have somewhere to go, and logs `arrive` and `stuck`. It steers
/// through the steps that it returns, as a player would. Call it once the bots have thought.
std::vector<RouteStep> followRoutes(const Tick& tick);

} // namespace tiltyard::sim
