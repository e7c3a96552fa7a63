#pragma once

#include "core/flight/planning/RouteCosts.h"

#include <span>

namespace tiltyard::flight {

/// Pulls a path taut at any angle. A short cut keeps the margin, or as much clearance as its ends have, and costs no
/// more than what it replaces. `costs` may be null.
std::vector<Vec3> smoothPath(std::vector<Vec3> points, const Clearance& clearance, const RouteCosts* costs);

double lengthOf(std::span<const Vec3> points);
double costOf(std::span<const Vec3> points, const RouteCosts& costs);

/// The point at a distance along a path, or its end.
Vec3 pointAlong(std::span<const Vec3> points, double distance);

} // namespace tiltyard::flight
