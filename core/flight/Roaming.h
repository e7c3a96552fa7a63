#pragma once

#include "core/flight/FlightContext.h"

namespace tiltyard::flight {

/// Where a fleeing flyer goes next or, with no threat, a wandering one. Nothing if it has no room.
std::optional<Vec3> pickRoamingPoint(FlightContext& flight, const std::optional<Vec3>& threat);

} // namespace tiltyard::flight
