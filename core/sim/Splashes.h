#pragma once

#include "core/sim/Tick.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard::sim {

/// Under the default rule: splashes if the winner at the feet has turned from dry to water, or back.
void splashByWinner(const Tick& tick, Body& body, const Waypoint& at, const volumes::VolumeList& atFeet);

/// Under the classic rules: splashes for each water volume that the body has begun or ceased to touch.
void splashByTouch(const Tick& tick, Body& body, const Waypoint& at, const volumes::VolumeList& touched,
                   const volumes::VolumeList& atFeet);

} // namespace tiltyard::sim
