#pragma once

#include "core/analysis/volumes/PriorityBug.h"

namespace tiltyard {

class Stage;

/// What the priority bug overlay stripes: the boxes of `priorityBugBoxes` in dry volumes and, of those round the rim
/// of the water, flat patches of the ground on which a walker has room to stand. Most of a rim lies inside solids.
std::vector<BugBox> bugMarks(const Stage& stage, double t, int cells);

} // namespace tiltyard
