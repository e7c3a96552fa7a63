#pragma once

#include "core/melee/BotTactics.h"

#include <vector>

// The moves that are open to a bot, and what its meters allow. Times are the world's.
namespace tiltyard::melee {

/// A move, and the input that starts it between `from` and `until`.
struct MoveOption {
    const ResolvedAttack* resolved = nullptr;
    const AttackTiming* timing = nullptr;
    std::string button;
    Movement movement = Movement::Still;
    double from = distantPast;
    double until = never;
    std::optional<std::size_t> link; ///< Its index in the current move's links. Empty for a cell of the table.

    const Attack& attack() const { return *resolved->attack; }
    bool strikes() const { return !timing->windows().empty(); }

    /// The first parry or invulnerable window of a move that does not strike. Otherwise null.
    const TimedWindow* defensiveWindow() const;
};

/// The filled cells of every button, with the diagonals that have rules of their own. They open once it is free.
std::vector<MoveOption> tableOptions(const FighterView& fighter, MovementMode movementMode);

/// The links of that move which wait for an input, have not closed by `now`, and whose `after` has happened.
std::vector<MoveOption> linkOptions(const FighterView& fighter, double now);

bool canPay(const FighterView& fighter, const Attack& attack, double t);

/// Whether it can pay and still have a reserve to defend with, in each meter that refills.
bool canSpare(const FighterView& fighter, const Attack& attack, double t);

/// Whether a meter that refills is about to start its `onEmpty`.
bool isNearlySpent(const FighterView& fighter, double t);

/// The seconds from `t` until every meter that refills is mostly full.
double recoveryTime(const FighterView& fighter, double t);

} // namespace tiltyard::melee
