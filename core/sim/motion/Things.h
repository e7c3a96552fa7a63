#pragma once

#include "core/sim/Tick.h"

namespace tiltyard {

/// Moves anything but a fighter or a living flyer. Props, pickups and dead flyers fall; projectiles and emitters fly
/// straight; dummies and launchers stay.
void moveThing(const Tick& tick, Body& body, double from, double to);

/// Turns a body to the yaw that it has been told.
void turnAtOnce(Body& body, double t);

} // namespace tiltyard
