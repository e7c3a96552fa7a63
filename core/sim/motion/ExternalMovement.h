#pragma once

#include "core/sim/Tick.h"

// The movement of a body that the game places. It goes straight to its target, and nothing stops or pushes it.
namespace tiltyard::sim {

/// Before its path is started: sets the body's velocity and movement mode for the tick.
void beginExternalMovement(const Tick& tick, Body& body);

/// Hands the body back to the simulation.
void endExternalMovement(Body& body);

/// Applies a step's held controls and presses. Turns, jumps, hops and teleports are left to the game.
void applyExternalStep(const Tick& tick, Body& body, const ScriptStep& step);

/// Moves it through a part of the tick, logs its footsteps and adds up its root motion.
void moveExternally(const Tick& tick, Body& body, double from, double to);

/// The velocity that a fighter's stick asks for, before a move's `moveScale`.
Vec3 wantedVelocityOf(const Body& body);

} // namespace tiltyard::sim
