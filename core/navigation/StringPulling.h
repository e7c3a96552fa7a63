#pragma once

#include "core/navigation/CorridorSearch.h"

namespace tiltyard::navigation {

/// The shortest way through the corridor, by the funnel algorithm. With `shortcuts`, a corner is left out where the
/// line past it crosses only plain ground, even outside the corridor.
std::vector<RouteCorner> pullString(const NavMesh& mesh, const Corridor& corridor, bool shortcuts);

} // namespace tiltyard::navigation
