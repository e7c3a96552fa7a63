#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard::volumes {

/// When a volume next hurts or heals.
struct PainTimer {
    std::string volume;
    double nextAt = 0;

    bool operator==(const PainTimer&) const = default;
};

/// The timer of a volume that a body has just left.
struct PausedPainTimer {
    PainTimer timer;
    double leftAt = 0;

    bool operator==(const PausedPainTimer&) const = default;
};

/// When a volume added its current to a projectile or an emitter.
struct CurrentPush {
    std::string volume;
    double at = 0;

    bool operator==(const CurrentPush&) const = default;
};

/// A body's volume state between ticks. Volumes are held by name, so that an edit leaves no dangling pointer. An empty
/// name is the default volume.
struct VolumeState {
    std::string centre;   ///< The winner there.
    std::string feet;     ///< The winner there.
    bool feetWet = false; ///< Whether that was water.
    std::string location;
    std::string currentSource; ///< The last winner whose current a projectile or emitter was tested against.
    std::vector<CurrentPush> currentPushes;               ///< The recent ones.
    std::optional<std::vector<std::string>> touchedWater; ///< Kept under the classic rules only.
    std::vector<PainTimer> pain;                          ///< One for each volume that is hurting or healing it.
    std::vector<PausedPainTimer> pausedPain;              ///< Resumed if it comes straight back.
    double lastEntryAt = -std::numeric_limits<double>::infinity();
    double lastExitAt = -std::numeric_limits<double>::infinity();
    double entrySize = 0;                                     ///< Of the last entry splash: how loud a noise it was.
    double clearAt = std::numeric_limits<double>::infinity(); ///< When a pickup is removed.

    bool operator==(const VolumeState&) const = default;
};

} // namespace tiltyard::volumes
