#pragma once

#include "core/baking/BakeInput.h"
#include "core/baking/SpanGrid.h"

namespace tiltyard::baking {

/// Unlinks neighbouring spans that differ in height by `doubtfulClimb` cells or more, unless the solids themselves show
/// that the agent steps up there. A cell is too coarse to tell a ledge from a step with a bevelled edge.
void unlinkHighSteps(const BakeInput& input, const SpanGrid& grid, int doubtfulClimb);

} // namespace tiltyard::baking
