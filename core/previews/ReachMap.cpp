#include "core/previews/ReachMap.h"

#include "core/flight/RouteKeeping.h"
#include "core/flight/planning/Smoothing.h"
#include "core/model/Defaults.h"
#include "core/previews/LevelInterior.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::previews {
namespace {

/// A wide margin around the start and the goal, clamped to the level's bounds.
Bounds reachRegion(const Bounds& level, const Vec3& start, const Vec3& goal) {
    const Bounds route = Bounds::between(start, goal);
    Bounds region = route.grown(std::max(10.0, glm::distance(start, goal) / 2));
    if (!level.empty()) {
        region = {glm::max(region.low, level.low), glm::min(region.high, level.high)};
    }
    region.include(route.grown(2));
    return region;
}

/// Enough time for a flyer that plans to fly its route, which may be far longer than the map is wide.
double secondsForRoute(const sim::WorldDef& def, const Actor& flyer, const Vec3& start, const Vec3& goal) {
    if (def.settings().flightRule != FlightRule::Planned) {
        return 0;
    }
    const FlyerType& type = flyerTypeOf(def.project(), flyer);
    const flight::Route route = def.flightPlanner().plan(
        flight::routeQueryFor(type, {radiusOf(def.project(), flyer), heightOf(def.project(), flyer)}, start, goal, 0));
    const auto corners = static_cast<double>(route.points.size());
    return std::ceil(std::min(12 + corners + 3 * flight::lengthOf(route.points) / (type.speedLimit + 0.1), 600.0));
}

} // namespace

std::size_t ReachMap::count(TrialOutcome outcome) const {
    return static_cast<std::size_t>(std::count_if(
        cells.begin(), cells.end(), [outcome](const ReachCell& cell) { return cell.result.outcome == outcome; }));
}

double ReachMap::maxArrivalTime() const {
    double maxTime = 0;
    for (const ReachCell& cell : cells) {
        maxTime = cell.result.outcome == TrialOutcome::Arrived ? std::max(maxTime, cell.result.t) : maxTime;
    }
    return maxTime;
}

Result<ReachMap> computeReachMap(const sim::WorldDef& def, const std::string& flyer, std::size_t startsAcross,
                                 const std::function<bool(double)>& onProgress) {
    const Project& project = def.project();
    const Actor* actor = def.scenario().actors.find(flyer);
    const auto goal = actor && actor->kind == ActorKind::Flyer ? firstGoalOf(*actor) : std::nullopt;
    const auto* name = goal ? std::get_if<std::string>(&*goal) : nullptr;
    const Actor* targetActor = name ? def.scenario().actors.find(*name) : nullptr;
    if (!goal || (name && !targetActor)) {
        return Error{
            {}, {}, say(TY_TEXT("Flight", "%1 has no goal to reach. Add a step with a goal to its script."), flyer)};
    }
    const auto centreOf = [&](const Actor& body) { return body.position + worldUp * (heightOf(project, body) / 2); };
    ReachMap map{flyer, *goal, targetActor ? centreOf(*targetActor) : std::get<Vec3>(*goal)};
    const Vec3 start = centreOf(*actor);
    const Bounds region = reachRegion(def.solids().bounds(), start, map.goalPoint);
    const Vec3 size = region.size();
    map.spacing = std::max(size.x, size.z) / static_cast<double>(std::max<std::size_t>(startsAcross, 1));
    map.seconds = std::ceil(
        std::min(12 + 3 * glm::length(horizontal(size)) / (flyerTypeOf(project, *actor).speedLimit + 0.1), 120.0));
    const double columns = std::max(std::round(size.x / map.spacing), 1.0);
    const double rows = std::max(std::round(size.z / map.spacing), 1.0);
    map.columns = static_cast<std::size_t>(columns);
    const Vec3 first =
        horizontal(region.centre()) + worldUp * start.y - Vec3(columns - 1, 0, rows - 1) * (map.spacing / 2);
    LevelInterior interior(def.solids(), start);
    const std::size_t total = map.columns * static_cast<std::size_t>(rows);
    for (std::size_t i = 0;
         i < total && (!onProgress || onProgress(static_cast<double>(i) / static_cast<double>(total))); ++i) {
        const std::size_t row = i / map.columns;
        const Vec3 position = first + Vec3(i % map.columns, 0, row) * map.spacing;
        if (!interior.contains(position)) {
            map.cells.push_back({position, {TrialOutcome::Outside}});
            continue;
        }
        map.seconds = std::max(map.seconds, secondsForRoute(def, *actor, position, map.goalPoint));
        const sim::WorldDef trial(project, def.models(),
                                  trialScenario(project, def.scenario(), *actor, position, *goal, map.seconds), &def);
        map.cells.push_back({position, runTrial(trial, flyer)});
    }
    return map;
}

} // namespace tiltyard::previews
