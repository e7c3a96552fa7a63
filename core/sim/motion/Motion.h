#pragma once

#include "core/sim/Tick.h"

// Bodies move in slices of at most 1/60 s that are laid on the scenario's time, not on its ticks. Within a slice the
// motion is solved in closed form, and cut where a step falls, a volume begins or a solid is struck. So the tick rate
// hardly changes a path.
namespace tiltyard {

/// Finds out whether a body that has just appeared stands, swims or falls.
void settle(const Stage& stage, Body& body, double t);

/// Takes every body but the living flyers through the tick, applying its steps on the way.
void moveBodies(const Tick& tick);

} // namespace tiltyard
