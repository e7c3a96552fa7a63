#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

TiltyardRouteStatus routeStatusOf(const sim::Body& body) {
    if (body.flies() && body.flight) {
        const flight::FlightState& state = *body.flight;
        return state.progress.arrived                        ? TILTYARD_ROUTE_ARRIVED
               : !state.destination                          ? TILTYARD_ROUTE_NONE
               : state.progress.stuck || state.route.failure ? TILTYARD_ROUTE_STUCK
               : state.route.waitingFor.empty()              ? TILTYARD_ROUTE_UNDER_WAY
                                                             : TILTYARD_ROUTE_WAITING;
    }
    if (!body.route || !body.alive() || body.externalMotion || body.route->purpose == sim::RoutePurpose::None) {
        return TILTYARD_ROUTE_NONE;
    }
    const sim::RouteState& route = *body.route;
    return route.arrived && route.purpose == sim::RoutePurpose::Order   ? TILTYARD_ROUTE_ARRIVED
           : route.stuck || (!route.complete && !route.corners.empty()) ? TILTYARD_ROUTE_STUCK
           : route.waiting                                              ? TILTYARD_ROUTE_WAITING
                                                                        : TILTYARD_ROUTE_UNDER_WAY;
}

/// Only a planned flyer has a route. The others fly straight at their destination, or first through an opening.
std::vector<sim::RouteCorner> cornersAheadOfFlyer(const sim::Body& body) {
    const flight::FlightState& state = *body.flight;
    std::vector<sim::RouteCorner> corners{{body.centre()}};
    for (std::size_t i = state.detour.next; state.detour && i < state.detour.route.size(); ++i) {
        corners.push_back({state.detour.route[i]});
    }
    for (std::size_t i = state.route.next; i < state.route.points.size(); ++i) {
        corners.push_back({state.route.points[i].position});
    }
    if (state.route.points.empty()) {
        corners.push_back({*state.destination});
    }
    return corners;
}

std::vector<sim::RouteCorner> cornersAheadOf(const sim::Body& body) {
    if (const TiltyardRouteStatus status = routeStatusOf(body);
        status == TILTYARD_ROUTE_NONE || status == TILTYARD_ROUTE_ARRIVED) {
        return {};
    }
    if (body.flies() && body.flight) {
        return cornersAheadOfFlyer(body);
    }
    const sim::RouteState& route = *body.route;
    if (!route.complete) {
        return {};
    }
    std::vector<sim::RouteCorner> corners{{body.position}};
    for (std::size_t i = route.next; i < route.corners.size(); ++i) {
        corners.push_back(route.corners[i]);
    }
    return corners;
}

} // namespace

TiltyardStatus tiltyard_actor_route(const TiltyardWorld* world, TiltyardActorId actor, TiltyardRoute* route,
                                    TiltyardError* error) {
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        TiltyardRoute result{.status = routeStatusOf(body)};
        const std::vector<sim::RouteCorner> corners = cornersAheadOf(body);
        for (std::size_t i = 1; i < corners.size(); ++i) {
            result.remaining += glm::distance(corners[i - 1].position, corners[i].position);
        }
        return writeSized(result, route, error);
    });
}

TiltyardStatus tiltyard_actor_route_points(const TiltyardWorld* world, TiltyardActorId actor,
                                           TiltyardRoutePoint* points, size_t capacity, size_t* count,
                                           TiltyardError* error) {
    SizedList list(points, capacity, count);
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        for (const sim::RouteCorner& corner : cornersAheadOf(body)) {
            list.add({.offMesh = corner.offMesh, .position = toC(corner.position)});
        }
        return list.finish(error);
    });
}
