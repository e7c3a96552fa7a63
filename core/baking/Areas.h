#pragma once

#include "core/baking/BakeInput.h"
#include "core/baking/SpanGrid.h"
#include "core/navigation/NavMesh.h"

#include <vector>

namespace tiltyard::baking {

/// What the volumes make of a place for the feet, by the same winner as the simulation.
navigation::NavArea areaAt(const BakeInput& input, const Vec3& feet);

/// Gives each walkable span the id of its area, so that no polygon lies in two. Returns the areas by id.
std::vector<navigation::NavArea> markAreas(const BakeInput& input, const Bounds& region, const SpanGrid& grid);

} // namespace tiltyard::baking
