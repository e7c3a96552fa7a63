#pragma once

#include "core/authoring/volumes/PriorityBug.h"

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::level {

/// The boxes that the priority bug overlay hatches. A box of `priorityBugBoxes` is kept whole where a dry volume lies
/// in water. The others are reduced to flat patches of ground where a walker can stand, because most of the water's rim
/// lies inside solids or in mid-air.
std::vector<authoring::PriorityBugBox> priorityBugOverlayBoxes(const sim::WorldDef& def, double t, int cells);

} // namespace tiltyard::level
