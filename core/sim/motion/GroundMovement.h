#pragma once

#include "core/sim/motion/Falling.h"

namespace tiltyard::sim {

/// What a fighter is trying to do over one segment.
struct MoveIntent {
    Vec3 stick{0};      ///< In the world, level, and no longer than 1.
    double speed = 0;   ///< At full stick.
    Vec3 rootMotion{0}; ///< Root motion, as a velocity.
    bool sneaking = false;
};

SlopeLimit slopeLimitOf(const Body& body, const Medium& medium);

/// Moves a grounded fighter by one segment, over slopes and steps, and returns the time reached.
/// If the ground ends, its ground contact is cleared.
double moveOnGround(const Tick& tick, Body& body, const Medium& medium, const MoveIntent& intent,
                    const PawnSeparation& separation, double from, double to, bool allowSplit);

/// Clears its ground contact. It keeps the velocity of the mover that it stood on.
void leaveGround(const solids::SolidSet& solids, Body& body, double t);

} // namespace tiltyard::sim
