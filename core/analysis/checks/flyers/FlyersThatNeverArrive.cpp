#include "core/analysis/checks/flyers/FlyerChecks.h"
#include "core/analysis/checks/flyers/Routes.h"
#include "core/analysis/flyers/Trial.h"
#include "core/model/Defaults.h"
#include "core/sim/Stage.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

Fix settingTypeField(std::size_t type, double FlyerType::*field, double value) {
    return {say(TY_TEXT("Flight", "Set it to %1"), value),
            [=](Project& edited) { edited.flyers.edit(type).*field = value; }};
}

/// Returns whether the type has such a value.
bool addHopelessValues(std::vector<Problem>& problems, const FlyerType& type, std::size_t index) {
    const std::size_t before = problems.size();
    const auto needs = [&](double FlyerType::*field, std::string_view key, Text sentence) {
        if (type.*field <= 0) {
            problems.push_back({Severity::Warning, say(sentence, type.name), Path("flyers") / index / key,
                                settingTypeField(index, field, FlyerType{}.*field)});
        }
    };
    needs(&FlyerType::speedLimit, "speedLimit",
          TY_TEXT("Flight", "With a speed limit of 0, %1 never moves and so never arrives. Raise it."));
    needs(&FlyerType::acceleration, "acceleration",
          TY_TEXT("Flight", "With an acceleration of 0, %1 never moves and so never arrives. Raise it."));
    needs(&FlyerType::turnRate, "turnRate",
          TY_TEXT("Flight",
                  "With a turn rate of 0, %1 never arrives at a goal that it does not start facing. Raise it."));
    needs(&FlyerType::arriveDistance, "arriveDistance",
          TY_TEXT("Flight", "With an arrive distance of 0, %1 never arrives unless it hits the very point. Raise it."));
    return problems.size() > before;
}

void addUntouchableQuarries(std::vector<Problem>& problems, const Project& project, const FlyerRoute& route) {
    for (std::size_t i = 0; i < route.actor->script.size(); ++i) {
        const auto& goal = route.actor->script[i].goal;
        const auto* name = goal ? std::get_if<std::string>(&*goal) : nullptr;
        const Actor* quarry = name && *name != route.actor->name ? route.scenario->actors.find(*name) : nullptr;
        if (!quarry || (!isPawn(quarry->kind) && quarry->kind != ActorKind::Prop)) {
            continue;
        }
        const double touching = route.radius + radiusOf(project, *quarry);
        if (const double arrive = flyerTypeOf(project, *route.actor).arriveDistance; arrive <= touching) {
            Problem& problem = problems.emplace_back(
                Problem{Severity::Warning,
                        say(TY_TEXT("Flight", "%1 never arrives at %2: their bodies touch %3 m apart, and its arrive "
                                              "distance is %4 m. Raise that."),
                            route.actor->name, *name, touching, arrive),
                        route.path / "script" / i / "goal"});
            if (const auto type = project.flyers.indexOf(route.actor->flyer)) {
                problem.fix = settingTypeField(*type, &FlyerType::arriveDistance, std::ceil(touching * 12.5) / 10);
                problem.fix->label = say(TY_TEXT("Flight", "Raise the arrive distance"));
            }
        }
    }
}

} // namespace

std::vector<Problem> findFlyersThatNeverArrive(const Project& project, const ModelSet& models) {
    std::vector<Problem> problems;
    std::vector<bool> hopeless;
    for (std::size_t i = 0; i < project.flyers.size(); ++i) {
        hopeless.push_back(addHopelessValues(problems, project.flyers[i], i));
    }
    Project openAir{.settings = project.settings, .flyers = project.flyers};
    openAir.settings.tickRate = 10;
    int trials = 0;
    for (const FlyerRoute& route : flyerRoutes(project)) {
        if (const auto type = project.flyers.indexOf(route.actor->flyer); type && hopeless[*type]) {
            continue;
        }
        addUntouchableQuarries(problems, project, route);
        if (route.legs.empty() || ++trials > mostTrialsOfACheck) {
            continue;
        }
        const RouteLeg& leg = route.legs.front();
        const double seconds =
            std::min(30 + 3 * leg.way.length() / flyerTypeOf(project, *route.actor).speedLimit, 120.0);
        const Scenario trial = trialScenario(openAir, {}, *route.actor, leg.way.from, leg.way.to, seconds);
        const TrialEnd end = runTrial(Stage(openAir, models, trial), route.actor->name).end;
        if (end == TrialEnd::Circles || end == TrialEnd::Sticks) {
            problems.push_back(
                {Severity::Warning,
                 say(end == TrialEnd::Circles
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

} // namespace tiltyard
