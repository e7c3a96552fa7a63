#pragma once

#include "core/model/FlyerType.h"

#include <span>

// Handling values derived from a flyer type.
namespace tiltyard::flight {

/// How far it flies from this speed to a stop, braking once a think. Infinite if it has no brakes.
double stoppingDistance(const FlyerType& type, double speed);

/// The fastest that it may fly and still stop within `distance`, with a fifth of its braking to spare.
/// A flyer with no brakes gains nothing by going slowly, and gets its limit.
double approachSpeed(const FlyerType& type, double distance);

/// The tightest circle that it could fly at its speed limit, as its turn rate and its thrust each allow.
double turningRadius(const FlyerType& type);

struct FlyerPreset {
    Text label;
    Text help;
    FlyerType type; ///< With a name to start from.
};

/// KAI's defaults, a nimble flyer and a heavy one.
std::span<const FlyerPreset> flyerPresets();

/// `type` with the preset's size and handling, and its own name, look and note.
FlyerType withPreset(const FlyerType& type, const FlyerPreset& preset);

} // namespace tiltyard::flight
