#pragma once

#include "core/authoring/volumes/PriorityBug.h"

#include <memory>
#include <vector>

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::level {

/// The boxes that the priority bug overlay hatches. A box of `priorityBugBoxes` is kept whole where a dry volume lies
/// in water. The others are reduced to flat patches of ground where a walker can stand, because most of the water's rim
/// lies inside solids or in mid-air.
///
/// It keeps the boxes of each `PriorityBugRegion`, and works them out again only when something near it has changed.
class PriorityBugOverlay {
public:
    /// The cells along the longer side of a water volume.
    struct Resolution {
        int cells = 48;
        int movingCells = 48; ///< For a region that has a moving volume near it.
    };

    PriorityBugOverlay();
    ~PriorityBugOverlay();

    /// It is a `tasks::SlowTask`, and one that is cancelled keeps the regions that it has finished.
    std::vector<authoring::PriorityBugBox> boxesFor(const sim::WorldDef& def, double t, Resolution resolution);

    /// How many regions it has worked out so far.
    std::size_t regionsComputed() const { return regionsComputed_; }

private:
    struct Cache;

    std::unique_ptr<Cache> cache_;
    std::size_t regionsComputed_ = 0;
};

} // namespace tiltyard::level
