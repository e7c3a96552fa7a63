#pragma once

#include "core/sim/Tick.h"
#include "core/sim/motion/Throng.h"

// The character controller: a fighter runs, crouches, jumps, dodges, falls and swims.
namespace tiltyard {

void settleFighter(const Stage& stage, Body& body, double t);

/// Turns, crouches, jumps or dodges, as a step that has just been applied asks.
void obeyAsFighter(const Tick& tick, Body& body, const ScriptStep& step);

void moveFighter(const Tick& tick, Body& body, const Throng& throng, double from, double to);

} // namespace tiltyard
