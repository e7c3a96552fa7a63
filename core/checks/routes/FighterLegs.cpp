#include "core/checks/routes/FighterLegs.h"

#include "core/model/Defaults.h"
#include "core/navigation/Barriers.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/RoutePlanner.h"
#include "core/sim/routes/Orders.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>
#include <numeric>

namespace tiltyard::checks {

navigation::RouteRequest requestFromStart(const navigation::NavMeshSet& level, const Project& project,
                                          const Actor& fighter) {
    const sim::ActorDef def{.actor = fighter,
                            .radius = radiusOf(project, fighter),
                            .height = heightOf(project, fighter),
                            .locomotion = locomotionOf(project, fighter)};
    const Vec3 clear =
        fighter.position +
        level.solids().depenetrate(uprightCapsule(fighter.position, def.radius, def.height), fighter.appearAt);
    const Vec3 start = navigation::restingPlace(level, clear, def.height, fighter.appearAt);
    navigation::RouteRequest request = sim::routeRequestOf(def, start, start);
    request.t = fighter.appearAt;
    return request;
}

std::vector<FighterLeg> planFighterLegs(const navigation::NavMeshSet& level, const Project& project,
                                        const Actor& fighter) {
    std::vector<FighterLeg> legs;
    if (!sim::isGivenOrders(fighter) || !level.hasSource()) {
        return legs;
    }
    navigation::RouteRequest request = requestFromStart(level, project, fighter);
    const auto addLeg = [&](const Path& point, const Vec3& to) {
        tasks::cancellationPoint();
        request.to = to;
        FighterLeg& leg = legs.emplace_back(FighterLeg{point, to, navigation::findRoute(level, request)});
        if (leg.route.complete) {
            request.from = leg.route.corners.back().position;
        } else {
            leg.barrier = navigation::findBarrier(level, request, leg.route);
            navigation::RouteRequest upToIt = request;
            upToIt.to = leg.barrier->place;
            upToIt.reach = upToIt.rise = request.agent.height;
            leg.route.corners = navigation::findRouteOnMesh(level, upToIt).corners;
        }
    };
    std::vector<std::size_t> inOrder(fighter.script.size());
    std::iota(inOrder.begin(), inOrder.end(), 0);
    std::ranges::stable_sort(inOrder, {}, [&](std::size_t index) { return fighter.script[index].at; });
    for (const std::size_t index : inOrder) {
        const ScriptStep& step = fighter.script[index];
        const Path path = Path("script") / index;
        request.t = std::max(step.at, fighter.appearAt);
        if (step.teleport) {
            request.from = navigation::restingPlace(level, *step.teleport, request.agent.height, request.t);
        }
        if (step.goal) {
            if (const auto* point = std::get_if<Vec3>(&*step.goal)) {
                addLeg(path / "goal", *point);
            }
            continue;
        }
        const std::size_t first = legs.size();
        for (std::size_t i = 0; i < step.patrol.size(); ++i) {
            addLeg(path / "patrol" / i, step.patrol[i]);
        }
        if (step.patrol.size() > 1 && legs[first].route.complete) {
            addLeg(path / "patrol" / std::size_t{0}, step.patrol[0]);
        }
    }
    return legs;
}

} // namespace tiltyard::checks
