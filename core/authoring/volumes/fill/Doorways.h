#pragma once

#include "core/geometry/TriangleTree.h"

namespace tiltyard::authoring {

/// Metres.
inline constexpr double maxDoorwayWidth = 20;

/// Metres. Doorways are looked for this far from a point.
inline constexpr double doorwayReach = 50;

/// The ways out of the room that a point is in, each from jamb to jamb at the point's height. A room is where a disc as
/// wide as `maxWidth` can go in the level's cross-section, together with its corners and alcoves.
/// A point in a passage between rooms has the passage for its room.
///
/// Without a `maxWidth`, it is three quarters of the width of the space round the point.
std::vector<Segment> findDoorways(const TriangleTree& level, const Vec3& point, std::optional<double> maxWidth);

} // namespace tiltyard::authoring
