#include "core/navigation/RoutePlanner.h"

#include "core/navigation/LevelProbes.h"
#include "core/navigation/Planar.h"
#include "core/navigation/StringPulling.h"

#include <algorithm>

namespace tiltyard::navigation {
namespace {

/// The mesh's edge may lie further from a wall than the body must, and its surface a little off the ground.
RouteRequest withMeshTolerance(RouteRequest request, const NavMesh& mesh) {
    request.reach += mesh.cellSize();
    request.rise += request.agent.stepHeight / 2;
    return request;
}

bool isDirect(const NavMeshSet& level, RouteRequest request) {
    Bounds region = Bounds::between(request.from, request.to).grown(request.agent.radius);
    region.high.y += request.agent.height;
    const auto hasASay = [&](const volumes::PlacedVolume* volume) {
        return volumes::affectsTravel(volume) && level.volumes().boundsOf(*volume, request.t).overlaps(region);
    };
    // A little further than it must, since it stops only once it has arrived.
    request.reach = std::max(0.0, request.reach - arriveDistance / 2);
    return !request.obstacle && std::ranges::none_of(level.volumes().queryOverlaps(region), hasASay) &&
           isStraightWayClear(level, request);
}

} // namespace

std::optional<NavPoint> startOnMesh(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request) {
    const NavAgent& agent = request.agent;
    return mesh.nearest(request.from, 2 * (mesh.agent().radius + mesh.cellSize()), agent.height / 2 + agent.stepHeight,
                        isAfloat(level.volumes(), request.from, agent.height, request.t));
}

std::optional<NavPoint> goalOnMesh(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request) {
    const RouteRequest tolerant = withMeshTolerance(request, mesh);
    return mesh.nearest(request.to, tolerant.reach, tolerant.rise,
                        isAfloat(level.volumes(), request.to, request.agent.height, request.t));
}

Route findRouteOnMesh(const NavMeshSet& level, const RouteRequest& request) {
    const SharedNavMesh mesh = level.meshFor(request.agent);
    Route route{.mesh = mesh->fingerprint()};
    const std::optional<NavPoint> start = startOnMesh(level, *mesh, request);
    if (!start) {
        return route;
    }
    Corridor corridor = findCorridor(level, *mesh, request, *start, goalOnMesh(level, *mesh, request));
    route.corners = pullString(*mesh, corridor, !request.obstacle);
    Vec3& end = route.corners.back().position;
    if (mesh->polygons()[corridor.end.polygon].area.water &&
        isAfloat(level.volumes(), request.to, request.agent.height, request.t)) {
        end.y = std::max(end.y, request.to.y);
    }
    if (isWithinReach(level, withMeshTolerance(request, *mesh), end)) {
        end += flatDirection(end, request.to) * std::min(flatDistance(end, request.to), request.agent.radius / 2);
        route.barrier = std::move(corridor.barrier);
        route.complete = !route.barrier;
    }
    return route;
}

Route findRoute(const NavMeshSet& level, const RouteRequest& request) {
    if (isDirect(level, request)) {
        return {.corners = {{request.from}, {request.to}}, .complete = true, .direct = true};
    }
    return findRouteOnMesh(level, request);
}

} // namespace tiltyard::navigation
