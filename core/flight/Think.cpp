#include "core/flight/FlightContext.h"
#include "core/flight/FlightReasons.h"
#include "core/flight/Roaming.h"
#include "core/flight/RouteKeeping.h"
#include "core/flight/RouteReasons.h"
#include "core/flight/Steering.h"
#include "core/flight/planning/MoverTiming.h"
#include "core/geometry/Elementary.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {
namespace {

constexpr double stuckTimeout = 3;

/// Logs `stuck`, unless it has for this patrol point on an earlier lap.
template <class MakeReason>
void logStuckOnRoute(FlightContext& flight, const Vec3& place, const MakeReason& reason) {
    FlightState& state = flight.state;
    if (state.order.mode == FlightMode::Patrol) {
        if (std::ranges::count(state.failedPatrolPoints, state.patrolIndex) > 0) {
            return;
        }
        state.failedPatrolPoints.push_back(state.patrolIndex);
    }
    flight.log(flight.air.time, StuckEvent{place}, reason);
}

/// Under `planned` it goes on from a point that it cannot reach, unless it has failed to reach them all.
bool skipsPatrolPoint(const FlightContext& flight) {
    const FlightState& state = flight.state;
    return flight.rule == FlightRule::Planned && state.progress.stuck &&
           state.failedPatrolPoints.size() < state.order.route.size();
}

void updateDestination(FlightContext& flight) {
    FlightState& state = flight.state;
    const FlightMode mode = state.order.mode;
    if (mode == FlightMode::Patrol) {
        if (state.progress.arrived) {
            std::erase(state.failedPatrolPoints, state.patrolIndex);
        }
        if ((state.progress.arrived || skipsPatrolPoint(flight)) && state.order.route.size() > 1) {
            state.patrolIndex = (state.patrolIndex + 1) % state.order.route.size();
            clearDestination(state);
        }
        state.destination = state.order.route[state.patrolIndex];
    } else if (mode == FlightMode::Wander || (mode == FlightMode::Flee && flight.target)) {
        if (!state.destination || state.progress.arrived || flight.air.time >= state.repickAt) {
            clearDestination(state);
            state.destination = pickRoamingPoint(flight, mode == FlightMode::Flee ? flight.target : std::nullopt);
            state.repickAt = flight.air.time + (mode == FlightMode::Flee ? 1.5 : 4);
        }
    } else if (mode == FlightMode::Goal && flight.target) {
        state.destination = flight.target;
    } else {
        clearDestination(state);
    }
}

/// The fraction of time without progress that counts towards being stuck. It is lower during a manoeuvre that should
/// lead to progress, but never 0: a flyer that circles for ever must be reported in the end.
double stallWeight(const FlightContext& flight, const ThinkRecord& last, const Vec3& goal) {
    constexpr double likelyProgress = 0.1;
    constexpr double possibleProgress = 0.5;
    const FlightState& state = flight.state;
    const Bounds visited = state.progress.visitedBounds.grown(1e-3);
    const Detour& detour = state.detour;
    if (const auto goalPenetration = flight.air.solids->penetration({{goal, goal}, 0}, flight.air.time);
        goalPenetration && flight.air.radius - goalPenetration->distance > flight.type.arriveDistance) {
        return 1;
    }
    if (detour && !detour.route.empty()) {
        const Vec3& next = detour.route[detour.next];
        if (detour.makesProgress && glm::distance(flight.centre, next) < glm::distance(last.centre, next) - 1e-3) {
            return likelyProgress;
        }
        return !isFloorOrCeiling(detour.intoFace) && !visited.contains(flight.centre) ? possibleProgress : 1;
    }
    if (detour || state.passSide) {
        return !detour && (flight.centre.y > visited.high.y || flight.centre.y < visited.low.y) ? likelyProgress : 1;
    }
    if (flight.rule == FlightRule::LookAhead && state.progress.climbed && !last.blockedAt &&
        glm::distance(flight.centre, goal) < glm::distance(last.centre, goal) - 1e-3) {
        return likelyProgress;
    }
    const bool turning = flight.type.turnRate > 0 && glm::dot(facing(flight.heading), goal - flight.centre) < 0;
    return turning && flight.velocity == Vec3(0) ? likelyProgress : 1;
}

void checkOrbit(FlightContext& flight, const ThinkRecord& last, const Vec3& goal) {
    ProgressTracker& progress = flight.state.progress;
    const Vec3 before = horizontal(last.centre - goal);
    const Vec3 now = horizontal(flight.centre - goal);
    // A step straight across the goal adds no orbit angle.
    if (glm::dot(before, now) > 0) {
        progress.orbitAngle += glm::degrees(elementary::atan2(glm::cross(before, now).y, glm::dot(before, now)));
    }
    if (std::abs(progress.orbitAngle) >= 360) {
        progress.orbitAngle = 0;
        flight.log(flight.air.time, OrbitEvent{flight.centre}, [&] { return explainOrbit(flight, goal); });
    }
}

/// Under `planned`, progress is along the route, which may lead away from the goal.
void updateRouteProgress(FlightContext& flight, const ThinkRecord& last, const Vec3& goal) {
    ProgressTracker& progress = flight.state.progress;
    ActiveRoute& route = flight.state.route;
    const double distance = glm::distance(flight.centre, goal);
    const bool first = !std::exchange(progress.started, true);
    progress.minDistance = first ? distance : std::min(progress.minDistance, distance);
    progress.stalledTime = first ? 0 : progress.stalledTime;
    progress.goal = goal;
    if (route.points.empty()) {
        return;
    }
    const double remaining = remainingLength(route, flight.centre);
    if (route.failure) {
        const bool stopped = remaining < flight.air.radius || flight.air.time >= route.failedAt + stuckTimeout - 1e-9;
        if (stopped && !std::exchange(progress.stuck, true)) {
            logStuckOnRoute(flight, route.failure->place, [&] { return explainNoRoute(flight, goal); });
        }
        return;
    }
    const Vec3 ahead = route.points[route.next].position - flight.centre;
    progress.recovering = progress.recovering && glm::dot(flight.velocity, ahead) < 0;
    if (remaining < route.minRemaining.value_or(remaining) - 0.05 ||
        (progress.recovering && !progress.stuck && last.braking != Vec3(0))) {
        route.minRemaining = remaining;
        progress.stalledTime = 0;
        progress.orbitAngle = 0;
        // Being jostled a little nearer does not make it a new case of being stuck.
        progress.stuck = progress.stuck && progress.visitedBounds.grown(4 * flight.air.radius).contains(flight.centre);
    } else if (!route.waitingFor.empty()) {
        progress.stalledTime += (flight.air.time - last.time) * stuckTimeout / (maxMoverWait + stuckTimeout);
    } else if (!first) {
        const bool turning = flight.type.turnRate > 0 && glm::dot(facing(flight.heading), ahead) < 0;
        const bool detours = flight.state.detour.makesProgress && flight.state.detour;
        progress.stalledTime += (flight.air.time - last.time) * (turning || detours ? 0.2 : 1);
        checkOrbit(flight, last, goal);
    }
    if (progress.stalledTime >= stuckTimeout - 1e-9 && !std::exchange(progress.stuck, true)) {
        progress.visitedBounds = {flight.centre, flight.centre};
        logStuckOnRoute(flight, flight.centre, [&] { return explainStuck(flight, goal); });
    }
}

void updateProgress(FlightContext& flight, const ThinkRecord& last, const Vec3& goal) {
    ProgressTracker& progress = flight.state.progress;
    const double distance = glm::distance(flight.centre, goal);
    const double arrive = flight.type.arriveDistance;
    if (progress.arrived) {
        const bool goalLeft = glm::distance(goal, progress.goal) > arrive && distance > 1.5 * arrive;
        const bool knockedAway = flight.rule != FlightRule::Classic && distance > 2 * arrive + 2 * flight.air.radius;
        if (!goalLeft && !knockedAway) {
            return;
        }
        progress = {};
    }
    if (flight.attacks() && flight.air.time < flight.state.attackReadyAt) {
        progress.started = false; // It has just got there, and holds off on purpose.
    }
    if (flight.rule == FlightRule::Planned) {
        updateRouteProgress(flight, last, goal);
        return;
    }
    // Cancels the goal's own movement, so that only the flyer's counts as progress.
    progress.minDistance += distance - glm::distance(flight.centre, progress.goal);
    progress.goal = goal;
    const bool first = !std::exchange(progress.started, true);
    progress.recovering = progress.recovering && glm::dot(flight.velocity, goal - flight.centre) < 0;
    if (first || distance < progress.minDistance - 0.05 ||
        (progress.recovering && !progress.stuck && last.braking != Vec3(0))) {
        progress.minDistance = distance;
        progress.stalledTime = 0;
        progress.stuck = false;
        progress.climbed = false;
        progress.visitedBounds = {};
    } else {
        progress.climbed = progress.climbed || flight.state.passSide;

        progress.stalledTime += (flight.air.time - last.time) * stallWeight(flight, last, goal);
    }
    progress.visitedBounds.include(flight.centre);
    if (!first) {
        checkOrbit(flight, last, goal);
    }
    if (progress.stalledTime >= stuckTimeout - 1e-9 && !std::exchange(progress.stuck, true)) {
        flight.log(flight.air.time, StuckEvent{flight.centre}, [&] { return explainStuck(flight, goal); });
    }
}

} // namespace

void think(FlightContext& flight) {
    FlightState& state = flight.state;
    const double time = flight.air.time;
    if (time > state.passingUntil) {
        state.passSide.reset();
    }
    updateDestination(flight);
    if (state.destination) {
        updateProgress(flight, state.lastThink, *state.destination);
    }
    state.lastThink = {.time = time, .centre = flight.centre, .velocity = flight.velocity, .probe = flight.centre};
    state.detour.thinksLeft = std::max(state.detour.thinksLeft - 1, 0);
    if (!state.destination) {
        hover(flight);
    } else if (flight.rule == FlightRule::Classic) {
        steerClassic(flight, *state.destination);
    } else if (flight.rule == FlightRule::Planned) {
        steerPlanned(flight, *state.destination);
    } else {
        steerLookingAhead(flight, *state.destination);
    }
    state.lastThink.detourAngle = state.detour ? state.detour.angle : 0;
    state.nextThinkAt = time + std::max(flight.type.thinkInterval, 1e-3);
}

} // namespace tiltyard::flight
