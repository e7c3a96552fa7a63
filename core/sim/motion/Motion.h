#pragma once

#include "core/sim/Tick.h"

// Bodies move in slices of at most 1/60 s that are aligned to the scenario's time, not to its ticks. Within a slice the
// motion is solved in closed form, and split at each script step, volume boundary and impact. So the tick rate hardly
// changes a path.
namespace tiltyard::sim {

/// Sets the movement mode of a body that has just spawned: standing, swimming or falling.
void initMovement(const WorldDef& worldDef, Body& body, double t);

/// The end of the slice that begins at `from`, or `limit` if that is sooner.
double sliceEnd(double from, double limit);

/// Moves every body but those that fly through the tick, applying its steps at their times.
void moveBodies(const Tick& tick);

} // namespace tiltyard::sim
