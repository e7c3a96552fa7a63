#pragma once

#include "core/geometry/Math.h"

namespace tiltyard::navigation {

/// A point at which a route turns.
struct RouteCorner {
    Vec3 position{0};
    bool offMesh = false; ///< The way to it leaves the navigation mesh, as a drop from a ledge does.

    bool operator==(const RouteCorner&) const = default;
};

} // namespace tiltyard::navigation
