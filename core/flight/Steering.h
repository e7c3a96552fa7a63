#pragma once

#include "core/flight/FlightContext.h"

// Steering shared by the flight rules. Each function records what it did in the current `ThinkRecord`.
namespace tiltyard::flight {

inline constexpr double detourAngleStep = 48;

/// One think of steering to the goal, under each rule.
void steerLookingAhead(FlightContext& flight, const Vec3& goal);
void steerPlanned(FlightContext& flight, const Vec3& goal);
void steerClassic(FlightContext& flight, const Vec3& goal);

/// Except under `classic`, a flyer with nowhere to go brakes to a stop.
void hover(FlightContext& flight);

/// Turns the heading towards `direction` within the turn rate, and returns the remaining degrees.
double turnTowards(FlightContext& flight, const Vec3& direction);

void brakeForWrongDirection(FlightContext& flight, const Vec3& direction);

/// Brakes away velocity across `direction`, with what remains of this think's braking.
/// A wrong-direction factor below 1 weakens this too.
void brakeDrift(FlightContext& flight, const Vec3& direction);

/// Along the heading, and climbing as `direction` does within the pitch limit.
Vec3 thrustDirection(const FlightContext& flight, const Vec3& direction);

/// Adds thrust through `speedLimit`.
void applyThrust(FlightContext& flight, double limit, const Vec3& thrust);

/// Brakes and thrusts, in any direction, towards a velocity.
void matchVelocity(FlightContext& flight, const Vec3& targetVelocity);

/// Records what the probe hit.
void recordObstruction(FlightContext& flight, const Obstruction& obstruction);

/// Records the side on which it passes the obstruction, and logs `scale` if this begins a pass.
void recordAvoidance(FlightContext& flight, const VerticalAvoidance& avoidance);

/// How many thinks a new detour lasts.
int randomDetourThinks(FlightContext& flight);

/// The side that worked last or, the first time, one at random.
int preferredSide(FlightContext& flight);

/// Takes the first heading that `isOpen` accepts, in 48 degree steps to either side of `yaw`. False if there is none.
bool startBlindDetour(FlightContext& flight, double yaw, const std::function<bool(const Vec3& direction)>& isOpen);

/// Turns the flyer onto a detour, and logs it.
void startDetour(FlightContext& flight, double yaw, const Detour& detour);

} // namespace tiltyard::flight
