#pragma once

#include "core/reports/Encounter.h"

// What one fighter's move set can do about one attack.
namespace tiltyard::reports {

/// The attacker presses once, and the defender answers with one move.
struct CounterCase {
    Pairing pairing; ///< The defender has the move, and holds the guard until it plays that. Either may be empty.
    double distance = 0;
    double attackAt = 0;
    double answerAt = 0;
    bool runsIn = false; ///< The defender holds forward from then on.
    double endsAt = 0;
};

struct Punish {
    CounterCase counterCase;
    double margin = 0; ///< Seconds from its hit until the attacker could have acted.
    double damage = 0; ///< Dealt by then.
};

/// The time after an attack in which the defender can act and the attacker cannot.
struct Opening {
    CounterCase counterCase; ///< With no answer.
    double seconds = 0;      ///< Negative if the attacker can act first.
    std::vector<Punish> punishes;
};

/// When a press of a parry or a roll beats the attack.
struct DefenceSpan {
    CounterCase counterCase;
    /// The first and the last whole millisecond after the attack's press. Nothing if it never does.
    std::optional<std::pair<int, int>> milliseconds;

    CounterCase pressedAt(int millisecond) const;
};

struct Counters {
    bool playable = false;
    std::optional<Opening> blocked; ///< Nothing if no guard holds against it.
    std::optional<Opening> missed;
    std::vector<DefenceSpan> defences; ///< Empty if the attack does not reach the defender.
};

/// The pairing's defender has its whole table, and the context's project is their arena.
Counters findCounters(JobContext& context, const Pairing& pairing);

Scenario scenarioOf(const Project& arena, const CounterCase& counterCase);

} // namespace tiltyard::reports
