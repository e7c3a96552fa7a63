#include "core/checks/flyers/FlyerChecks.h"
#include "core/checks/flyers/FlyerRoutes.h"
#include "core/model/Defaults.h"
#include "core/previews/FlightTrial.h"
#include "core/sim/WorldDef.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::checks {
namespace {

Fix setTypeFieldFix(std::size_t type, double FlyerType::*field, double value) {
    return {say(TY_TEXT("Flight", "Set it to %1"), value),
            [=](Project& edited) { edited.flyers.edit(type).*field = value; }};
}

/// Adds a problem for each parameter whose value of 0 prevents arrival. Returns whether there was one.
bool checkZeroParameters(std::vector<Problem>& problems, const FlyerType& type, std::size_t index) {
    const std::size_t before = problems.size();
    const auto requirePositive = [&](double FlyerType::*field, std::string_view key, Text sentence) {
        if (type.*field <= 0) {
            problems.push_back({Severity::Warning, say(sentence, type.name), Path("flyers") / index / key,
                                setTypeFieldFix(index, field, FlyerType{}.*field)});
        }
    };
    requirePositive(&FlyerType::speedLimit, "speedLimit",
                    TY_TEXT("Flight", "With a speed limit of 0, %1 never moves and so never arrives. Raise it."));
    requirePositive(&FlyerType::acceleration, "acceleration",
                    TY_TEXT("Flight", "With an acceleration of 0, %1 never moves and so never arrives. Raise it."));
    requirePositive(
        &FlyerType::turnRate, "turnRate",
        TY_TEXT("Flight",
                "With a turn rate of 0, %1 never arrives at a goal that it does not start facing. Raise it."));
    requirePositive(
        &FlyerType::arriveDistance, "arriveDistance",
        TY_TEXT("Flight",
                "With an arrive distance of 0, %1 never arrives unless it passes exactly through the goal. Raise it."));
    return problems.size() > before;
}

void checkUnreachableTargets(std::vector<Problem>& problems, const Project& project, const FlyerRoute& route) {
    for (std::size_t i = 0; i < route.actor->script.size(); ++i) {
        const auto& goal = route.actor->script[i].goal;
        const auto* name = goal ? std::get_if<std::string>(&*goal) : nullptr;
        const Actor* targetActor = name && *name != route.actor->name ? route.scenario->actors.find(*name) : nullptr;
        if (!targetActor || (!isPawn(targetActor->kind) && targetActor->kind != ActorKind::Prop)) {
            continue;
        }
        const double contactDistance = route.radius + radiusOf(project, *targetActor);
        if (const double arrive = flyerTypeOf(project, *route.actor).arriveDistance; arrive <= contactDistance) {
            Problem& problem = problems.emplace_back(
                Problem{Severity::Warning,
                        say(TY_TEXT("Flight", "%1 never arrives at %2: their bodies touch %3 m apart, and its arrive "
                                              "distance is %4 m. Raise that."),
                            route.actor->name, *name, contactDistance, arrive),
                        route.path / "script" / i / "goal"});
            if (const auto type = project.flyers.indexOf(route.actor->flyer)) {
                problem.fix =
                    setTypeFieldFix(*type, &FlyerType::arriveDistance, std::ceil(contactDistance * 12.5) / 10);
                problem.fix->label = say(TY_TEXT("Flight", "Raise the arrive distance"));
            }
        }
    }
}

} // namespace

std::vector<Problem> findFlyersThatNeverArrive(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    std::vector<bool> hasZeroParameter;
    for (std::size_t i = 0; i < project.flyers.size(); ++i) {
        hasZeroParameter.push_back(checkZeroParameters(problems, project.flyers[i], i));
    }
    Project openAir{.settings = project.settings, .flyers = project.flyers};
    openAir.settings.tickRate = 10;
    int trials = 0;
    for (const FlyerRoute& route : flyerRoutes(project)) {
        if (const auto type = project.flyers.indexOf(route.actor->flyer); type && hasZeroParameter[*type]) {
            continue;
        }
        checkUnreachableTargets(problems, project, route);
        if (route.legs.empty() || ++trials > maxTrialsPerCheck) {
            continue;
        }
        const RouteLeg& leg = route.legs.front();
        const double seconds =
            std::min(30 + 3 * leg.segment.length() / flyerTypeOf(project, *route.actor).speedLimit, 120.0);
        const Scenario trial =
            previews::trialScenario(openAir, {}, *route.actor, leg.segment.from, leg.segment.to, seconds);
        const previews::TrialOutcome outcome =
            previews::runTrial(sim::WorldDef(openAir, models, trial), route.actor->name).outcome;
        if (outcome == previews::TrialOutcome::Orbiting || outcome == previews::TrialOutcome::Stuck) {
            problems.push_back(
                {Severity::Warning,
                 say(outcome == previews::TrialOutcome::Orbiting
                         ? TY_TEXT("Flight", "%1 circles this goal and never arrives, even in open air. Raise its "
                                             "wrong-direction braking, turn rate or arrive distance.")
                         : TY_TEXT("Flight", "%1 never arrives at this goal, even in open air. Raise its pitch limit, "
                                             "deceleration or arrive distance."),
                     route.actor->name),
                 leg.goal});
        }
    }
    return problems;
}

} // namespace tiltyard::checks
