#pragma once

#include "core/flight/Airspace.h"
#include "core/flight/FlightState.h"

// The four parts that both flight rules are made of. A game can write a flight of its own from them.
namespace tiltyard::flight {

/// Whether a solid, a mover or another body overlaps the flyer with its centre at `position`.
/// With `ignoreCeiling`, an overlap with ceilings alone does not count, so that brushing one causes no turning.
bool moveBlocked(const Airspace& air, const Vec3& position, bool ignoreCeiling = false);

/// How a flyer at `from` can pass over or under what blocks it at `position`.
///
/// A side counts if the flyer can rise or sink straight to that height, within 100 m, and fly level from there to above
/// or below `position`. It chooses the nearer side, and the top on a tie. If nothing blocks it, it chooses none.
VerticalAvoidance scaleObstacle(const Airspace& air, const Vec3& from, const Vec3& position);

/// The same search for an obstacle that is known to lie on the path to `position`, and need not be at it.
VerticalAvoidance findVerticalAvoidance(const Airspace& air, const Vec3& from, const Vec3& position);

/// The speed lost, as a multiple of one think's braking: `0.8 * factor * (1 - cos a)`, where `a` is the angle between
/// the velocity and the direction to the target. It is 0 at rest and on the target.
double wrongDirectionBraking(const Vec3& velocity, const Vec3& toTarget, double factor);

/// The velocity with its speed reduced by `loss`, but not below 0.
Vec3 braked(const Vec3& velocity, double loss);

/// The new velocity. If it is over the limit it first loses `braking`. Then `extra` is multiplied by `shrink` until the
/// sum is within the limit, and added; shrunk below 1e-6 m/s, it is zero.
Vec3 speedLimit(const Vec3& velocity, double limit, const Vec3& extra, double braking, double shrink = 0.99);

} // namespace tiltyard::flight
