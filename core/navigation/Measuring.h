#pragma once

#include "core/navigation/NavMeshSet.h"
#include "core/navigation/Route.h"

#include <optional>

// Measures in the level itself what keeps a fighter from going somewhere.
namespace tiltyard::navigation {

struct MeasuredBarrier {
    Barrier barrier;
    double excess = 0; ///< What the way asks of the fighter over what it can do. That of a wall is infinite.
};

/// What the fighter meets within the first metres of the straight way from the ground at `from` towards `to`.
/// An opening counts as too narrow unless it is `margin` wider than the body.
std::optional<MeasuredBarrier> measureWay(const NavMeshSet& level, const RouteRequest& request, const Vec3& from,
                                          const Vec3& to, double margin);

/// Why the fighter cannot stand at a point, if that is so.
std::optional<Barrier> measurePlace(const NavMeshSet& level, const RouteRequest& request, const Vec3& point);

} // namespace tiltyard::navigation
