#include "core/flight/Detours.h"

#include "core/flight/DetourSearch.h"
#include "core/flight/Handling.h"
#include "core/flight/Steering.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {
namespace {

/// The direction into the face in front of the flyer. At an edge, the contact normal is not the face's normal.
Vec3 directionIntoFace(const Airspace& air, const Obstruction& obstruction, const Vec3& direction) {
    if (isFloorOrCeiling(obstruction.normal) && std::abs(direction.y) > 0.2 && direction.y * obstruction.normal.y < 0) {
        return worldUp * std::copysign(1.0, direction.y);
    }
    const Vec3 forward = normalisedOr(horizontal(direction), direction);
    const Vec3 inside = obstruction.point - obstruction.normal * 1e-3;
    const auto face = obstruction.solid
                          ? air.solids->raycast({inside - forward * 0.1, inside + forward * 0.1}, air.time)
                          : std::nullopt;
    return face ? normalisedOr(horizontal(-face->normal), forward) : forward;
}

/// Steers to a point, at a speed from which it can stop within `stopDistance` metres.
void steerTo(FlightContext& flight, const Vec3& point, double stopDistance) {
    const Vec3 toPoint = point - flight.centre;
    flight.heading = glm::length(horizontal(toPoint)) > flight.air.radius / 2 ? yawOf(toPoint) : flight.heading;
    matchVelocity(flight, normalisedOr(toPoint, Vec3(0)) * approachSpeed(flight.type, stopDistance) - flight.current);
}

bool turnAside(FlightContext& flight, double yaw) {
    return startBlindDetour(flight, yaw, [&](const Vec3& direction) {
        return !flight.air.sweep(flight.centre, direction * (3 * flight.air.radius));
    });
}

void flyAlongHeading(FlightContext& flight) {
    const Vec3 end = flight.air.sweepEnd(flight.centre, facing(flight.heading) * probeLength(flight));
    flight.state.lastThink.probe = end;
    steerTo(flight, end, glm::distance(flight.centre, end));
}

bool followBlindDetour(FlightContext& flight) {
    Detour& detour = flight.state.detour;
    if (const auto obstruction = flight.air.sweep(flight.centre, facing(flight.heading) * (2 * flight.air.radius))) {
        const Detour before = detour;
        recordObstruction(flight, *obstruction);
        if (!turnAside(flight, flight.heading)) {
            return false;
        }
        // Keeps the remaining thinks, so that repeated turns cannot postpone the next detour search for ever.
        detour = {before.thinksLeft, detour.angle, detour.side, before.blockedAt, before.intoFace};
    }
    flyAlongHeading(flight);
    return true;
}

/// Whether the path to the goal is clear, or is blocked only by a later obstacle.
bool isPastObstacle(const FlightContext& flight, const Vec3& goal) {
    const Vec3& intoFace = flight.state.detour.intoFace;
    const auto obstruction = flight.air.sweep(flight.centre, goal - flight.centre);
    return !obstruction || glm::dot(obstruction->normal, intoFace) < -0.7 ||
           (isFloorOrCeiling(obstruction->normal) && !isFloorOrCeiling(intoFace));
}

bool followRoute(FlightContext& flight, const Vec3& goal) {
    Detour& detour = flight.state.detour;
    const std::vector<Vec3>& route = detour.route;
    const Vec3 centre = flight.centre;
    const double radius = flight.air.radius;
    const double speed = glm::length(flight.velocity);
    if (detour.next + 1 < route.size() &&
        glm::distance(centre, route[detour.next]) < passingClearance(flight) + speed * flight.type.thinkInterval) {
        ++detour.next;
    }
    if (detour.next + 1 == route.size() && glm::dot(centre - detour.blockedAt, detour.intoFace) > radius &&
        (glm::distance(centre, route.back()) < radius || isPastObstacle(flight, goal))) {
        return false;
    }
    // It follows the segment that was found clear, and does not cut straight to its end.
    const Segment segment{route[detour.next - 1], route[detour.next]};
    const Vec3 onSegment = closestPoint(segment, centre);
    const Vec3 along = normalisedOr(segment.span(), Vec3(0));
    const double remaining = glm::distance(onSegment, segment.to);
    const Vec3 lookAhead = along * std::clamp(remaining - passingClearance(flight), 0.0, probeLength(flight));
    flight.state.lastThink.probe = onSegment + lookAhead;
    if (const auto obstruction = flight.air.sweep(onSegment, lookAhead);
        obstruction && glm::dot(obstruction->normal, along) < -0.5) {
        return false;
    }
    steerTo(flight, onSegment + along * std::min(remaining, std::max(radius, 0.25 * speed)),
            glm::distance(centre, segment.to));
    return true;
}

double yawToGoal(const FlightContext& flight, const Vec3& goal) {
    const Vec3 toGoal = goal - flight.centre;
    return glm::length(horizontal(toGoal)) > 1e-3 ? yawOf(toGoal) : flight.heading;
}

Detour baseDetour(FlightContext& flight, const Obstruction& obstruction, const Vec3& goal) {
    return {randomDetourThinks(flight), 0, preferredSide(flight), obstruction.centre,
            directionIntoFace(flight.air, obstruction, normalisedOr(goal - flight.centre, worldUp))};
}

void startRoute(FlightContext& flight, double yaw, Detour detour) {
    // Allows enough time to get there slowly. It gives up sooner if it is blocked.
    double length = 0;
    for (std::size_t i = 1; i < detour.route.size(); ++i) {
        length += glm::distance(detour.route[i - 1], detour.route[i]);
    }
    const double seconds = 2 * length / (approachSpeed(flight.type, length / 4) + 1e-3);
    detour.thinksLeft += static_cast<int>(std::min(seconds / flight.type.thinkInterval, 1e6));
    startDetour(flight, yaw, detour);
    steerTo(flight, detour.route[1], glm::distance(flight.centre, detour.route[1]));
}

} // namespace

