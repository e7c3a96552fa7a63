#pragma once

#include "core/sim/Tick.h"

namespace tiltyard::sim {

/// The `rise` of a routed swimmer. Its route lies on the bed, and it chooses its own depth: just under the surface,
/// unless it must dive under something, climb out, or reach a goal under water.
double riseAlongRoute(const WorldDef& worldDef, const Body& body, const RouteState& route, const Vec3& direction,
                      double t);

} // namespace tiltyard::sim
