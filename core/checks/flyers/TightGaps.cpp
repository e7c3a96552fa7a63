#include "core/checks/flyers/FlyerChecks.h"
#include "core/checks/flyers/FlyerRoutes.h"
#include "core/model/Defaults.h"
#include "core/previews/FlightTrial.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::checks {
namespace {

/// Whether the body fits anywhere that still has `point` within its outline, seen along `direction`.
bool fitsNear(const solids::SolidSet& solids, const FlyerRoute& route, const Vec3& point, const Vec3& direction) {
    const Vec3 side = normalisedOr(glm::cross(worldUp, direction), {1, 0, 0});
    const Vec3 up = glm::cross(direction, side);
    for (int across = -4; across <= 4; ++across) {
        for (int above = -4; above <= 4; ++above) {
            const Capsule body =
                route.bodyAt(point + side * (across * route.radius / 3) + up * (above * route.height / 6));
            const Vec3 push = solids.depenetrate(body, 0);
            if (std::abs(glm::dot(push, direction)) < 0.01 && glm::length(push) < route.radius &&
                !solids.penetration(body.moved(push), 0) && !solids.blocks({point, body.centre() + push}, 0)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether a leg runs through an opening that is too small, just after the body would first touch something.
bool runsThroughTightGap(const solids::SolidSet& solids, const FlyerRoute& route, const Segment& segment,
                         const Impact& hit, double arrive) {
    if (solids.blocks(segment, 0)) {
        return false;
    }
    const Vec3 direction = normalisedOr(segment.span(), worldUp);
    for (int step = 1; step <= 8; ++step) {
        const double along = hit.fraction * segment.length() + step * route.radius / 2;
        if (along < segment.length() - arrive &&
            !fitsNear(solids, route, segment.from + direction * along, direction)) {
            return true;
        }
    }
    return false;
}

previews::TrialOutcome outcomeAtScale(const sim::WorldDef& level, const FlyerRoute& route, const Segment& segment,
                                      double scale) {
    Actor actor = *route.actor;
    actor.radius = route.radius * scale;
    actor.height = route.height * scale;
    const Scenario trial = previews::trialScenario(level.project(), {}, actor, segment.from, segment.to, 30);
    return previews::runTrial(sim::WorldDef(level.project(), level.models(), trial, &level), actor.name).outcome;
}

} // namespace

std::vector<Problem> findTightGaps(const Project& project, const ModelSet& models) {
    const std::vector<FlyerRoute> routes = flyerRoutes(project);
    // A flyer that plans takes another way if there is one, and `flyer-no-route` reports it if not.
    if (routes.empty() || project.settings.flightRule == FlightRule::Planned) {
        return {};
    }
    Project staticProject = withFixedSolids(project);
    staticProject.settings.flightRule = FlightRule::LookAhead;
    staticProject.settings.tickRate = 10;
    staticProject.volumes = {};
    const sim::WorldDef level(staticProject, models, {});
    std::vector<Problem> problems;
    int trials = 0;
    for (const FlyerRoute& route : routes) {
        for (const RouteLeg& leg : route.legs) {
            const auto hit = level.solids().sweep(route.bodyAt(leg.segment.from), leg.segment.span(), 0);
            if (!hit || level.solids().penetration({{leg.segment.to, leg.segment.to}, 0}, 0)) {
                continue;
            }
            if (runsThroughTightGap(level.solids(), route, leg.segment, *hit,
                                    flyerTypeOf(project, *route.actor).arriveDistance)) {
                problems.push_back({Severity::Warning,
                                    say(TY_TEXT("Flight", "%1 is %2 m wide and %3 m tall, too big for the gap beside "
                                                          "%4 on its straight way to this goal. "
                                                          "Widen the gap or make the flyer smaller."),
                                        route.actor->name, 2 * route.radius, route.height, hit->solid->name),
                                    leg.goal});
            } else if (++trials <= maxTrialsPerCheck) {
                const previews::TrialOutcome outcome = outcomeAtScale(level, route, leg.segment, 1);
                if ((outcome == previews::TrialOutcome::Stuck || outcome == previews::TrialOutcome::Orbiting) &&
                    (outcomeAtScale(level, route, leg.segment, 0.5) == previews::TrialOutcome::Arrived ||
                     outcomeAtScale(level, route, leg.segment, 0.15) == previews::TrialOutcome::Arrived)) {
                    problems.push_back({Severity::Warning,
                                        say(TY_TEXT("Flight", "%1 is %2 m wide and %3 m tall, too big for the gaps "
                                                              "that take a smaller flyer past %4 to this goal. "
                                                              "Widen one or make the flyer smaller."),
                                            route.actor->name, 2 * route.radius, route.height, hit->solid->name),
                                        leg.goal});
                }
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
