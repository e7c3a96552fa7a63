#pragma once

#include "core/baking/BakeInput.h"
#include "core/navigation/NavMesh.h"

namespace tiltyard::baking {

/// The polygons of a tile of the smallest size, by Recast.
std::vector<navigation::NavPolygon> bakeTile(const BakeInput& input, const Tile& tile);

} // namespace tiltyard::baking
