#pragma once

#include "core/sim/motion/Falling.h"

namespace tiltyard {

/// What a fighter is trying to do over one leg.
struct Intent {
    Vec3 stick{0};    ///< In the world, level, and no longer than 1.
    double speed = 0; ///< At full stick.
    Vec3 travel{0};   ///< Root motion, as a velocity.
    bool sneaking = false;
};

Ground groundFor(const Body& body, const Medium& medium);

/// Moves a standing fighter by one leg, over slopes and steps, and returns the time reached.
/// If the ground ends, so does its footing.
double walkOn(const Tick& tick, Body& body, const Medium& medium, const Intent& intent, const Throng& throng,
              double from, double to, bool mayCut);

/// Ends its footing. It keeps the velocity of the mover that it stood on.
void leaveGround(const SolidSet& solids, Body& body, double t);

} // namespace tiltyard
