#include "core/checks/flyers/FlyerChecks.h"
#include "core/checks/flyers/FlyerRoutes.h"

namespace tiltyard::checks {
namespace {

Problem overriddenPatrol(const Actor& actor, const Path& path, std::size_t step) {
    const bool isGoal = actor.script[step].goal.has_value();
    return {Severity::Warning,
            say(isGoal ? TY_TEXT("Flight", "This goal overrides the patrol that %1 is given at the same time, so it "
                                           "never visits its patrol points.")
                       : TY_TEXT("Flight", "This threat overrides the patrol that %1 is given at the same time, so it "
                                           "never visits its patrol points."),
                actor.name),
            path / "script" / step / (isGoal ? "goal" : "flee"),
            Fix{say(isGoal ? TY_TEXT("Flight", "Remove the goal") : TY_TEXT("Flight", "Remove the threat")),
                [=](Project& edited) {
                    ScriptStep& target = edited.scenarios.edit(path.index(1)).actors.edit(path.index(3)).script[step];
                    (isGoal ? target.goal : target.flee).reset();
                }}};
}

} // namespace

std::vector<Problem> findOverriddenPatrols(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t s = 0; s < project.scenarios.size(); ++s) {
        const Items<Actor>& actors = project.scenarios[s].actors;
        for (std::size_t a = 0; a < actors.size(); ++a) {
            const Actor& actor = actors[a];
            const bool patrols = actor.kind == ActorKind::Flyer || actor.kind == ActorKind::Fighter;
            for (std::size_t i = 0; patrols && i < actor.script.size(); ++i) {
                if (const auto step =
                        actor.script[i].patrol.empty() ? std::nullopt : stepThatOverridesPatrol(actor.script, i)) {
                    problems.push_back(overriddenPatrol(actor, Path("scenarios") / s / "actors" / a, *step));
                }
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
