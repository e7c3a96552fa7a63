#pragma once

#include "core/events/Reason.h"
#include "core/melee/FighterState.h"
#include "core/melee/actions/ActiveAttack.h"
#include "core/model/Cells.h"

// Reasons for the start and the end of a swing.
namespace tiltyard::melee {

/// `waited` is how long the press was buffered.
Reason explainAttackChoice(const AttackTable& table, std::size_t rule, const Cell& cell, double waited);

/// For a swing that completed: what it hit, or how it missed.
Reason explainCompletedSwing(const Project& project, const SwingRecord& record, const ActiveAttack& active);

Reason explainStunInterrupt(std::string_view by, double seconds);
Reason explainDeathInterrupt(std::string_view fighter);
Reason explainEditInterrupt();
Reason explainKill(std::string_view by);

/// Metres as centimetres, with a decimal only below ten.
Number centimetres(double metres);

} // namespace tiltyard::melee
