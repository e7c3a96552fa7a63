#include "core/authoring/attacks/CutTake.h"

#include "core/authoring/attacks/NewMoves.h"
#include "core/authoring/attacks/Strikes.h"
#include "core/model/Names.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

// Seconds of clip. An attack may share a little with its neighbour, so that it has time to blend in and out.
constexpr double minWindUp = 0.15;
constexpr double maxWindUp = 0.6;
constexpr double minRecovery = 0.1;
constexpr double maxRecovery = 0.5;

/// A take whose root strays this many metres from its start would be drawn beside the fighter's capsule.
constexpr double maxRootDrift = 0.25;

/// Windows that overlap.
struct WindowGroup {
    std::vector<HitWindow> windows;
    double from = 0;
    double to = 0;
};

std::vector<WindowGroup> groupsOf(const std::vector<HitWindow>& windows) {
    std::vector<WindowGroup> groups;
    for (const HitWindow& window : windows) {
        if (groups.empty() || window.from >= groups.back().to) {
            groups.push_back({.from = window.from});
        }
        groups.back().windows.push_back(window);
        groups.back().to = std::max(groups.back().to, window.to);
    }
    return groups;
}

double toHundredths(double seconds) {
    return std::round(seconds * 100) / 100;
}

} // namespace

std::vector<std::string> cutTakeIntoAttacks(Project& project, const ResolvedLoadout& loadout, const std::string& clip) {
    const std::vector<WindowGroup> groups = groupsOf(suggestWindows(loadout, {.clip = clip}));
    const Clip* take = loadout.rig.clip(clip);
    const bool travels = std::ranges::any_of(groups, [&](const WindowGroup& group) {
        return glm::length(loadout.rig.rootMotionOf(*take).at(group.to)) > maxRootDrift;
    });
    std::vector<std::string> names;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const WindowGroup& group = groups[i];
        const double before = i == 0 ? maxWindUp : group.from - groups[i - 1].to;
        const double after = i + 1 == groups.size() ? maxRecovery : (groups[i + 1].from - group.to) / 2;
        const std::string name = moveNameFor(clip) + " " + std::to_string(i + 1);
        names.push_back(uniqueName(project, Path("attacks"), name));
        project.attacks.add(
            {.name = names.back(),
             .clip = clip,
             .windows = group.windows,
             .rootMotion = travels ? RootMotion::Move : RootMotion::Keep,
             .trimFrom = std::max(0.0, toHundredths(group.from - std::clamp(before, minWindUp, maxWindUp))),
             .trimTo = std::min(take->duration, toHundredths(group.to + std::clamp(after, minRecovery, maxRecovery)))});
    }
    return names;
}

} // namespace tiltyard::authoring
