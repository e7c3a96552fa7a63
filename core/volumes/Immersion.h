#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard {

/// When a volume next hurts or heals.
struct PainTimer {
    std::string volume;
    double nextAt = 0;

    bool operator==(const PainTimer&) const = default;
};

/// What a body remembers of the volumes. They are held by name, so that an edit cannot strand them; an empty name is
/// the default volume.
struct Immersion {
    std::string centre;   ///< The winner there.
    std::string feet;     ///< The winner there.
    bool feetWet = false; ///< Whether that was water.
    std::string location;
    std::string carriedBy; ///< The last winner that a projectile or emitter took its current from, or did not.
    std::optional<std::vector<std::string>> touchedWater; ///< Kept under the classic rules only.
    std::vector<PainTimer> pain;                          ///< One for each volume that is hurting or healing it.
    double lastEntryAt = -std::numeric_limits<double>::infinity();
    double lastExitAt = -std::numeric_limits<double>::infinity();
    double entrySize = 0;                                     ///< Of the last entry splash: how loud a noise it was.
    double clearAt = std::numeric_limits<double>::infinity(); ///< When a pickup's time is up.

    bool operator==(const Immersion&) const = default;
};

} // namespace tiltyard
