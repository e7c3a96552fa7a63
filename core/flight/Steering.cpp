#include "core/flight/Steering.h"

#include "core/flight/BuildingBlocks.h"
#include "core/flight/FlightReasons.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

Vec3 noLongerThan(const Vec3& v, double most) {
    const double length = glm::length(v);
    return length > most ? v * (most / length) : v;
}

void brakeTo(Flight& flight, const Vec3& velocity) {
    flight.state.think.braking += velocity - flight.velocity;
    flight.velocity = velocity;
}

} // namespace

double turnTowards(Flight& flight, const Vec3& way) {
    if (lengthSquared(horizontal(way)) < 1e-6) {
        return 0;
    }
    const double most = flight.type.turnRate * flight.type.thinkInterval;
    const double error = wrapDegrees(yawOf(way) - flight.heading);
    const double turn = std::clamp(error, -most, most);
    flight.heading = wrapDegrees(flight.heading + turn);
    return error - turn;
}

void brakeForWrongDirection(Flight& flight, const Vec3& way) {
    const double factor = wrongDirectionBraking(flight.velocity, way, flight.type.wrongDirectionFactor);
    brakeTo(flight, braked(flight.velocity, flight.brakingOfAThink() * factor));
}

void brakeDrift(Flight& flight, const Vec3& way) {
    const Vec3 direction = directionOr(way, Vec3(0));
    const Vec3 across = flight.velocity - direction * glm::dot(flight.velocity, direction);
    const double left = flight.brakingOfAThink() * std::min(flight.type.wrongDirectionFactor, 1.0) -
                        glm::length(flight.state.think.braking);
    brakeTo(flight, flight.velocity - noLongerThan(across, std::max(left, 0.0)));
}

Vec3 thrustDirection(const Flight& flight, const Vec3& way) {
    const double steepest = std::sin(glm::radians(flight.type.pitchLimit));
    const double climb = std::clamp(directionOr(way, Vec3(0)).y, -steepest, steepest);
    return facing(flight.heading) * std::sqrt(1 - climb * climb) + worldUp * climb;
}

void thrustWithin(Flight& flight, double limit, const Vec3& thrust) {
    const Vec3 result = speedLimit(flight.velocity, limit, thrust, flight.brakingOfAThink(), flight.type.thrustShrink);
    if (glm::length(flight.velocity) > limit) {
        brakeTo(flight, braked(flight.velocity, flight.brakingOfAThink()));
    }
    flight.state.think.thrust += result - flight.velocity;
    flight.velocity = result;
}

void matchVelocity(Flight& flight, const Vec3& wanted) {
    const Vec3 goal = noLongerThan(wanted, flight.type.speedLimit);
    if (glm::length(flight.velocity) <= flight.type.speedLimit) {
        const Vec3 useful = closestPoint(Segment{Vec3(0), goal}, flight.velocity);
        brakeTo(flight, flight.velocity + noLongerThan(useful - flight.velocity, flight.brakingOfAThink()));
    }
    thrustWithin(flight, flight.type.speedLimit, noLongerThan(goal - flight.velocity, flight.thrustOfAThink()));
}

void hover(Flight& flight) {
    const bool brakes = flight.rule == FlightRule::LookAhead || glm::length(flight.velocity) > flight.type.speedLimit;
    brakeTo(flight, braked(flight.velocity, brakes ? flight.brakingOfAThink() : 0));
}

void noteBlock(Flight& flight, const Obstruction& block) {
    Think& think = flight.state.think;
    think.probe = block.centre;
    think.blockedAt = block.point;
    think.blocker = block.name;
    flight.state.headway.lastBlocker = block.name;
}

void notePass(Flight& flight, const WayPast& past) {
    FlightState& state = flight.state;
    state.think.wayPast = past;
    if (state.passing != past.chosen) {
        flight.log(flight.air.time, ScaleEvent{*past.chosen, flight.centre}, [&] { return whyScaled(flight); });
    }
    state.passing = past.chosen;
    state.passingUntil =
        flight.air.time + (flight.rule == FlightRule::Classic ? 1.5 : 0.25) + flight.type.thinkInterval;
}

int drawDetourThinks(Flight& flight) {
    const double thinks = static_cast<double>(16 + flight.state.random.below(17)) * flight.type.detourFactor;
    return static_cast<int>(std::clamp(std::round(thinks), 1.0, 1e6));
}

int preferredSide(Flight& flight) {
    const int last = flight.state.detour.side;
    return last != 0 ? last : flight.state.random.chance(0.5) ? 1 : -1;
}

bool startBlindDetour(Flight& flight, double yaw, const std::function<bool(const Vec3&)>& isOpen) {
    const int preferred = preferredSide(flight);
    for (int step = 1; step * detourAngle < 360; ++step) {
        for (const int side : {preferred, -preferred}) {
            if (const double turn = side * step * detourAngle; isOpen(facing(yaw + turn))) {
                startDetour(flight, yaw, {drawDetourThinks(flight), wrapDegrees(turn), side, flight.state.think.probe});
                return true;
            }
        }
    }
    return false;
}

void startDetour(Flight& flight, double yaw, const Detour& detour) {
    flight.state.detour = detour;
    flight.state.passing.reset();
    flight.heading = wrapDegrees(yaw + detour.turn);
    flight.log(flight.air.time, DetourEvent{detour.turn, flight.centre}, [&] { return whyDetoured(flight); });
}

} // namespace tiltyard
