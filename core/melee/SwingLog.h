#pragma once

#include "core/melee/MeleeTick.h"

// Turns the state machine's transitions into `swing`, `cue` and `swingEnd` events.
namespace tiltyard::melee {

/// Commits the combatant's next change of action, and logs it.
void commitNextChange(const MeleeTick& tick, const Combatant& combatant);

/// Commits up to its reaction or its death, if it has one pending.
void commitInterruptions(const MeleeTick& tick, const Combatant& combatant);

} // namespace tiltyard::melee
