#include "core/analysis/checks/flyers/FlyerChecks.h"
#include "core/analysis/checks/flyers/Routes.h"
#include "core/analysis/flyers/Trial.h"
#include "core/model/Defaults.h"
#include "core/sim/Stage.h"
#include "core/solids/SolidSet.h"

namespace tiltyard {
namespace {

/// Whether the body fits anywhere that still has `point` within its outline, seen along `direction`.
bool fitsAbout(const SolidSet& solids, const FlyerRoute& route, const Vec3& point, const Vec3& direction) {
    const Vec3 side = directionOr(glm::cross(worldUp, direction), {1, 0, 0});
    const Vec3 up = glm::cross(direction, side);
    for (int across = -4; across <= 4; ++across) {
        for (int above = -4; above <= 4; ++above) {
            const Capsule body =
                route.bodyAt(point + side * (across * route.radius / 3) + up * (above * route.height / 6));
            const Vec3 push = solids.pushOut(body, 0);
            if (std::abs(glm::dot(push, direction)) < 0.01 && glm::length(push) < route.radius &&
                !solids.overlap(body.moved(push), 0) && !solids.blocks({point, body.centre() + push}, 0)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether a leg runs through an opening that is too small, just after the body would first touch something.
bool runsThroughTightGap(const SolidSet& solids, const FlyerRoute& route, const Segment& way, const Impact& touch,
                         double arrive) {
    if (solids.blocks(way, 0)) {
        return false;
    }
    const Vec3 direction = directionOr(way.span(), worldUp);
    for (int step = 1; step <= 8; ++step) {
        const double along = touch.fraction * way.length() + step * route.radius / 2;
        if (along < way.length() - arrive && !fitsAbout(solids, route, way.from + direction * along, direction)) {
            return true;
        }
    }
    return false;
}

TrialEnd endAtSize(const Stage& level, const FlyerRoute& route, const Segment& way, double share) {
    Actor actor = *route.actor;
    actor.radius = route.radius * share;
    actor.height = route.height * share;
    const Scenario trial = trialScenario(level.project(), {}, actor, way.from, way.to, 30);
    return runTrial(Stage(level.project(), level.models(), trial, &level), actor.name).end;
}

} // namespace

std::vector<Problem> findTightGaps(const Project& project, const ModelSet& models) {
    const std::vector<FlyerRoute> routes = flyerRoutes(project);
    if (routes.empty()) {
        return {};
    }
    Project still = withFixedSolids(project);
    still.settings.flightRule = FlightRule::LookAhead;
    still.settings.tickRate = 10;
    still.volumes = {};
    const Stage level(still, models, {});
    std::vector<Problem> problems;
    int trials = 0;
    for (const FlyerRoute& route : routes) {
        for (const RouteLeg& leg : route.legs) {
            const auto touch = level.solids().sweep(route.bodyAt(leg.way.from), leg.way.span(), 0);
            if (!touch || level.solids().overlap({{leg.way.to, leg.way.to}, 0}, 0)) {
                continue;
            }
            if (runsThroughTightGap(level.solids(), route, leg.way, *touch,
                                    flyerTypeOf(project, *route.actor).arriveDistance)) {
                problems.push_back({Severity::Warning,
                                    say(TY_TEXT("Flight", "%1 is %2 m wide and %3 m tall, too big for the gap beside "
                                                          "%4 on its straight way to this goal. "
                                                          "Widen the gap or make the flyer smaller."),
                                        route.actor->name, 2 * route.radius, route.height, touch->solid->name),
                                    leg.goal});
            } else if (++trials <= mostTrialsOfACheck) {
                const TrialEnd end = endAtSize(level, route, leg.way, 1);
                if ((end == TrialEnd::Sticks || end == TrialEnd::Circles) &&
                    (endAtSize(level, route, leg.way, 0.5) == TrialEnd::Arrives ||
                     endAtSize(level, route, leg.way, 0.15) == TrialEnd::Arrives)) {
                    problems.push_back({Severity::Warning,
                                        say(TY_TEXT("Flight", "%1 is %2 m wide and %3 m tall, too big for the gaps "
                                                              "that take a smaller flyer past %4 to this goal. "
                                                              "Widen one or make the flyer smaller."),
                                            route.actor->name, 2 * route.radius, route.height, touch->solid->name),
                                        leg.goal});
                }
            }
        }
    }
    return problems;
}

} // namespace tiltyard
