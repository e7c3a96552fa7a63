#include "core/flight/RouteKeeping.h"

#include "core/flight/Handling.h"
#include "core/flight/planning/Smoothing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tiltyard::flight {
namespace {

/// Seconds between two plans for one goal. A hard search is repeated less often.
constexpr double minReplanInterval = 0.3;
constexpr double replanSecondsPerExpansion = 2e-4;
constexpr double maxReplanInterval = 10;

/// Seconds more before it looks again at deadly pain, which may move, and which it may be healed enough for.
constexpr double painRetryInterval = 2;

std::uint64_t routeHashOf(const FlightContext& flight) {
    std::uint64_t hash = flight.planner->levelHash();
    for (const double value : {flight.air.radius, flight.air.height, flight.type.arriveDistance, flight.type.speedLimit,
                               flight.type.deceleration}) {
        hash = Random(hash ^ std::bit_cast<std::uint64_t>(value)).next();
    }
    return hash;
}

/// It may pass a corner as fast as lets it change its velocity within the room that lies beyond.
std::vector<RoutePoint> withCornerSpeeds(const FlightContext& flight, const Route& route) {
    const std::vector<Vec3>& path = route.points;
    const BodySize size = sizeOf(flight);
    std::vector<RoutePoint> points(path.size(), {path.back()});
    for (std::size_t i = path.size() - 1; i-- > 0;) {
        points[i] = {path[i], speedBefore(flight.type, points[i + 1], glm::distance(path[i], path[i + 1]))};
        const Vec3 in = i > 0 ? normalisedOr(path[i] - path[i - 1], Vec3(0)) : Vec3(0);
        const Vec3 change = in - normalisedOr(path[i + 1] - path[i], in);
        if (const double turn = glm::length(change); i > 0 && turn > 1e-6) {
            const double most = (route.weighsVolumes ? 0.5 : 2) * size.radius;
            const auto hit = flight.planner->fixedSolids().sweep(size.at(path[i]), change * (most / turn), 0);
            const double room = std::max(most * (hit ? hit->fraction : 1), size.margin() / 2);
            points[i].speed = std::min(points[i].speed, approachSpeed(flight.type, room) / turn);
        }
    }
    return points;
}

void planNow(FlightContext& flight, const Vec3& goal) {
    ActiveRoute& active = flight.state.route;
    const double now = flight.air.time;
    const BodySize size = sizeOf(flight);
    RouteQuery query = routeQueryFor(flight.type, size, flight.centre, goal, now);
    query.health = flight.health;
    Route route = flight.planner->plan(query);
    if (active.failure && !route.failure) {
        flight.state.progress.stuck = false;
        flight.state.progress.stalledTime = 0;
    }
    active.failedAt = active.failure ? active.failedAt : now;
    active.points = withCornerSpeeds(flight, route);
    active.next = 1;
    active.goal = goal;
    active.replanAt =
        now + std::min(minReplanInterval + static_cast<double>(route.expansions) * replanSecondsPerExpansion,
                       maxReplanInterval);
    active.levelHash = routeHashOf(flight);
    // Once it has had to be careful, it stays so until it gets there.
    active.precise = active.precise || route.points.size() > 2 || route.weighsVolumes || route.failure;
    active.weighsVolumes = route.weighsVolumes;
    active.failure = std::move(route.failure);
    active.minRemaining = lengthOf(route.points);
}

} // namespace

RouteQuery routeQueryFor(const FlyerType& type, BodySize size, const Vec3& from, const Vec3& to, double time) {
    return {size, from, to, type.arriveDistance, {type.speedLimit, type.speedLimit, size.height, type.acceleration},
            time};
}

void updateRoute(FlightContext& flight, const Vec3& goal) {
    ActiveRoute& route = flight.state.route;
    const bool chases =
        flight.state.order.mode == FlightMode::Goal && std::holds_alternative<std::string>(flight.state.order.target);
    const double moved = glm::distance(goal, route.goal);
    const bool isOutdated = route.points.empty() || route.levelHash != routeHashOf(flight) || (!chases && moved > 0);
    const bool targetHasMoved = moved > std::max(flight.air.radius, 0.2 * glm::distance(goal, flight.centre)) &&
                                flight.air.time >= route.replanAt;
    const bool retriesPain = route.failure && route.failure->cause == NoRouteCause::DeadlyPain &&
                             flight.air.time >= route.replanAt + painRetryInterval;
    if (targetHasMoved && !isOutdated) {
        route.precise = false;
    }
    if (isOutdated || targetHasMoved || retriesPain) {
        planNow(flight, goal);
    }
}

bool replan(FlightContext& flight, const Vec3& goal) {
    const bool due = flight.air.time >= flight.state.route.replanAt;
    if (due) {
        planNow(flight, goal);
    }
    return due;
}

std::vector<Vec3> routeAhead(const ActiveRoute& route, const Vec3& centre) {
    std::vector<Vec3> path;
    path.reserve(route.points.size() + 1 - route.next);
    path.push_back(
        closestPoint(Segment{route.points[route.next - 1].position, route.points[route.next].position}, centre));
    for (std::size_t i = route.next; i < route.points.size(); ++i) {
        path.push_back(route.points[i].position);
    }
    return path;
}

double remainingLength(const ActiveRoute& route, const Vec3& centre) {
    double length = 0;
    Vec3 last = centre;
    for (std::size_t i = route.next; i < route.points.size(); ++i) {
        length += glm::distance(std::exchange(last, route.points[i].position), route.points[i].position);
    }
    return length;
}

double speedBefore(const FlyerType& type, const RoutePoint& point, double distance) {
    const double braking = 0.8 * type.deceleration;
    return braking > 0
               ? std::max(point.speed, approachSpeed(type, distance + point.speed * point.speed / (2 * braking)))
               : type.speedLimit;
}

} // namespace tiltyard::flight
