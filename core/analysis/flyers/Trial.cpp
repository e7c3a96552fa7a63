#include "core/analysis/flyers/Trial.h"

#include "core/model/Defaults.h"
#include "core/sim/Simulate.h"
#include "core/solids/SolidSet.h"

namespace tiltyard {

std::optional<Target> firstGoalOf(const Actor& flyer) {
    const ScriptStep* first = nullptr;
    for (const ScriptStep& step : flyer.script) {
        if ((step.goal || !step.patrol.empty()) && (!first || step.at < first->at)) {
            first = &step;
        }
    }
    return !first ? std::nullopt : first->goal ? first->goal : std::optional<Target>(first->patrol.front());
}

Scenario trialScenario(const Project& project, const Scenario& scenario, const Actor& flyer, const Vec3& start,
                       const Target& goal, double seconds) {
    Scenario trial{.name = scenario.name, .duration = seconds, .seed = scenario.seed};
    const auto* quarry = std::get_if<std::string>(&goal);
    for (const Actor& other : scenario.actors) {
        if (other.name != flyer.name && (other.kind == ActorKind::Dummy || (quarry && other.name == *quarry))) {
            trial.actors.add(other);
        }
    }
    Actor& own = trial.actors.add(flyer);
    own.position = start - worldUp * (heightOf(project, flyer) / 2);
    own.velocity = Vec3(0);
    own.appearAt = 0;
    own.script = {{.goal = goal}};
    return trial;
}

TrialResult runTrial(const Stage& stage, const std::string& flyer) {
    World world = startWorld(stage);
    const Body* body = world.find(flyer);
    if (!body || stage.solids().overlap(uprightCapsule(body->position, body->radius, body->height), 0)) {
        return {TrialEnd::NoRoom};
    }
    TrialResult result;
    while (!finished(stage, world)) {
        for (const Event& event : step(stage, world, {}, {.reasons = false})) {
            if (event.actor != flyer) {
                continue;
            }
            if (const auto* arrive = event.as<ArriveEvent>()) {
                return {TrialEnd::Arrives, event.t, arrive->point};
            }
            // A flyer that circles makes no progress either, and may say that first.
            if (const auto* orbit = event.as<OrbitEvent>(); orbit && result.end != TrialEnd::Circles) {
                result = {TrialEnd::Circles, event.t, orbit->point};
            } else if (const auto* stuck = event.as<StuckEvent>(); stuck && result.end != TrialEnd::Circles) {
                result = {TrialEnd::Sticks, event.t, stuck->point};
            }
        }
    }
    return result;
}

} // namespace tiltyard
