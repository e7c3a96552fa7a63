#pragma once

#include "core/geometry/Math.h"

#include <cmath>

// Guesses are rounded, so that they read well in the inspector and the file.
namespace tiltyard {

inline double guessedTo(double value, double perUnit) {
    return std::round(value * perUnit) / perUnit + 0.0;
}

inline Vec3 guessedTo(const Vec3& v, double perUnit) {
    return {guessedTo(v.x, perUnit), guessedTo(v.y, perUnit), guessedTo(v.z, perUnit)};
}

/// Whole degrees, with a half turn always +180.
inline Vec3 guessedDegrees(const Quat& turn) {
    const Vec3 degrees = guessedTo(degreesFromRotation(turn), 1);
    return glm::mix(degrees, Vec3(180), glm::equal(degrees, Vec3(-180)));
}

/// The scale that makes `length` about `usual`. A change of unit is preferred if it comes within the factor `slack`.
inline double scaleToward(double length, double usual, double slack) {
    if (!(length > 1e-9)) {
        return 1;
    }
    for (const double unit : {1.0, 0.01, 100.0, 0.001}) {
        if (length * unit < usual * slack && length * unit > usual / slack) {
            return unit;
        }
    }
    const int decimals = 1 - static_cast<int>(std::floor(std::log10(usual / length)));
    return guessedTo(usual / length, std::pow(10, std::max(decimals, 0)));
}

} // namespace tiltyard
