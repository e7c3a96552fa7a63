#pragma once

#include "core/sim/Tick.h"

namespace tiltyard::sim {

/// The nearest fighter that the bot is aware of or, if there is none, the nearest other pawn. It leaves out those that
/// are beyond its chase range, and those that it has just failed to reach. May be null.
const Body* findEnemy(const Tick& tick, Body& body, double t);

/// Whether the bot knows where its enemy is, and not only where it was.
bool tracksEnemy(const Body& body, double t);

} // namespace tiltyard::sim
