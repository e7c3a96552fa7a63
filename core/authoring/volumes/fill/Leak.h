#pragma once

#include "core/geometry/Math.h"

#include <vector>

namespace tiltyard::authoring {

class FloodGrid;
struct FillWalls;

/// Where water would spill out of the level.
struct Leak {
    Vec3 point{0};          ///< On the rim or in the opening.
    double height = 0;      ///< Water escapes above this.
    std::vector<Vec3> path; ///< From where the fill starts, past `point`, to the outside.
};

/// For a grid that leaked when it was flooded from the floor at `start`.
Leak traceLeak(const FloodGrid& grid, const FillWalls& walls, const Vec3& start);

} // namespace tiltyard::authoring
