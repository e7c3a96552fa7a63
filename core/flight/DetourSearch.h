#pragma once

#include "core/flight/FlightContext.h"

#include <limits>

namespace tiltyard::flight {

/// Searches each detour heading, and both directions along the blocking face, for a position from which the flyer gets
/// past that face. Returns the detour with the shortest path to the goal. It searches as far as the detour could fly.
/// `base` supplies the detour's thinks, preferred side and blocking face; headings are relative to `yaw`.
/// A path of `maxLength` metres or more is not taken.
std::optional<Detour> findDetour(const FlightContext& flight, const Vec3& goal, double yaw, const Detour& base,
                                 double maxLength = std::numeric_limits<double>::infinity());

/// Whether a straight flight from `from` to the goal passes the detour's obstacle and ends nearer than it was stopped.
bool isPathClear(const FlightContext& flight, const Detour& detour, const Vec3& from, const Vec3& goal);

} // namespace tiltyard::flight
