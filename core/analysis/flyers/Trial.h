#pragma once

#include "core/model/Project.h"

// One flyer sent to one goal, to see whether it gets there.
namespace tiltyard {

class Stage;

/// The first goal in an actor's script, or the first point of its first patrol.
std::optional<Target> firstGoalOf(const Actor& flyer);

/// A scenario in which the flyer starts at rest with its centre at `start` and makes for `goal` at once.
/// Of the other actors it keeps the dummies and the one that is the goal.
Scenario trialScenario(const Project& project, const Scenario& scenario, const Actor& flyer, const Vec3& start,
                       const Target& goal, double seconds);

enum class TrialEnd : std::uint8_t {
    Arrives,
    Sticks,
    Circles,
    Late,   ///< Still on its way, or dead, when the time ran out.
    NoRoom, ///< It does not fit at the start.
};

struct TrialResult {
    TrialEnd end = TrialEnd::Late;
    double t = 0;  ///< When it arrived, first circled or last stuck.
    Vec3 point{0}; ///< Where.
};

/// Runs a stage whose scenario is from `trialScenario`.
TrialResult runTrial(const Stage& stage, const std::string& flyer);

} // namespace tiltyard
