#pragma once

#include "core/sim/Tick.h"

namespace tiltyard::sim {

/// Applies the world's `effects` at the start of the tick, in the order in which the game gave them.
void applyGameEffects(const Tick& tick);

} // namespace tiltyard::sim
