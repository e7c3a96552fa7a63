#pragma once

#include "core/sim/motion/Falling.h"

namespace tiltyard::sim {

/// A push upwards of more metres a second takes a fighter off the ground.
inline constexpr double liftOffSpeed = 0.1;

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
double moveOnGround(const Tick& tick, Body& body, const Medium& medium, const MediumBorders& borders,
                    const MoveIntent& intent, const PawnSeparation& separation, double from, double to,
                    bool allowSplit);

/// How far a fighter would move from where it is at `t`, with this velocity of its own. Empty if it would not be on the
/// ground.
std::optional<Vec3> predictWalk(const solids::SolidSet& solids, const Body& body, const Medium& medium,
                                const MoveIntent& intent, const Vec3& ownVelocity, double t, double duration);

/// Counts `distance` walked along `path` towards the next footstep, and logs that when it is due.
void advanceStride(const Tick& tick, Body& body, const MoveIntent& intent, const Segment& path, double distance,
                   double from, double to);

/// Clears its ground contact. It keeps the velocity of the mover that it stood on.
void leaveGround(const solids::SolidSet& solids, Body& body, double t);

} // namespace tiltyard::sim
