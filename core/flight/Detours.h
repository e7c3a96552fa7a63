#pragma once

#include "core/flight/FlightContext.h"

// Sideways detours under `lookAhead`.
namespace tiltyard::flight {

/// The clearance that a flyer keeps from an obstacle that it passes.
inline double passingClearance(const FlightContext& flight) {
    return 0.3 * flight.air.radius;
}

/// How far it must probe to be able to stop, should this think speed it up.
double probeLength(const FlightContext& flight);

/// Starts a detour round an obstacle if one leads on to the goal in less than `maxLength` metres.
bool takeShorterDetour(FlightContext& flight, const Obstruction& obstruction, const Vec3& goal, double maxLength);

/// Starts a detour round an obstacle that it cannot pass over or under: to an opening if it finds one, else on the
/// first free heading.
void planDetour(FlightContext& flight, const Obstruction& obstruction, const Vec3& goal);

/// One think on a detour. Returns false, with nothing done, if the path to the goal is clear or the detour has ended.
bool followDetour(FlightContext& flight, const Vec3& goal);

} // namespace tiltyard::flight
