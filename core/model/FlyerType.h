#pragma once

#include "core/model/Record.h"

namespace tiltyard::inline model {

/// The defaults are KAI's, at 32 units a metre and 35 tics a second.
struct FlyerType {
    std::string name;
    double radius = 0.5;
    double height = 1.75;
    double speedLimit = 8.75;
    double acceleration = 15.95;
    double deceleration = 15.95;
    double wrongDirectionFactor = 1;
    double arriveDistance = 1.375;
    double thinkInterval = 3.0 / 35;
    double turnRate = 350.0 / 3; ///< Degrees a second: 10 a think.
    double pitchLimit = 40;
    double detourFactor = 1;
    double thrustShrink = 0.99;
    double contactDamage = 0;
    double contactInterval = 1;
    double contactKnockback = 0;
    std::string source;
    double scale = 1;
    std::string note;

    TILTYARD_RECORD(FlyerType);
};

inline bool hasContactAttack(const FlyerType& type) {
    return type.contactDamage > 0;
}

} // namespace tiltyard::inline model
