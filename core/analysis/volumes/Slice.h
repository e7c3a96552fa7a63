#pragma once

#include "core/volumes/VolumeSet.h"

namespace tiltyard {

/// A level rectangle cut into cells. `low` and `high` are its corners as (x, z).
struct SliceGrid {
    Vec2 low{0};
    Vec2 high{0};
    double height = 0;
    int columns = 0; ///< Along x.
    int rows = 0;    ///< Along z.

    Vec3 centreOf(int column, int row) const;
};

struct SliceCell {
    const PlacedVolume* winner = nullptr; ///< Null is the default volume.
    bool priorityBug = false;             ///< See `PriorityBug.h`, with feet at the slice's height.
};

/// The winner at the centre of each cell, row by row.
struct Slice {
    SliceGrid grid;
    std::vector<SliceCell> cells;

    const SliceCell& at(int column, int row) const {
        return cells[static_cast<std::size_t>(row) * grid.columns + column];
    }
};

/// Square cells over all the volumes, `cells` of them along the longer side. It has none if there are no volumes.
SliceGrid gridOver(const VolumeSet& volumes, double height, int cells, double t = 0);

Slice sliceVolumes(const VolumeSet& volumes, const SliceGrid& grid, double t = 0);

} // namespace tiltyard
