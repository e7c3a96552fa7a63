#pragma once

#include "core/model/Combat.h"

namespace tiltyard::inline model {
class Rig;
} // namespace tiltyard::inline model

namespace tiltyard::authoring {

/// A capsule around each large part of the visible skin, on the joint that moves it. Small parts, such as fingers,
/// merge into their parent. A head takes double damage and a limb three quarters.
std::vector<HurtZone> suggestHurtZones(const Rig& rig);

} // namespace tiltyard::authoring
