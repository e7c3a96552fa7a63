#pragma once

#include "widgets/tools/Handle.h"

#include <span>

namespace tiltyard::tools {

/// Stores a placement that is given in the world. Its size follows from its scale factor.
void placeHandle(Project& project, const Handle& handle, const Placement& inWorld);

/// Turns the handle about `pivot` and then moves it, as far as it allows each.
void transformHandle(Project& project, const Handle& handle, const Vec3& offset, const Vec3& pivot = Vec3(0),
                     const Vec3& axis = worldUp, double degrees = 0);

/// The pivot of a snapped turn about one of the world's axes, which keeps the handles on the grid.
Vec3 snappedPivotOf(std::span<const Handle> handles, int axis, double grid);

} // namespace tiltyard::tools
