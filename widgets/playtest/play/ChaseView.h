#pragma once

#include "widgets/tools/CameraControl.h"

namespace tiltyard {

class SolidSet;
struct Body;

/// The view over a fighter's right shoulder, `wanted.distance` behind it or as far as the solids allow.
/// Only the angles and the distance of `wanted` count.
Viewpoint chaseView(const SolidSet& solids, const Body& body, double t, Viewpoint wanted);

} // namespace tiltyard
