#pragma once

#include "core/baking/BakeInput.h"
#include "core/navigation/NavMesh.h"

#include <vector>

namespace tiltyard::baking {

/// A level cut into squares. They are aligned with the world's origin, so an edit leaves the others as they were.
struct Tiling {
    double cellSize = 0;
    std::vector<navigation::NavPolygon> openGround; ///< Of the squares that need no bake.
    std::vector<Tile> tiles;                        ///< All others that may have a floor, each of the smallest size.
};

/// A cell is a quarter of the agent's radius, unless the level would then have too many tiles.
Tiling cutIntoTiles(const BakeInput& input);

} // namespace tiltyard::baking
