#pragma once

#include "core/sim/Tick.h"

namespace tiltyard::sim {

/// A prop or a pickup that appears lying on a mover rides on it from the start.
void initFallingBody(const WorldDef& worldDef, Body& body, double t);

/// Moves anything but a fighter or a living flyer. Props, pickups and dead flyers fall; projectiles and emitters fly
/// straight; dummies and launchers stay.
void moveSimpleBody(const Tick& tick, Body& body, double from, double to);

/// Sets a body's yaw to the one in its controls, without turning time.
void snapYaw(Body& body, double t);

} // namespace tiltyard::sim
