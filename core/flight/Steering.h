#pragma once

#include "core/flight/Flight.h"

// What the two flight rules share. Each of these adds what it did to the think in progress.
namespace tiltyard {

inline constexpr double detourAngle = 48;

/// Move towards, one think, by each rule.
void steerLookingAhead(Flight& flight, const Vec3& goal);
void steerClassic(Flight& flight, const Vec3& goal);

/// Under `lookAhead`, a flyer with nowhere to go brakes to a stop.
void hover(Flight& flight);

/// Turns the heading towards `way` within the turn rate, and returns the degrees that are left.
double turnTowards(Flight& flight, const Vec3& way);

void brakeForWrongDirection(Flight& flight, const Vec3& way);

/// Brakes off speed that lies across `way`, with what is left of this think's braking.
/// A wrong-direction factor below 1 weakens this too.
void brakeDrift(Flight& flight, const Vec3& way);

/// Along the heading, and climbing as `way` does within the pitch limit.
Vec3 thrustDirection(const Flight& flight, const Vec3& way);

/// Adds thrust through `speedLimit`.
void thrustWithin(Flight& flight, double limit, const Vec3& thrust);

/// Brakes and thrusts, in any direction, towards a velocity.
void matchVelocity(Flight& flight, const Vec3& wanted);

/// Notes what the probe met.
void noteBlock(Flight& flight, const Obstruction& block);

/// Notes the side on which it passes what the probe met, and reports `scale` if this begins a pass.
void notePass(Flight& flight, const WayPast& past);

/// How many thinks a new detour lasts.
int drawDetourThinks(Flight& flight);

/// The side that worked last or, the first time, one at random.
int preferredSide(Flight& flight);

/// Takes the first heading, 48 degrees at a time to either side of `yaw`, that `isOpen` accepts. False if it takes
/// none.
bool startBlindDetour(Flight& flight, double yaw, const std::function<bool(const Vec3& direction)>& isOpen);

/// Turns the flyer onto a detour, and reports it.
void startDetour(Flight& flight, double yaw, const Detour& detour);

} // namespace tiltyard
