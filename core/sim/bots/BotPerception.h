#pragma once

#include "core/sim/Tick.h"

namespace tiltyard::sim {

/// The nearest fighter that the bot is aware of or, if there is none, the nearest other pawn. May be null.
const Body* findEnemy(const Tick& tick, Body& body, double t);

} // namespace tiltyard::sim
