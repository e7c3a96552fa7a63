#pragma once

#include "core/geometry/TriangleTree.h"

#include <optional>
#include <vector>

namespace tiltyard::authoring {

struct DoorwayBarrier {
    Segment doorway;    ///< From jamb to jamb.
    TriangleMesh sheet; ///< Closes it from its floor to its lintel, or to the surface.
};

/// The doorways under `surface` of the room whose floor has the point `floor`. Those on the room's lower floors count
/// too, as when the point is on a gallery. `maxWidth` is as for `findDoorways`.
std::vector<DoorwayBarrier> closeDoorways(const TriangleTree& level, const Vec3& floor, double surface,
                                          std::optional<double> maxWidth);

} // namespace tiltyard::authoring
