#include "core/flight/BuildingBlocks.h"
#include "core/flight/Steering.h"

namespace tiltyard::flight {
namespace {

/// KAI adds a thrust, in units a tic, to a position: so it probes as far as one thrust carries it in a tic.
constexpr double classicTic = 1.0 / 35;

} // namespace

void steerClassic(FlightContext& flight, const Vec3& goal) {
    FlightState& state = flight.state;
    const Vec3 toGoal = goal - flight.centre;
    if (!state.detour) {
        turnTowards(flight, toGoal);
        brakeForWrongDirection(flight, toGoal);
    }
    Vec3 direction = thrustDirection(flight, toGoal);
    // At least the clearance that a collision leaves, or a weak flyer would push on a wall without detecting it.
    const double ahead = glm::max(flight.thrustPerThink() * classicTic, 0.005);
    const auto blocked = [&](const Vec3& towards) {
        return moveBlocked(flight.air, flight.centre + towards * ahead, true);
    };
    const Vec3 probe = direction.y > 0 ? direction : facing(flight.heading);
    state.lastThink.probe = flight.centre + probe * ahead;
    if (blocked(probe)) {
        if (const auto obstruction = flight.air.sweep(flight.centre, probe * ahead)) {
            recordObstruction(flight, *obstruction);
        }
        const VerticalAvoidance avoidance = scaleObstacle(flight.air, flight.centre, flight.centre + probe * ahead);
        if (avoidance.chosen) {
            recordAvoidance(flight, avoidance);
            direction = *avoidance.chosen == PassSide::Over ? worldUp : -worldUp;
        } else {
            const bool turned =
                startBlindDetour(flight, flight.heading, [&](const Vec3& towards) { return !blocked(towards); });
            direction = turned ? thrustDirection(flight, toGoal) : Vec3(0);
        }
    }
    applyThrust(flight, flight.type.speedLimit, direction * flight.thrustPerThink());
}

} // namespace tiltyard::flight
