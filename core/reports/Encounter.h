#pragma once

#include "core/reports/FighterSetup.h"
#include "core/reports/ReportPlan.h"

#include <array>

// One swing at a fighter who guards or swings back. The attacker stands at the origin and faces the defender.
namespace tiltyard::reports {

using Pairing = std::array<FighterSetup, 2>;

struct Encounter {
    double distance = 0; ///< Between their axes.
    double angle = 0;    ///< How far the defender is turned away, in degrees to its left.
    double attackAt = 0;
    double respondAt = 0;     ///< When the defender guards or attacks.
    double lastWindowEnd = 0; ///< When the last window closes.
};

/// The distance range and attack timings of a pairing. Index 0 is the attacker.
struct PairingMetrics {
    double minDistance = 0; ///< At `minDistance` the bodies nearly touch. At `maxDistance` a blade just reaches.
    double maxDistance = 0;
    std::array<double, 2> windUp{};
    std::array<double, 2> strikeEnd{}; ///< When the last strike window closes, with a hit-stop for each.
    double missEnd = 0;                ///< When the attacker's closes with no hit.
    double responseLag = 0; ///< The delay that centres the windows of a parry or a roll on the attacker's. Otherwise 0.

    /// Interpolates from `minDistance` at 0 to `maxDistance` at 1, rounded to the centimetre.
    double distanceAt(double fraction) const;
};

/// Nothing if a character lacks the clip of its attack.
std::optional<PairingMetrics> measurePairing(JobContext& context, const Pairing& pairing);

Scenario scenarioOf(const Project& arena, const Pairing& pairing, const Encounter& encounter);

/// The outcomes of move sets that a project can bring about. Reports have columns for only these.
struct PossibleOutcomes {
    bool parries = false;
    bool evades = false;
    bool guardBreaks = false;
};

PossibleOutcomes possibleOutcomesIn(const Project& project);

/// Such as "slash against front at 1.3 m, turned 45°".
Message captionOf(const Pairing& pairing, const Encounter& encounter);

} // namespace tiltyard::reports
