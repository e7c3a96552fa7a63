#pragma once

#include "core/checks/flyers/FlyerRoutes.h"
#include "core/flight/planning/FlightPlanner.h"

namespace tiltyard::checks {

struct PlannedLeg {
    RouteLeg leg;
    flight::Route route;
};

/// Plans each leg of a flyer's script, the leg that closes each patrol, and one to where each actor that it chases
/// starts. Each takes its expansions from `budget`, and the legs that find it spent get routes with no points.
std::vector<PlannedLeg> planLegs(const flight::FlightPlanner& planner, const Project& project, const FlyerRoute& flyer,
                                 std::size_t& budget);

} // namespace tiltyard::checks
