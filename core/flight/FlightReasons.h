#pragma once

#include "core/flight/FlightContext.h"

// Reasons for a flyer's events, built from the think that has just caused them.
namespace tiltyard::flight {

Reason explainScale(const FlightContext& flight);
Reason explainDetour(const FlightContext& flight);
Reason explainArrival(const FlightContext& flight, const Vec3& point, const Vec3& goal);
Reason explainStuck(const FlightContext& flight, const Vec3& goal);
Reason explainOrbit(const FlightContext& flight, const Vec3& goal);

} // namespace tiltyard::flight