double probeLength(const FlightContext& flight) {
    const double speed = glm::length(flight.velocity);
    const double next = std::max(speed, std::min(speed + flight.thrustPerThink(), flight.type.speedLimit));
    return std::min(1.25 * stoppingDistance(flight.type, next), 3 * next) + 2 * next * flight.type.thinkInterval +
           flight.air.radius;
}

bool takeShorterDetour(FlightContext& flight, const Obstruction& obstruction, const Vec3& goal, double maxLength) {
    const Random random = flight.state.random;
    const double yaw = yawToGoal(flight, goal);
    const auto found = findDetour(flight, goal, yaw, baseDetour(flight, obstruction, goal), maxLength);
    if (!found || !found->makesProgress) {
        flight.state.random = random;
        return false;
    }
    startRoute(flight, yaw, *found);
    return true;
}

void planDetour(FlightContext& flight, const Obstruction& obstruction, const Vec3& goal) {
    const double yaw = yawToGoal(flight, goal);
    const Detour base = baseDetour(flight, obstruction, goal);
    if (const auto found = findDetour(flight, goal, yaw, base)) {
        startRoute(flight, yaw, *found);
    } else if (turnAside(flight, yaw)) {
        flight.state.detour.intoFace = base.intoFace;
        flyAlongHeading(flight);
    } else {
        // No heading is free: it waits for a detour's duration before it searches again.
        flight.state.detour = base;
        matchVelocity(flight, -flight.current);
    }
}

bool followDetour(FlightContext& flight, const Vec3& goal) {
    const Detour& detour = flight.state.detour;
    // The path must also be clear from where it would coast to, or it would end the detour and overshoot the opening.
    const double coast = std::min(stoppingDistance(flight.type, glm::length(flight.velocity)), probeLength(flight));
    if (isPathClear(flight, detour, flight.centre, goal) &&
        isPathClear(flight, detour, flight.air.sweepEnd(flight.centre, normalisedOr(flight.velocity, Vec3(0)) * coast),
                    goal)) {
        return false;
    }
    if (!detour.route.empty()) {
        return followRoute(flight, goal);
    }
    if (detour.angle != 0) {
        return followBlindDetour(flight);
    }
    matchVelocity(flight, -flight.current);
    return true;
}

} // namespace tiltyard::flight
