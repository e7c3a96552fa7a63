#pragma once

#include "core/flight/Airspace.h"
#include "core/flight/FlightState.h"

// The four parts that both flight rules are made of. A game can write a flight of its own from them.
namespace tiltyard {

/// Whether the body does not fit with its centre at `where`, for a solid, a mover or another body.
/// With `ignoreCeiling` a place is free if only a ceiling is in the way, so that brushing one causes no turning.
bool moveBlocked(const Airspace& air, const Vec3& where, bool ignoreCeiling = false);

/// How a flyer at `from` can pass what blocks it at `where`.
///
/// A side counts if the flyer can rise or sink straight to that height, within 100 m, and fly level from there to above
/// or below `where`. Of two sides it chooses the nearer, and of equals the top. If nothing blocks it chooses none.
WayPast scaleObstacle(const Airspace& air, const Vec3& from, const Vec3& where);

/// The same search where the obstacle is known to be on the way to `where`, and need not be at it.
WayPast findWayPast(const Airspace& air, const Vec3& from, const Vec3& where);

/// How many times its braking of one think a flyer loses: `0.8 * factor * (1 - cos a)`, with `a` the angle between its
/// velocity and the way to its target. It is 0 at rest and on the target.
double wrongDirectionBraking(const Vec3& velocity, const Vec3& wayToTarget, double factor);

/// The velocity less `loss` of its speed, but never past standstill.
Vec3 braked(const Vec3& velocity, double loss);

/// The new velocity. If it is over the limit it first loses `braking`. Then `extra` is multiplied by `shrink` until the
/// sum is within the limit, and added; shrunk below 1e-6 m/s, it is zero.
Vec3 speedLimit(const Vec3& velocity, double limit, const Vec3& extra, double braking, double shrink = 0.99);

} // namespace tiltyard
