#pragma once

#include "core/navigation/NavMeshSet.h"
#include "core/navigation/Route.h"

namespace tiltyard::navigation {

/// Why a route is not complete. Of the places where the ground that the fighter can reach comes near to the ground
/// around its goal, it is the one that lacks least.
Barrier findBarrier(const NavMeshSet& level, const RouteRequest& request, const Route& route);

} // namespace tiltyard::navigation
