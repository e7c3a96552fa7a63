#include "core/checks/flyers/FlyerRoutes.h"

#include "core/model/Defaults.h"

#include <algorithm>
#include <numeric>

namespace tiltyard::checks {
namespace {

void addLegs(FlyerRoute& route) {
    const std::vector<ScriptStep>& script = route.actor->script;
    std::vector<std::size_t> order(script.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return script[a].at < script[b].at; });
    Vec3 position = route.start;
    for (const std::size_t index : order) {
        const ScriptStep& step = script[index];
        const Path path = route.path / "script" / index;
        position = step.teleport ? *step.teleport + worldUp * (route.height / 2) : position;
        if (const Vec3* goal = step.goal ? std::get_if<Vec3>(&*step.goal) : nullptr) {
            route.legs.push_back({{std::exchange(position, *goal), *goal}, path / "goal"});
        }
        for (std::size_t i = 0; i < step.patrol.size(); ++i) {
            route.legs.push_back({{std::exchange(position, step.patrol[i]), step.patrol[i]}, path / "patrol" / i});
        }
    }
}

} // namespace

std::vector<FlyerRoute> flyerRoutes(const Project& project) {
    std::vector<FlyerRoute> routes;
    for (std::size_t s = 0; s < project.scenarios.size(); ++s) {
        const Scenario& scenario = project.scenarios[s];
        for (std::size_t a = 0; a < scenario.actors.size(); ++a) {
            if (const Actor& actor = scenario.actors[a]; actor.kind == ActorKind::Flyer) {
                const double height = heightOf(project, actor);
                addLegs(routes.emplace_back(FlyerRoute{&scenario, &actor, Path("scenarios") / s / "actors" / a,
                                                       radiusOf(project, actor), height,
                                                       actor.position + worldUp * (height / 2)}));
            }
        }
    }
    return routes;
}

std::optional<std::size_t> stepThatOverridesPatrol(const std::vector<ScriptStep>& script, std::size_t index) {
    for (std::size_t i = index; i < script.size(); ++i) {
        if (script[i].at == script[index].at && (script[i].goal || script[i].flee)) {
            return i;
        }
    }
    return std::nullopt;
}

Project withFixedSolids(Project project) {
    for (std::size_t i = project.solids.size(); i-- > 0;) {
        if (!project.solids[i].mover.empty()) {
            project.solids.erase(i);
        }
    }
    return project;
}

} // namespace tiltyard::checks
