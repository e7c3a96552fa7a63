#pragma once

#include <array>

namespace tiltyard::playtest {

/// How the play camera frames the fighter, kept in the user's settings. Sizes are relative to the character, so that
/// one setting suits them all.
struct CameraSettings {
    /// A number with its key in the settings and its limits.
    struct Number {
        const char* key;
        double CameraSettings::*member;
        double min;
        double max;
    };

    static constexpr double minDistance = 0.8;
    static constexpr double maxDistance = 8;
    static const std::array<Number, 4> numbers;

    static CameraSettings load();
    void save() const;

    double distance = 1.8;   ///< Behind the fighter, in its heights.
    double height = 0.85;    ///< Of the point that the camera turns about, in the fighter's heights.
    double offset = 1;       ///< To the side. At 1 the middle of an opponent in reach is just clear of the fighter.
    double fieldOfView = 55; ///< Vertical, in degrees.
    bool leftShoulder = false;
    bool seeThrough = true; ///< The fighter turns translucent while it hides an opponent.

    bool operator==(const CameraSettings&) const = default;
};

} // namespace tiltyard::playtest
