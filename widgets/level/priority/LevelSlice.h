#pragma once

#include "core/geometry/Bounds.h"
#include "core/geometry/Segment.h"
#include "core/model/Project.h"

#include <vector>

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::level {

/// The volumes of a level, cut at one height.
struct LevelSlice {
    /// Where one volume wins.
    struct Region {
        std::size_t volume = 0; ///< Index into `volumes`.
        std::vector<std::vector<Vec3>> polygons;
        std::vector<Segment> outline; ///< Of the whole volume, also where it loses.
    };

    Items<Volume> volumes;       ///< The project's, when it was cut.
    Bounds bounds;               ///< Of all volumes at any height.
    std::vector<Region> regions; ///< In rank order.
};

/// The solids of a level, cut at one height.
struct LevelWalls {
    struct Wall {
        std::size_t solid = 0; ///< Index into `solids`.
        std::vector<Segment> outline;
    };

    Items<Solid> solids; ///< The project's, when it was cut.
    Bounds bounds;       ///< Of the solids at any height. A flat slab of ground counts only if there is nothing else.
    std::vector<Wall> walls;
};

LevelSlice sliceVolumes(const sim::WorldDef& def, double height, double t);

/// The walls that no mover carries are taken from `atOtherTime`, if there is one.
LevelWalls sliceSolids(const sim::WorldDef& def, double height, double t, const LevelWalls* atOtherTime = nullptr);

} // namespace tiltyard::level
