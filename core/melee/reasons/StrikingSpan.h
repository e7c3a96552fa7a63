#pragma once

#include "core/melee/motion/WeaponRef.h"

namespace tiltyard::melee {

/// Whether a weapon is striking at a time outside its window, rather than winding up or going back to rest.
///
/// It is while its tip has kept a quarter of its top speed in the window all the way from there, without turning back.
/// It also is if the tip is faster than it ever is in the window, which is then on the wrong part of the clip.
bool isStrikingAt(const WeaponRef& weapon, const TimedWindow& window, double t);

} // namespace tiltyard::melee
