#pragma once

#include "core/melee/MeleeTick.h"

namespace tiltyard::melee {

/// Chooses the pitch of the swing that the combatant has just started, at `t`. Its target is the pawn that it is locked
/// on to, or else the nearest enemy ahead. The choice holds for the whole swing, so no contact depends on the ticks.
/// Returns what it did as a sentence, which is empty if it added no pitch.
Message aimNewSwing(const MeleeTick& tick, const Combatant& striker, double t);

} // namespace tiltyard::melee
