#include "core/flight/Handling.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace tiltyard::flight {

double stoppingDistance(const FlyerType& type, double speed) {
    const double loss = type.deceleration * type.thinkInterval;
    if (loss <= 0) {
        return speed > 0 ? std::numeric_limits<double>::infinity() : 0;
    }
    const double thinks = std::floor(speed / loss);
    return type.thinkInterval * thinks * (speed - loss * (thinks + 1) / 2);
}

double approachSpeed(const FlyerType& type, double distance) {
    if (type.deceleration <= 0) {
        return type.speedLimit;
    }
    const double available = std::max(distance, 0.0);
    const double braking = 0.8 * type.deceleration;
    const double lag = braking * type.thinkInterval / 2;
    return std::min(
        {type.speedLimit, std::sqrt(lag * lag + 2 * braking * available) - lag, available / type.thinkInterval});
}

double turningRadius(const FlyerType& type) {
    if (type.turnRate <= 0 || type.acceleration <= 0) {
        return std::numeric_limits<double>::infinity();
    }
    return std::max(type.speedLimit / glm::radians(type.turnRate),
                    type.speedLimit * type.speedLimit / type.acceleration);
}

std::span<const FlyerPreset> flyerPresets() {
    static const std::array<FlyerPreset, 3> presets{{
        {TY_TEXT("Flight", "KAI defaults"),
         TY_TEXT("Flight", "The figures of the KAI library for GZDoom, at 32 units a metre."),
         {.name = "flyer"}},
        {TY_TEXT("Flight", "Nimble"),
         TY_TEXT("Flight", "Small and quick. It turns and stops almost at once."),
         {.name = "nimble",
          .radius = 0.3,
          .height = 0.6,
          .speedLimit = 11,
          .acceleration = 36,
          .deceleration = 40,
          .wrongDirectionFactor = 1.5,
          .arriveDistance = 1.25,
          .thinkInterval = 0.05,
          .turnRate = 420,
          .pitchLimit = 70,
          .detourFactor = 1.5}},
        {TY_TEXT("Flight", "Heavy"),
         TY_TEXT("Flight", "Big and slow to respond. It swings wide and needs room to stop."),
         {.name = "heavy",
          .radius = 0.9,
          .height = 2.2,
          .speedLimit = 6,
          .acceleration = 5,
          .deceleration = 5,
          .wrongDirectionFactor = 0.8,
          .arriveDistance = 2,
          .thinkInterval = 0.15,
          .turnRate = 60,
          .pitchLimit = 25}},
    }};
    return presets;
}

FlyerType withPreset(const FlyerType& type, const FlyerPreset& preset) {
    FlyerType result = preset.type;
    result.name = type.name;
    result.source = type.source;
    result.scale = type.scale;
    result.note = type.note;
    result.unknown = type.unknown;
    return result;
}

} // namespace tiltyard::flight
