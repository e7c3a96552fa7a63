#pragma once

#include "core/authoring/volumes/fill/FloodGrid.h"

namespace tiltyard::authoring {

/// The closed surface round the wet nodes of a grid that holds its water, by dual contouring, so that flat walls and
/// sharp corners come out as they are. It reaches `overlap` metres into the level's faces, and its top is the surface.
TriangleMesh floodSurfaceOf(const FloodGrid& grid, const FillWalls& walls, double overlap);

} // namespace tiltyard::authoring
