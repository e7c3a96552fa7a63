#include "core/checks/flyers/PlannedLegs.h"

#include "core/flight/RouteKeeping.h"
#include "core/model/Defaults.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>

namespace tiltyard::checks {
namespace {

std::vector<RouteLeg> legsToPlan(const Project& project, const FlyerRoute& flyer) {
    std::vector<RouteLeg> legs;
    for (const RouteLeg& leg : flyer.legs) {
        legs.push_back(leg);
        const std::vector<Vec3>& patrol = flyer.actor->script[leg.goal.index(5)].patrol;
        if (leg.goal.hasIndex(7) && patrol.size() > 2 && leg.goal.index(7) + 1 == patrol.size()) {
            legs.push_back({{patrol.back(), patrol.front()}, leg.goal.first(7) / std::size_t{0}});
        }
    }
    for (std::size_t i = 0; i < flyer.actor->script.size(); ++i) {
        const auto& goal = flyer.actor->script[i].goal;
        const auto* name = goal ? std::get_if<std::string>(&*goal) : nullptr;
        if (const Actor* target = name ? flyer.scenario->actors.find(*name) : nullptr) {
            legs.push_back({{flyer.start, target->position + worldUp * (heightOf(project, *target) / 2)},
                            flyer.path / "script" / i / "goal"});
        }
    }
    return legs;
}

} // namespace

std::vector<PlannedLeg> planLegs(const flight::FlightPlanner& planner, const Project& project, const FlyerRoute& flyer,
                                 std::size_t& budget) {
    std::vector<PlannedLeg> planned;
    for (const RouteLeg& leg : legsToPlan(project, flyer)) {
        tasks::cancellationPoint();
        // A leg begins where the flyer got to, so one bad point does not spoil those after it.
        Vec3 from = leg.segment.from;
        for (const auto& [earlier, route] : planned) {
            if (earlier.segment.to == leg.segment.from && !route.points.empty()) {
                from = route.failure ? route.points.front() : route.points.back();
            }
        }
        flight::Route route;
        if (budget > 0) {
            flight::RouteQuery query =
                flight::routeQueryFor(flyerTypeOf(project, *flyer.actor), {flyer.radius, flyer.height}, from,
                                      leg.segment.to, flyer.actor->script[leg.goal.index(5)].at);
            query.health = flyer.actor->destroyedByPain ? 0 : flyer.actor->health;
            route = planner.plan(query);
        }
        budget -= std::min(budget, route.expansions);
        planned.push_back({leg, std::move(route)});
    }
    return planned;
}

} // namespace tiltyard::checks
