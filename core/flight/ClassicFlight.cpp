#include "core/flight/BuildingBlocks.h"
#include "core/flight/Steering.h"

namespace tiltyard {
namespace {

/// KAI adds a thrust, in units a tic, to a position: so it probes as far as one thrust carries it in a tic.
constexpr double classicTic = 1.0 / 35;

} // namespace

void steerClassic(Flight& flight, const Vec3& goal) {
    FlightState& state = flight.state;
    const Vec3 way = goal - flight.centre;
    if (!state.detour) {
        turnTowards(flight, way);
        brakeForWrongDirection(flight, way);
    }
    Vec3 direction = thrustDirection(flight, way);
    // Never less than the gap that a bump leaves, or a weak flyer would push on a wall without noticing it.
    const double ahead = glm::max(flight.thrustOfAThink() * classicTic, 0.005);
    const auto blocked = [&](const Vec3& towards) {
        return moveBlocked(flight.air, flight.centre + towards * ahead, true);
    };
    const Vec3 probe = direction.y > 0 ? direction : facing(flight.heading);
    state.think.probe = flight.centre + probe * ahead;
    if (blocked(probe)) {
        if (const auto block = flight.air.sweep(flight.centre, probe * ahead)) {
            noteBlock(flight, *block);
        }
        const WayPast past = scaleObstacle(flight.air, flight.centre, flight.centre + probe * ahead);
        if (past.chosen) {
            notePass(flight, past);
            direction = *past.chosen == PassSide::Over ? worldUp : -worldUp;
        } else {
            const bool turned =
                startBlindDetour(flight, flight.heading, [&](const Vec3& towards) { return !blocked(towards); });
            direction = turned ? thrustDirection(flight, way) : Vec3(0);
        }
    }
    thrustWithin(flight, flight.type.speedLimit, direction * flight.thrustOfAThink());
}

} // namespace tiltyard
