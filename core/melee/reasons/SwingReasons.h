#pragma once

#include "core/events/Reason.h"
#include "core/melee/FighterState.h"
#include "core/melee/actions/MoveSelector.h"

// Reasons for the start and the end of a swing.
namespace tiltyard::melee {

/// `aiming` is a further sentence, and may be empty.
Reason explainMoveChoice(const MoveChoice& choice, const Message& aiming);
Reason explainCue(std::string_view name);

/// For a swing that completed: what it hit, or how it missed.
Reason explainCompletedSwing(const Project& project, const SwingRecord& record, const ActiveAttack& active);

Reason explainCancel(std::string_view next);
Reason explainForcedInterrupt(std::string_view next);
Reason explainStunInterrupt(std::string_view by, double seconds);
Reason explainDeathInterrupt(std::string_view fighter);
Reason explainEditInterrupt();
Reason explainKill(std::string_view by);

/// Metres as centimetres, with a decimal only below ten.
Number centimetres(double metres);

} // namespace tiltyard::melee
