#pragma once

#include "core/sim/Tick.h"
#include "core/sim/motion/PawnSeparation.h"

// The character controller: a fighter runs, crouches, jumps, dodges, falls and swims.
namespace tiltyard::sim {

double crouchedHeight(const Body& body);

void initFighterMovement(const WorldDef& worldDef, Body& body, double t);

/// Turns, crouches, jumps or dodges, as a step that has just been applied asks.
void applyFighterStep(const Tick& tick, Body& body, const ScriptStep& step);

void moveFighter(const Tick& tick, Body& body, const PawnSeparation& separation, double from, double to);

} // namespace tiltyard::sim
