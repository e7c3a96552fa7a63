#pragma once

#include "core/baking/BakeInput.h"
#include "core/navigation/NavMesh.h"

#include <optional>

namespace tiltyard::baking {

/// The polygons of a tile of any size in which there is nothing but flat floors with one convex outline, one above the
/// other. Empty for any other tile. It spares a ground plane that is kilometres wide from being cut into cells.
std::optional<std::vector<navigation::NavPolygon>> bakeOpenGround(const BakeInput& input, const Tile& tile);

} // namespace tiltyard::baking
