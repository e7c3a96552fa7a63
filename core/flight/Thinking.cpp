#include "core/flight/Flight.h"
#include "core/flight/FlightReasons.h"
#include "core/flight/Steering.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

constexpr int pointsLookedAt = 32;
constexpr double secondsToStick = 3;

/// Of some points nearby that the flyer can fly straight to: the farthest from the threat or, with none, any one.
std::optional<Vec3> pickPoint(Flight& flight, const std::optional<Vec3>& threat) {
    Random& random = flight.state.random;
    const double nearby = std::max({8.0, 6 * flight.air.radius, 4 * flight.type.arriveDistance});
    const double steepest = std::sin(glm::radians(std::min(flight.type.pitchLimit, 15.0)));
    std::optional<Vec3> best;
    for (int i = 0; i < pointsLookedAt && (threat || !best); ++i) {
        const double yaw = threat ? (i + random.unit()) * 360 / pointsLookedAt : random.between(0, 360);
        const Vec3 direction = glm::normalize(facing(yaw) + worldUp * random.between(-steepest, steepest));
        const double wanted = nearby * random.between(threat ? 0.9 : 0.5, 1);
        const double free = glm::distance(flight.centre, flight.air.reach(flight.centre, direction * wanted));
        const Vec3 point = flight.centre + direction * (free - flight.air.radius);
        if (free > flight.type.arriveDistance + 2 * flight.air.radius &&
            (!best || glm::distance(point, *threat) > glm::distance(*best, *threat))) {
            best = point;
        }
    }
    return best;
}

void findAim(Flight& flight) {
    FlightState& state = flight.state;
    const Errand errand = state.order.errand;
    if (errand == Errand::Patrol) {
        if (state.headway.arrived && state.order.route.size() > 1) {
            state.leg = (state.leg + 1) % state.order.route.size();
            dropAim(state);
        }
        state.aim = state.order.route[state.leg];
    } else if (errand == Errand::Wander || (errand == Errand::Flee && flight.target)) {
        if (!state.aim || state.headway.arrived || flight.air.time >= state.pickAgainAt) {
            dropAim(state);
            state.aim = pickPoint(flight, errand == Errand::Flee ? flight.target : std::nullopt);
            state.pickAgainAt = flight.air.time + (errand == Errand::Flee ? 1.5 : 4);
        }
    } else if (errand == Errand::Goal && flight.target) {
        state.aim = flight.target;
    } else {
        dropAim(state);
    }
}

/// How much of its time counts as idle while the flyer comes no nearer. Less does while it is busy with something that
/// should bring it nearer, but never none: a flyer that goes round and round must report in the end.
double idleShare(const Flight& flight, const Think& last, const Vec3& goal) {
    constexpr double sure = 0.1;
    constexpr double hopeful = 0.5;
    const FlightState& state = flight.state;
    const Bounds tried = state.headway.tried.grown(1e-3);
    const Detour& detour = state.detour;
    if (const auto buried = flight.air.solids->overlap({{goal, goal}, 0}, flight.air.time);
        buried && flight.air.radius - buried->distance > flight.type.arriveDistance) {
        return 1;
    }
    if (detour && !detour.route.empty()) {
        const Vec3& next = detour.route[detour.next];
        if (detour.gains && glm::distance(flight.centre, next) < glm::distance(last.centre, next) - 1e-3) {
            return sure;
        }
        return !isLevel(detour.into) && !tried.contains(flight.centre) ? hopeful : 1;
    }
    if (detour || state.passing) {
        return !detour && (flight.centre.y > tried.high.y || flight.centre.y < tried.low.y) ? sure : 1;
    }
    const bool turning = flight.type.turnRate > 0 && glm::dot(facing(flight.heading), goal - flight.centre) < 0;
    return turning && flight.velocity == Vec3(0) ? sure : 1;
}

void watchForOrbit(Flight& flight, const Think& last, const Vec3& goal) {
    Headway& headway = flight.state.headway;
    const Vec3 before = horizontal(last.centre - goal);
    const Vec3 now = horizontal(flight.centre - goal);
    // A step right across the goal is round neither side of it.
    if (glm::dot(before, now) > 0) {
        headway.lap += glm::degrees(std::atan2(glm::cross(before, now).y, glm::dot(before, now)));
    }
    if (std::abs(headway.lap) >= 360) {
        headway.lap = 0;
        flight.log(flight.air.time, OrbitEvent{flight.centre}, [&] { return whyOrbited(flight, goal); });
    }
}

void watchHeadway(Flight& flight, const Think& last, const Vec3& goal) {
    Headway& headway = flight.state.headway;
    const double distance = glm::distance(flight.centre, goal);
    const double arrive = flight.type.arriveDistance;
    if (headway.arrived) {
        const bool goalLeft = glm::distance(goal, headway.goal) > arrive && distance > 1.5 * arrive;
        const bool knockedAway = flight.rule == FlightRule::LookAhead && distance > 2 * arrive + 2 * flight.air.radius;
        if (!goalLeft && !knockedAway) {
            return;
        }
        headway = {};
    }
    // Only its own flight counts, not the goal's.
    headway.nearest += distance - glm::distance(flight.centre, headway.goal);
    headway.goal = goal;
    const bool first = !std::exchange(headway.begun, true);
    headway.recovering = headway.recovering && glm::dot(flight.velocity, goal - flight.centre) < 0;
    if (first || distance < headway.nearest - 0.05 ||
        (headway.recovering && !headway.stuck && last.braking != Vec3(0))) {
        headway.nearest = distance;
        headway.idle = 0;
        headway.stuck = false;
        headway.tried = {};
    } else {

        headway.idle += (flight.air.time - last.time) * idleShare(flight, last, goal);
    }
    headway.tried.include(flight.centre);
    if (!first) {
        watchForOrbit(flight, last, goal);
    }
    if (headway.idle >= secondsToStick - 1e-9 && !std::exchange(headway.stuck, true)) {
        flight.log(flight.air.time, StuckEvent{flight.centre}, [&] { return whyStuck(flight, goal); });
    }
}

} // namespace

void think(Flight& flight) {
    FlightState& state = flight.state;
    const double time = flight.air.time;
    if (time > state.passingUntil) {
        state.passing.reset();
    }
    findAim(flight);
    if (state.aim) {
        watchHeadway(flight, state.think, *state.aim);
    }
    state.think = {.time = time, .centre = flight.centre, .velocity = flight.velocity, .probe = flight.centre};
    state.detour.thinksLeft = std::max(state.detour.thinksLeft - 1, 0);
    if (!state.aim) {
        hover(flight);
    } else if (flight.rule == FlightRule::Classic) {
        steerClassic(flight, *state.aim);
    } else {
        steerLookingAhead(flight, *state.aim);
    }
    state.think.detourTurn = state.detour ? state.detour.turn : 0;
    state.nextThink = time + std::max(flight.type.thinkInterval, 1e-3);
}

} // namespace tiltyard
