#include "core/checks/flyers/FlyerChecks.h"
#include "core/checks/flyers/FlyerRoutes.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::checks {
namespace {

/// An offset in whole centimetres that moves the body out of the solids, if pushing it out finds one.
std::optional<Vec3> depenetrationOffset(const solids::SolidSet& solids, const Capsule& body, double time) {
    const Vec3 move = glm::round(solids.depenetrate({body.axis, body.radius + 0.02}, time) * 100.0) / 100.0;
    return solids.penetration(body.moved(move), time) ? std::nullopt : std::optional(move);
}

Actor& actorToEdit(Project& project, const Path& path) {
    return project.scenarios.edit(path.index(1)).actors.edit(path.index(3));
}

} // namespace

std::vector<Problem> findFlyerPointsInSolids(const Project& project, const ModelSet& models) {
    const std::vector<FlyerRoute> routes = flyerRoutes(project);
    if (routes.empty()) {
        return {};
    }
    const solids::SolidSet all(project, models);
    const solids::SolidSet fixed(withFixedSolids(project), models, &all);
    std::vector<Problem> problems;
    for (const FlyerRoute& route : routes) {
        const Capsule body = route.bodyAt(route.start);
        if (const auto penetration = all.penetration({body.axis, body.radius * 0.99}, route.actor->appearAt)) {
            Problem& problem = problems.emplace_back(
                Problem{Severity::Warning,
                        say(TY_TEXT("Flight", "%1 starts %2 m inside %3, and will be pushed out. Move it clear."),
                            route.actor->name, route.radius - penetration->distance, penetration->solid->name),
                        route.path / "position"});
            if (const auto move = depenetrationOffset(all, body, route.actor->appearAt)) {
                problem.fix =
                    Fix{say(TY_TEXT("Flight", "Move the flyer clear")),
                        [path = route.path, by = *move](Project& edited) { actorToEdit(edited, path).position += by; }};
            }
        }
        for (const RouteLeg& leg : route.legs) {
            const auto penetration = fixed.penetration({{leg.segment.to, leg.segment.to}, 0}, 0);
            if (!penetration) {
                continue;
            }
            Problem& problem = problems.emplace_back(
                Problem{Severity::Warning,
                        say(TY_TEXT("Flight", "The goal of %1 is inside %2, where it cannot fly. Move the goal clear."),
                            route.actor->name, penetration->solid->name),
                        leg.goal});
            if (const auto move = depenetrationOffset(fixed, route.bodyAt(leg.segment.to), 0)) {
                problem.fix =
                    Fix{say(TY_TEXT("Flight", "Move the goal clear")), [path = leg.goal, by = *move](Project& edited) {
                            ScriptStep& step = actorToEdit(edited, path).script[path.index(5)];
                            (path.hasIndex(7) ? step.patrol[path.index(7)] : std::get<Vec3>(*step.goal)) += by;
                        }};
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
