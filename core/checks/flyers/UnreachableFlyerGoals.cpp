#include "core/checks/flyers/FlyerChecks.h"
#include "core/checks/flyers/PlannedLegs.h"
#include "core/flight/RouteReasons.h"
#include "core/sim/WorldDef.h"

#include <set>

namespace tiltyard::checks {
namespace {

/// Cells expanded in one run of the check.
constexpr std::size_t maxExpansionsPerCheck = 1'000'000;

/// `flyer-in-solid` reports a start or a goal in a solid and, unless flyers plan, `flyer-too-big` reports a gap.
bool isForAnotherCheck(const sim::WorldDef& level, FlightRule rule, const PlannedLeg& planned) {
    const flight::NoRoute& failure = *planned.route.failure;
    const Vec3& goal = planned.leg.segment.to;
    return failure.cause == flight::NoRouteCause::StartBlocked ||
           level.flightPlanner().fixedSolids().penetration({{goal, goal}, 0}, 0) ||
           (rule != FlightRule::Planned && (failure.needed > 0 || failure.cause == flight::NoRouteCause::GapTooSmall));
}

} // namespace

std::vector<Problem> findUnreachableFlyerGoals(const Project& project, const ModelSet& models) {
    const std::vector<FlyerRoute> flyers = flyerRoutes(project);
    if (flyers.empty()) {
        return {};
    }
    Project bare{.movers = project.movers, .solids = project.solids};
    if (project.settings.flightRule == FlightRule::Planned) {
        bare.volumes = project.volumes; // Under the other rules a flyer flies into pain.
    }
    const sim::WorldDef level(bare, models, {});
    std::vector<Problem> problems;
    std::set<Path> reported;
    std::size_t budget = maxExpansionsPerCheck;
    for (const FlyerRoute& flyer : flyers) {
        for (const PlannedLeg& planned : planLegs(level.flightPlanner(), project, flyer, budget)) {
            if (planned.route.points.empty()) {
                problems.push_back({Severity::Warning,
                                    say(TY_TEXT("Flight", "The flyers' routes take too long to check, so this goal and "
                                                          "those after it were not. Play the scenario to try them.")),
                                    planned.leg.goal});
                return problems;
            }
            const std::optional<flight::NoRoute>& failure = planned.route.failure;
            if (!failure || isForAnotherCheck(level, project.settings.flightRule, planned)) {
                continue;
            }
            const bool atStart =
                failure->cause == flight::NoRouteCause::StartEnclosed && planned.route.points.front() == flyer.start;
            if (const Path path = atStart ? flyer.path / "position" : planned.leg.goal; reported.insert(path).second) {
                const std::string& name = flyer.actor->name;
                const Message cause = flight::describeNoRoute(*failure, name);
                problems.push_back(
                    {Severity::Warning,
                     atStart            ? say(TY_TEXT("Routes", "%1 cannot be routed from its start: %2."), name, cause)
                     : path.hasIndex(7) ? say(TY_TEXT("Routes", "%1 cannot reach patrol point %2: %3."), name,
                                              static_cast<double>(path.index(7) + 1), cause)
                                        : say(TY_TEXT("Routes", "%1 cannot reach its goal: %2."), name, cause),
                     path});
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
