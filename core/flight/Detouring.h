#pragma once

#include "core/flight/Flight.h"

// Going round things under `lookAhead`.
namespace tiltyard {

/// The room that a flyer leaves round what it passes.
inline double passingRoom(const Flight& flight) {
    return 0.3 * flight.air.radius;
}

/// How far it must probe to be able to stop, should this think speed it up.
double probeLength(const Flight& flight);

/// Starts a detour round what it cannot scale: to an opening if it sees one, else on the first free heading.
void goRound(Flight& flight, const Obstruction& block, const Vec3& goal);

/// One think on a detour. False, with nothing done, if the way to the goal is clear or the detour leads no further.
bool keepToDetour(Flight& flight, const Vec3& goal);

} // namespace tiltyard
