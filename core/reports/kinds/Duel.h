#pragma once

#include "core/reports/Encounter.h"

#include <map>

namespace tiltyard::reports {

/// One attack's totals over some duels.
struct AttackStats {
    int swings = 0;
    int hits = 0; ///< Swings that hit.
    int blocked = 0;
    int parried = 0;
    int evaded = 0; ///< Swings that were evaded and hit nothing.
    int guardBreaks = 0;
    int kills = 0;
    double damage = 0; ///< With chip damage.

    AttackStats& operator+=(const AttackStats& other);
};

/// The result of a fight between two bots. Its number gives its seed, and odd numbers swap the sides.
struct DuelResult {
    int number = 0;
    std::optional<std::size_t> winner; ///< An index into the pairing. Empty if both die or time runs out.
    double duration = 0;               ///< From the first swing to the end.
    double endsAt = 0;
    std::array<std::map<std::string, AttackStats>, 2> attackStats; ///< Without the moves that do not strike.
};

DuelResult runDuel(JobContext& context, const Pairing& pairing, int number);

ReplayFactory replayOf(const Pairing& pairing, const DuelResult& duel);

struct ConfidenceInterval {
    double low = 0;
    double high = 0;
};

/// Wilson's 95% interval for a proportion, from 0 to 1.
ConfidenceInterval wilsonInterval(double successes, double trials);

} // namespace tiltyard::reports
