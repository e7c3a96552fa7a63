#pragma once

#include "core/model/Scenario.h"

namespace tiltyard::sim {

struct Body;
struct Tick;

/// What a fighter's `behaviour` presses in this tick, in order of time: the same steps as a player's or a script's.
/// Ask for every fighter before any body moves, so that all of them see the same world.
std::vector<ScriptStep> behaviourSteps(const Tick& tick, Body& body);

} // namespace tiltyard::sim
