#pragma once

#include "core/model/Project.h"

// A trial flies one flyer to one goal, to see whether it arrives.
namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::previews {

/// The first goal in an actor's script, or the first point of its first patrol.
std::optional<Target> firstGoalOf(const Actor& flyer);

/// A scenario in which the flyer starts at rest with its centre at `start` and makes for `goal` at once.
/// Of the other actors it keeps the dummies and the one that is the goal.
Scenario trialScenario(const Project& project, const Scenario& scenario, const Actor& flyer, const Vec3& start,
                       const Target& goal, double seconds);

enum class TrialOutcome : std::uint8_t {
    Arrived,
    Stuck,
    Orbiting,
    TimedOut,     ///< Still on its way, or dead, when the time ran out.
    StartBlocked, ///< It does not fit at the start.
    Outside,      ///< The start is outside the level. Only the reach map gives this.
};

inline bool wasFlown(TrialOutcome outcome) {
    return outcome != TrialOutcome::StartBlocked && outcome != TrialOutcome::Outside;
}

struct TrialResult {
    TrialOutcome outcome = TrialOutcome::TimedOut;
    double t = 0;  ///< When it arrived, first circled or last stuck.
    Vec3 point{0}; ///< Where that happened.
};

/// Runs a world whose scenario is from `trialScenario`.
TrialResult runTrial(const sim::WorldDef& def, const std::string& flyer);

} // namespace tiltyard::previews
