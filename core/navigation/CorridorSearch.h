#pragma once

#include "core/navigation/NavMesh.h"
#include "core/navigation/NavMeshSet.h"
#include "core/navigation/Route.h"

namespace tiltyard::navigation {

/// The polygons that a route leads through.
struct Corridor {
    NavPoint start;
    std::vector<std::uint32_t> links;
    NavPoint end;                   ///< The goal or, if no links lead there, the nearest point to the destination.
    std::optional<Barrier> barrier; ///< A mover that never opens or deadly pain, if there is no way round.
};

/// The cheapest corridor by `TravelCost.h`, with the time spent waiting for movers. It is A* over the links.
Corridor findCorridor(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request, const NavPoint& start,
                      const std::optional<NavPoint>& goal);

} // namespace tiltyard::navigation
