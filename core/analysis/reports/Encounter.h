#pragma once

#include "core/analysis/reports/Corner.h"
#include "core/analysis/reports/Study.h"

#include <array>

// One swing at a fighter who guards or swings back. The attacker stands at the origin and faces the defender.
namespace tiltyard {

using Pairing = std::array<Corner, 2>;

struct Encounter {
    double distance = 0; ///< Between their axes.
    double angle = 0;    ///< How far the defender is turned away, in degrees to its left.
    double attackAt = 0;
    double answerAt = 0;  ///< When the defender guards or attacks.
    double decidedBy = 0; ///< When the last window closes.
};

/// What a pairing's two attacks come to, from the attacker's side.
struct PairingMeasure {
    double nearest = 0; ///< The distances from which the bodies nearly touch and from which a blade only just reaches.
    double farthest = 0;
    std::array<double, 2> windUp{};
    std::array<double, 2> strikeEnd{};

    /// From the nearest distance at 0 to the farthest at 1, to the centimetre.
    double distanceAt(double share) const;
};

/// Nothing if a character lacks the clip of its attack.
std::optional<PairingMeasure> measureOf(Testbed& testbed, const Pairing& pairing);

Scenario scenarioOf(const Project& arena, const Pairing& pairing, const Encounter& encounter);

/// Such as "slash against front at 1.3 m, turned 45°".
Message captionOf(const Pairing& pairing, const Encounter& encounter);

} // namespace tiltyard
