#pragma once

#include "core/sim/bots/BotThink.h"

namespace tiltyard::sim {

/// Once for each of the enemy's swings, after the reaction time, it may raise a guard or time a parry or a roll.
void reactToSwing(const BotThink& think);

} // namespace tiltyard::sim
