#pragma once

#include "core/flight/FlightContext.h"
#include "core/flight/planning/FlightPlanner.h"

// When a flyer plans under `planned`, and how fast it may take the corners of what it gets.
namespace tiltyard::flight {

inline BodySize sizeOf(const FlightContext& flight) {
    return {flight.air.radius, flight.air.height};
}

RouteQuery routeQueryFor(const FlyerType& type, BodySize size, const Vec3& from, const Vec3& to, double time);

/// Plans a route if it has none, the level has been edited, or the goal has moved.
void updateRoute(FlightContext& flight, const Vec3& goal);

/// Plans again from where it is, unless it did so too recently. Returns whether it has.
bool replan(FlightContext& flight, const Vec3& goal);

/// The rest of the route, from the point of its present leg that is nearest to `centre`.
std::vector<Vec3> routeAhead(const ActiveRoute& route, const Vec3& centre);

double remainingLength(const ActiveRoute& route, const Vec3& centre);

/// The fastest that it may fly `distance` before a point, and still slow down for it.
double speedBefore(const FlyerType& type, const RoutePoint& point, double distance);

} // namespace tiltyard::flight
