#include "core/flight/Detouring.h"

#include "core/flight/Handling.h"
#include "core/flight/Steering.h"
#include "core/flight/WayRound.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// The way into the face that is in front of the flyer. At an edge the contact's own normal leans round the corner.
Vec3 wayIntoFace(const Airspace& air, const Obstruction& block, const Vec3& direction) {
    if (isLevel(block.normal) && std::abs(direction.y) > 0.2 && direction.y * block.normal.y < 0) {
        return worldUp * std::copysign(1.0, direction.y);
    }
    const Vec3 forward = directionOr(horizontal(direction), direction);
    const Vec3 inside = block.point - block.normal * 1e-3;
    const auto face =
        block.solid ? air.solids->ray({inside - forward * 0.1, inside + forward * 0.1}, air.time) : std::nullopt;
    return face ? directionOr(horizontal(-face->normal), forward) : forward;
}

/// Makes for a point, at a speed from which it can stop within `room` metres.
void makeFor(Flight& flight, const Vec3& point, double room) {
    const Vec3 way = point - flight.centre;
    flight.heading = glm::length(horizontal(way)) > flight.air.radius / 2 ? yawOf(way) : flight.heading;
    matchVelocity(flight, directionOr(way, Vec3(0)) * approachSpeed(flight.type, room) - flight.current);
}

bool turnAside(Flight& flight, double yaw) {
    return startBlindDetour(flight, yaw, [&](const Vec3& direction) {
        return !flight.air.sweep(flight.centre, direction * (3 * flight.air.radius));
    });
}

void flyAlongHeading(Flight& flight) {
    const Vec3 end = flight.air.reach(flight.centre, facing(flight.heading) * probeLength(flight));
    flight.state.think.probe = end;
    makeFor(flight, end, glm::distance(flight.centre, end));
}

bool flyBlind(Flight& flight) {
    Detour& detour = flight.state.detour;
    if (const auto block = flight.air.sweep(flight.centre, facing(flight.heading) * (2 * flight.air.radius))) {
        const Detour before = detour;
        noteBlock(flight, *block);
        if (!turnAside(flight, flight.heading)) {
            return false;
        }
        // Turning again must not put off the next look for a way round for ever.
        detour = {before.thinksLeft, detour.turn, detour.side, before.blockedAt, before.into};
    }
    flyAlongHeading(flight);
    return true;
}

/// Whether the way to the goal is free, or is blocked only by something further on.
bool isPastObstacle(const Flight& flight, const Vec3& goal) {
    const Vec3& into = flight.state.detour.into;
    const auto block = flight.air.sweep(flight.centre, goal - flight.centre);
    return !block || glm::dot(block->normal, into) < -0.7 || (isLevel(block->normal) && !isLevel(into));
}

bool followRoute(Flight& flight, const Vec3& goal) {
    Detour& detour = flight.state.detour;
    const std::vector<Vec3>& route = detour.route;
    const Vec3 centre = flight.centre;
    const double radius = flight.air.radius;
    const double speed = glm::length(flight.velocity);
    if (detour.next + 1 < route.size() &&
        glm::distance(centre, route[detour.next]) < passingRoom(flight) + speed * flight.type.thinkInterval) {
        ++detour.next;
    }
    if (detour.next + 1 == route.size() && glm::dot(centre - detour.blockedAt, detour.into) > radius &&
        (glm::distance(centre, route.back()) < radius || isPastObstacle(flight, goal))) {
        return false;
    }
    // It keeps to the line that it saw to be free, and does not cut straight to the end of it.
    const Segment leg{route[detour.next - 1], route[detour.next]};
    const Vec3 onLeg = closestPoint(leg, centre);
    const Vec3 along = directionOr(leg.span(), Vec3(0));
    const double left = glm::distance(onLeg, leg.to);
    const Vec3 look = along * std::clamp(left - passingRoom(flight), 0.0, probeLength(flight));
    flight.state.think.probe = onLeg + look;
    if (const auto block = flight.air.sweep(onLeg, look); block && glm::dot(block->normal, along) < -0.5) {
        return false;
    }
    makeFor(flight, onLeg + along * std::min(left, std::max(radius, 0.25 * speed)), glm::distance(centre, leg.to));
    return true;
}

} // namespace

double probeLength(const Flight& flight) {
    const double speed = glm::length(flight.velocity);
    const double next = std::max(speed, std::min(speed + flight.thrustOfAThink(), flight.type.speedLimit));
    return std::min(1.25 * stoppingDistance(flight.type, next), 3 * next) + 2 * next * flight.type.thinkInterval +
           flight.air.radius;
}

void goRound(Flight& flight, const Obstruction& block, const Vec3& goal) {
    const Vec3 way = goal - flight.centre;
    const double yaw = glm::length(horizontal(way)) > 1e-3 ? yawOf(way) : flight.heading;
    const Detour blank{drawDetourThinks(flight), 0, preferredSide(flight), block.centre,
                       wayIntoFace(flight.air, block, directionOr(way, worldUp))};
    if (auto found = findWayRound(flight, goal, yaw, blank)) {
        // Time enough to get there at a crawl: it gives up sooner if it is blocked.
        double length = 0;
        for (std::size_t i = 1; i < found->route.size(); ++i) {
            length += glm::distance(found->route[i - 1], found->route[i]);
        }
        const double seconds = 2 * length / (approachSpeed(flight.type, length / 4) + 1e-3);
        found->thinksLeft += static_cast<int>(std::min(seconds / flight.type.thinkInterval, 1e6));
        startDetour(flight, yaw, *found);
        makeFor(flight, found->route[1], glm::distance(flight.centre, found->route[1]));
    } else if (turnAside(flight, yaw)) {
        flight.state.detour.into = blank.into;
        flyAlongHeading(flight);
    } else {
        // Hemmed in: it waits out a detour's time before it looks again.
        flight.state.detour = blank;
        matchVelocity(flight, -flight.current);
    }
}

bool keepToDetour(Flight& flight, const Vec3& goal) {
    const Detour& detour = flight.state.detour;
    // The way must also be clear from where its speed will carry it, or it would end the detour and miss the opening.
    const double coast = std::min(stoppingDistance(flight.type, glm::length(flight.velocity)), probeLength(flight));
    if (wayIsClear(flight, detour, flight.centre, goal) &&
        wayIsClear(flight, detour, flight.air.reach(flight.centre, directionOr(flight.velocity, Vec3(0)) * coast),
                   goal)) {
        return false;
    }
    if (!detour.route.empty()) {
        return followRoute(flight, goal);
    }
    if (detour.turn != 0) {
        return flyBlind(flight);
    }
    matchVelocity(flight, -flight.current);
    return true;
}

} // namespace tiltyard
