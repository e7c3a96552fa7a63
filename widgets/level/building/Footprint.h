#pragma once

#include "widgets/level/building/Additions.h"

// A footprint is a level polygon, given by its corners in either direction. It may be concave.
namespace tiltyard {

/// Whether a line through the corners, back to the first if `closed`, neither crosses nor touches itself.
bool isSimpleOutline(std::span<const Vec3> corners, bool closed);

/// The closed mesh that a footprint makes when pulled up by `height`, or down if that is negative.
PlacedShape pulledUp(std::span<const Vec3> corners, double height);

} // namespace tiltyard
