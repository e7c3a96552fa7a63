#pragma once

#include "core/analysis/reports/Encounter.h"

#include <map>

namespace tiltyard {

/// What one attack did in some duels.
struct AttackWork {
    int swings = 0;
    int hits = 0; ///< Swings that hit.
    int blocked = 0;
    int kills = 0;
    double damage = 0;

    AttackWork& operator+=(const AttackWork& other);
};

/// A fight between two bots. Its number gives its seed, and odd numbers swap the sides.
struct Duel {
    int number = 0;
    std::optional<std::size_t> winner; ///< A place in the pairing. Nobody wins if both die or time runs out.
    double length = 0;                 ///< From the first swing to the end.
    double endsAt = 0;
    std::array<std::map<std::string, AttackWork>, 2> work;
};

Duel fightDuel(Testbed& testbed, const Pairing& pairing, int number);

ReplayMaker replayOf(const Pairing& pairing, const Duel& duel);

struct ShareInterval {
    double low = 0;
    double high = 0;
};

/// Wilson's 95% interval for a share, from 0 to 1.
ShareInterval confidenceInterval(double successes, double trials);

} // namespace tiltyard
