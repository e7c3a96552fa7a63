#pragma once

#include "core/model/Rig.h"

#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace tiltyard::retarget {

/// How a fitted clip compares with its source. Lengths are metres in actor space, and each is the worst of any frame.
struct FitReport {
    std::string source; ///< The file that the clip comes from.

    /// Takes the source's model, playing its own clip, to where it compares with the character in actor space.
    Mat4 sourceToActor{1};

    double bladeError = 0;            ///< Degrees between the two right sockets' +Y.
    std::optional<double> offHandGap; ///< From its place on the weapon. None unless the source uses both hands.
    double footSlide = 0;             ///< In one step, beyond the source's slide scaled with the legs.
    double footGap = 0;               ///< Between the ground and a sole that the source has planted.
    double reachChange = 0; ///< Of the right socket's greatest level distance from the origin. Below 0 it is shorter.
    double bladeInBody = 0; ///< How deep a blade of 1.1 m goes into the head or trunk, where the source's stays out.
};

/// The most that a good fit has of each.
inline constexpr double goodBladeError = 5;
inline constexpr double goodOffHandGap = 0.03;
inline constexpr double goodFootSlide = 0.05;
inline constexpr double goodFootGap = 0.02;
inline constexpr double goodBladeInBody = 0.05;

/// Measures the clip that `rig.clip(name)` gives, between two of its times. None if there is no such clip or it is not
/// fitted.
std::optional<FitReport> measureFit(const Rig& rig, std::string_view name, double from = 0,
                                    double to = std::numeric_limits<double>::infinity());

} // namespace tiltyard::retarget
