#pragma once

#include "core/model/Rig.h"
#include "core/text/Message.h"

namespace tiltyard::melee {

/// All of an attack that shapes its motion. Times are the clip's.
struct SwingShape {
    SwingShape(const Attack& attack, double clipDuration);

    double playsFrom = 0;
    double playsTo = 0;
    double strikesFrom = 0; ///< From the first strike window to the last, or else all that plays.
    double strikesTo = 0;
    bool mirror = false;
    Aim aim;
    std::vector<Correction> corrections;

    /// How much of the aim applies. It eases in through the wind-up, and out through the recovery.
    double aimWeightAt(double clipTime) const;

    bool operator==(const SwingShape&) const = default;
};

/// How far a socket stays from where a correction wants it.
struct CorrectionError {
    std::size_t correction = 0; ///< Its index in the attack's.
    Hand hand = Hand::Right;
    double metres = 0;
    double degrees = 0;

    bool isOutOfReach() const { return metres > 0.01; }
    bool isBeyondWrist() const { return degrees > 3; }
    bool isMet() const { return !isOutOfReach() && !isBeyondWrist(); }
};

/// Why a character does not meet the correction.
Message describe(const CorrectionError& error, std::string_view character);

struct BakedSwing {
    Clip clip;
    std::vector<CorrectionError> errors; ///< For each hand of each key in the part that plays.
    bool twoHanded = false;              ///< The off hand holds the main weapon through the strike, and goes with it.
    bool movesJoints = false; ///< Some joint's position has new keys, as in a rig whose arms hang from its root.
};

/// Applies the aim and then the corrections to `source`, which is already mirrored if the shape is.
BakedSwing bakeSwing(const Rig& rig, const Clip& source, const SwingShape& shape);

} // namespace tiltyard::melee
