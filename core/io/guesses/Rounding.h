#pragma once

#include "core/geometry/Math.h"

#include <cmath>

// Guesses are rounded, so that they read well in the inspector and the file.
namespace tiltyard::io {

inline double roundGuess(double value, double perUnit) {
    return std::round(value * perUnit) / perUnit + 0.0;
}

inline Vec3 roundGuess(const Vec3& v, double perUnit) {
    return {roundGuess(v.x, perUnit), roundGuess(v.y, perUnit), roundGuess(v.z, perUnit)};
}

/// Whole degrees, with a half turn always +180.
inline Vec3 roundedDegrees(const Quat& rotation) {
    const Vec3 degrees = roundGuess(degreesFromRotation(rotation), 1);
    return glm::mix(degrees, Vec3(180), glm::equal(degrees, Vec3(-180)));
}

/// The scale that makes `length` about `typical`. A change of unit is preferred if it comes within the factor
/// `tolerance`.
inline double guessScale(double length, double typical, double tolerance) {
    if (!(length > 1e-9)) {
        return 1;
    }
    for (const double unit : {1.0, 0.01, 100.0, 0.001}) {
        if (length * unit < typical * tolerance && length * unit > typical / tolerance) {
            return unit;
        }
    }
    const int decimals = 1 - static_cast<int>(std::floor(std::log10(typical / length)));
    return roundGuess(typical / length, std::pow(10, std::max(decimals, 0)));
}

} // namespace tiltyard::io
