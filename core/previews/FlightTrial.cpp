#include "core/previews/FlightTrial.h"

#include "core/model/Defaults.h"
#include "core/sim/Simulate.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::previews {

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
    const auto* targetActor = std::get_if<std::string>(&goal);
    for (const Actor& other : scenario.actors) {
        if (other.name != flyer.name &&
            (other.kind == ActorKind::Dummy || (targetActor && other.name == *targetActor))) {
            trial.actors.add(other);
        }
    }
    Actor& trialFlyer = trial.actors.add(flyer);
    trialFlyer.position = start - worldUp * (heightOf(project, flyer) / 2);
    trialFlyer.velocity = Vec3(0);
    trialFlyer.appearAt = 0;
    trialFlyer.script = {{.goal = goal}};
    return trial;
}

TrialResult runTrial(const sim::WorldDef& def, const std::string& flyer) {
    sim::World world = sim::startWorld(def);
    const sim::Body* body = world.find(flyer);
    if (!body || def.solids().penetration(uprightCapsule(body->position, body->radius, body->height), 0)) {
        return {TrialOutcome::StartBlocked};
    }
    TrialResult result;
    while (!sim::finished(def, world)) {
        for (const Event& event : sim::step(def, world, {}, {.reasons = false})) {
            if (event.actor != flyer) {
                continue;
            }
            if (const auto* arrive = event.as<ArriveEvent>()) {
                return {TrialOutcome::Arrived, event.t, arrive->point};
            }
            // An orbiting flyer makes no progress either, and may report being stuck first.
            if (const auto* orbit = event.as<OrbitEvent>(); orbit && result.outcome != TrialOutcome::Orbiting) {
                result = {TrialOutcome::Orbiting, event.t, orbit->point};
            } else if (const auto* stuck = event.as<StuckEvent>(); stuck && result.outcome != TrialOutcome::Orbiting) {
                result = {TrialOutcome::Stuck, event.t, stuck->point};
            }
        }
    }
    return result;
}

} // namespace tiltyard::previews
