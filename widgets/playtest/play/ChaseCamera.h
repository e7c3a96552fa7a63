#pragma once

#include "widgets/tools/CameraControl.h"

namespace tiltyard::sim {
struct Body;
} // namespace tiltyard::sim

namespace tiltyard::solids {
class SolidSet;
} // namespace tiltyard::solids

namespace tiltyard::playtest {

/// The view over a fighter's right shoulder, `desired.distance` behind it or as far as the solids allow. Only the
/// angles and the distance of `desired` are used.
tools::Viewpoint chaseViewpoint(const solids::SolidSet& solids, const sim::Body& body, double t,
                                tools::Viewpoint desired);

} // namespace tiltyard::playtest
