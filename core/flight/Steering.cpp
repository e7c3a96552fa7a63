#include "core/flight/Steering.h"

#include "core/flight/BuildingBlocks.h"
#include "core/flight/FlightReasons.h"
#include "core/geometry/Elementary.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {
namespace {

Vec3 clampLength(const Vec3& v, double maxLength) {
    const double length = glm::length(v);
    return length > maxLength ? v * (maxLength / length) : v;
}

void brakeTo(FlightContext& flight, const Vec3& velocity) {
    flight.state.lastThink.braking += velocity - flight.velocity;
    flight.velocity = velocity;
}

} // namespace

double turnTowards(FlightContext& flight, const Vec3& direction) {
    if (lengthSquared(horizontal(direction)) < 1e-6) {
        return 0;
    }
    const double maxAngle = flight.type.turnRate * flight.type.thinkInterval;
    const double error = wrapDegrees(yawOf(direction) - flight.heading);
    const double angle = std::clamp(error, -maxAngle, maxAngle);
    flight.heading = wrapDegrees(flight.heading + angle);
    return error - angle;
}

void brakeForWrongDirection(FlightContext& flight, const Vec3& direction) {
    const double factor = wrongDirectionBraking(flight.velocity, direction, flight.type.wrongDirectionFactor);
    brakeTo(flight, braked(flight.velocity, flight.brakingPerThink() * factor));
}

void brakeDrift(FlightContext& flight, const Vec3& direction) {
    const Vec3 unit = normalisedOr(direction, Vec3(0));
    const Vec3 across = flight.velocity - unit * glm::dot(flight.velocity, unit);
    const double remaining = flight.brakingPerThink() * std::min(flight.type.wrongDirectionFactor, 1.0) -
                             glm::length(flight.state.lastThink.braking);
    brakeTo(flight, flight.velocity - clampLength(across, std::max(remaining, 0.0)));
}

Vec3 thrustDirection(const FlightContext& flight, const Vec3& direction) {
    const double steepest = elementary::sin(glm::radians(flight.type.pitchLimit));
    const double climb = std::clamp(normalisedOr(direction, Vec3(0)).y, -steepest, steepest);
    return facing(flight.heading) * std::sqrt(1 - climb * climb) + worldUp * climb;
}

void applyThrust(FlightContext& flight, double limit, const Vec3& thrust) {
    const Vec3 result = speedLimit(flight.velocity, limit, thrust, flight.brakingPerThink(), flight.type.thrustShrink);
    if (glm::length(flight.velocity) > limit) {
        brakeTo(flight, braked(flight.velocity, flight.brakingPerThink()));
    }
    flight.state.lastThink.thrust += result - flight.velocity;
    flight.velocity = result;
}

void matchVelocity(FlightContext& flight, const Vec3& targetVelocity) {
    const Vec3 goal = clampLength(targetVelocity, flight.type.speedLimit);
    if (glm::length(flight.velocity) <= flight.type.speedLimit) {
        const Vec3 useful = closestPoint(Segment{Vec3(0), goal}, flight.velocity);
        brakeTo(flight, flight.velocity + clampLength(useful - flight.velocity, flight.brakingPerThink()));
    }
    applyThrust(flight, flight.type.speedLimit, clampLength(goal - flight.velocity, flight.thrustPerThink()));
}

void hover(FlightContext& flight) {
    const bool brakes = flight.rule != FlightRule::Classic || glm::length(flight.velocity) > flight.type.speedLimit;
    brakeTo(flight, braked(flight.velocity, brakes ? flight.brakingPerThink() : 0));
}

void recordObstruction(FlightContext& flight, const Obstruction& obstruction) {
    ThinkRecord& think = flight.state.lastThink;
    think.probe = obstruction.centre;
    think.blockedAt = obstruction.point;
    think.blocker = obstruction.name;
    flight.state.progress.lastBlocker = obstruction.name;
}

void recordAvoidance(FlightContext& flight, const VerticalAvoidance& avoidance) {
    FlightState& state = flight.state;
    state.lastThink.avoidance = avoidance;
    if (state.passSide != avoidance.chosen) {
        flight.log(flight.air.time, ScaleEvent{*avoidance.chosen, flight.centre}, [&] { return explainScale(flight); });
    }
    state.passSide = avoidance.chosen;
    state.passingUntil =
        flight.air.time + (flight.rule == FlightRule::Classic ? 1.5 : 0.25) + flight.type.thinkInterval;
}

int randomDetourThinks(FlightContext& flight) {
    const double thinks = static_cast<double>(16 + flight.state.random.below(17)) * flight.type.detourFactor;
    return static_cast<int>(std::clamp(std::round(thinks), 1.0, 1e6));
}

int preferredSide(FlightContext& flight) {
    const int last = flight.state.detour.side;
    return last != 0 ? last : flight.state.random.chance(0.5) ? 1 : -1;
}

bool startBlindDetour(FlightContext& flight, double yaw, const std::function<bool(const Vec3&)>& isOpen) {
    const int preferred = preferredSide(flight);
    for (int step = 1; step * detourAngleStep < 360; ++step) {
        for (const int side : {preferred, -preferred}) {
            if (const double angle = side * step * detourAngleStep; isOpen(facing(yaw + angle))) {
                startDetour(flight, yaw,
                            {randomDetourThinks(flight), wrapDegrees(angle), side, flight.state.lastThink.probe});
                return true;
            }
        }
    }
    return false;
}

void startDetour(FlightContext& flight, double yaw, const Detour& detour) {
    flight.state.detour = detour;
    flight.state.passSide.reset();
    flight.heading = wrapDegrees(yaw + detour.angle);
    flight.log(flight.air.time, DetourEvent{detour.angle, flight.centre}, [&] { return explainDetour(flight); });
}

} // namespace tiltyard::flight
