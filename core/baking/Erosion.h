#pragma once

#include "core/baking/BakeInput.h"
#include "core/baking/SpanGrid.h"

namespace tiltyard::baking {

/// Leaves the spans on which the agent has room. Recast's own erosion rounds against it on both sides of a door, so
/// near walls the distance to the solids themselves decides.
void erode(const BakeInput& input, rcContext& context, const SpanGrid& grid);

/// Removes the floors that lie within solids, which Recast takes to be hollow.
void removeBuriedFloors(const BakeInput& input, const SpanGrid& grid);

} // namespace tiltyard::baking
