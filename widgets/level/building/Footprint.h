#pragma once

#include "widgets/level/building/AddItems.h"

// A footprint is a horizontal polygon, given by its corners in either winding. It may be concave.
namespace tiltyard::level {

/// Whether a line through the corners, back to the first if `closed`, neither crosses nor touches itself.
bool isSimpleOutline(std::span<const Vec3> corners, bool closed);

/// The closed mesh made by extruding a footprint up by `height`, or down if that is negative.
PlacedShape extrudeFootprint(std::span<const Vec3> corners, double height);

} // namespace tiltyard::level
