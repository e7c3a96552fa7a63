#pragma once

#include "core/navigation/NavMesh.h"
#include "core/navigation/NavMeshSet.h"
#include "core/navigation/Route.h"

namespace tiltyard::navigation {

/// The straight way if it is clear and no volume has a say in it, and otherwise `findRouteOnMesh`.
Route findRoute(const NavMeshSet& level, const RouteRequest& request);

/// The level must have a source of meshes, which may bake one now.
Route findRouteOnMesh(const NavMeshSet& level, const RouteRequest& request);

/// Where the request starts and ends on the mesh.
std::optional<NavPoint> startOnMesh(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request);
std::optional<NavPoint> goalOnMesh(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request);

} // namespace tiltyard::navigation
