#pragma once

#include "core/sim/bots/BotThink.h"

namespace tiltyard::sim {

/// Considers each link of its move once, when it opens: a combo, a riposte or a feint. Returns whether it took one.
bool followLink(const BotThink& think);

/// From rest: picks a cell, closes to its reach and presses, or backs off while its meters refill.
void approachAndAttack(const BotThink& think);

} // namespace tiltyard::sim
