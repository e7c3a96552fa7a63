#pragma once

#include "core/analysis/volumes/PriorityBug.h"

namespace tiltyard {

class Stage;

/// What the priority bug overlay stripes: the boxes of `priorityBugBoxes` where a dry volume lies in water and, of
/// the others, flat patches of the ground on which a walker has room to stand.
/// Most of the water's rim lies inside solids or in mid-air.
std::vector<BugBox> bugMarks(const Stage& stage, double t, int cells);

} // namespace tiltyard
