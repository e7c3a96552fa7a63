#pragma once

#include "core/model/Fighting.h"

namespace tiltyard {

class Rig;

/// A capsule round each large part of the visible skin, on the joint that moves it. Small parts, such as fingers, go
/// with what they hang from. A head takes double damage and a limb three quarters.
std::vector<HurtZone> suggestHurtZones(const Rig& rig);

} // namespace tiltyard
