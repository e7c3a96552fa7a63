#include "core/sim/routes/RouteSystem.h"

#include "core/events/StuckReasons.h"
#include "core/navigation/Barriers.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/Planar.h"
#include "core/navigation/RoutePlanner.h"
#include "core/sim/routes/Avoidance.h"
#include "core/sim/routes/Orders.h"
#include "core/sim/routes/StuckReports.h"
#include "core/sim/routes/Swimming.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::sim {
namespace {

// In seconds.
constexpr double retryInterval = 2;     ///< Where there was no route.
constexpr double progressTimeout = 0.8; ///< With no progress for this long, it plans again.

// How often it plans again in one place before it is stuck. Others that are on their way get longer to make room.
constexpr int maxRetries = 4;
constexpr int maxRetriesInAQueue = 25;

/// One fighter in one tick.
class RouteFollower {
public:
    RouteFollower(const Tick& tick, const Crowd& crowd, Body& body)
        : tick_(tick), level_(tick.worldDef.navMeshes()), crowd_(crowd), body_(body), route_(*body.route),
          t_(std::max(tick.snapToStart(route_.nextSteerAt), body.appearedAt)) {}

    std::optional<ScriptStep> run() {
        const bool due = t_ < tick_.to - tickTolerance;
        updatePurpose();
        if (!due && route_.corners.empty()) {
            return std::nullopt;
        }
        std::optional<Destination> destination = currentDestination();
        if (destination && route_.purpose == RoutePurpose::Order && checkArrival(*destination)) {
            destination = route_.arrived ? std::nullopt : currentDestination();
        }
        if (!due) {
            return std::nullopt;
        }
        route_.nextSteerAt = t_ + steerInterval;
        return destination ? steerTo(*destination) : stayAtGoal();
    }

private:
    /// A bot's chase and return come before its order, and so does its fight.
    void updatePurpose() {
        const bool isBot = body_.bot && body_.actor().behaviour == Behaviour::Bot && !body_.playerControlled;
        if (isBot && (route_.purpose == RoutePurpose::Chase || route_.purpose == RoutePurpose::Return)) {
            return;
        }
        const bool obeys = hasOrder(body_) && !(isBot && body_.bot->enemy);
        if (const RoutePurpose purpose = obeys ? RoutePurpose::Order : RoutePurpose::None; purpose != route_.purpose) {
            const double notBefore = route_.nextSteerAt;
            changePurpose(route_, purpose);
            route_.nextSteerAt = notBefore;
        }
    }

    std::optional<Destination> currentDestination() const {
        switch (route_.purpose) {
        case RoutePurpose::Order:
            return destinationOfOrder(tick_.worldDef, tick_.world, body_, t_);
        case RoutePurpose::Chase:
            if (const Body* enemy = tick_.world.find(body_.bot->enemy)) {
                return Destination{route_.destination, body_.radius + enemy->radius + chaseGap, enemy};
            }
            break;
        case RoutePurpose::Return:
            return Destination{route_.destination};
        case RoutePurpose::None:
            break;
        }
        return std::nullopt;
    }

    bool patrols() const { return route_.purpose == RoutePurpose::Order && !body_.controls.goal; }

    /// Returns whether it is at its destination, or was until now.
    bool checkArrival(const Destination& destination) {
        const double distance = distanceToArrival(body_, destination);
        route_.arrived = route_.arrived && distance < strayDistance;
        if (route_.arrived || distance > 0) {
            return route_.arrived;
        }
        Reason reason;
        if (tick_.withReasons) {
            reason.sentence = destination.actor
                                  ? say(TY_TEXT("Routes", "It has come up to %1."), destination.actor->name)
                                  : say(TY_TEXT("Routes", "Its feet are within %1 m of %2."), destination.reach,
                                        describePlace(destination.position));
        }
        tick_.log(route_.corners.empty() ? t_ : tick_.from, body_, ArriveEvent{body_.position}, std::move(reason));
        route_.arrived = !patrols() || !advancePatrol();
        changePurpose(route_, RoutePurpose::Order);
        return true;
    }

    /// Returns false, and stays at this point, if the patrol has nowhere else to go.
    bool advancePatrol() {
        const std::vector<Vec3>& patrol = body_.controls.patrol;
        std::erase(route_.failedPatrolPoints, route_.patrolIndex);
        bool goesOn = false;
        for (std::size_t i = 0; i < patrol.size() && !goesOn; ++i) {
            goesOn = std::ranges::count(route_.failedPatrolPoints, i) == 0 && distanceToArrival(body_, {patrol[i]}) > 0;
        }
        route_.patrolIndex = (route_.patrolIndex + (goesOn ? 1 : 0)) % patrol.size();
        return goesOn;
    }

    std::optional<ScriptStep> stand() {
        route_.progressAt = t_;
        return std::exchange(route_.steering, false) ? std::optional(stepFor(tick_, body_, {}, 0, t_)) : std::nullopt;
    }

    std::optional<ScriptStep> stayAtGoal() {
        const Vec3* goal = route_.arrived && route_.purpose == RoutePurpose::Order && body_.controls.goal
                               ? std::get_if<Vec3>(&*body_.controls.goal)
                               : nullptr;
        const std::optional<Heading> aside = goal ? makeRoomAtGoal(tick_, crowd_, body_, *goal, t_) : std::nullopt;
        if (!aside) {
            return stand();
        }
        route_.steering = true;
        return stepFor(tick_, body_, *aside, 0, t_);
    }

    /// Logs `stuck` if it has not yet, and goes on with a patrol. A chase is left to the bot to give up.
    template <class FindBarrier>
    void giveUp(const Destination& destination, const FindBarrier& findBarrier) {
        const bool known = patrols() ? std::ranges::count(route_.failedPatrolPoints, route_.patrolIndex) > 0
                                     : route_.stuck || route_.purpose == RoutePurpose::Chase;
        if (!known) {
            logStuck(tick_, body_,
                     destination.actor ? argumentOf(destination.actor->name)
                                       : argumentOf(describePlace(destination.position)),
                     findBarrier(), t_);
        }
        route_.stuck = true;
        route_.stuckPosition = body_.position;
        if (patrols()) {
            if (!known) {
                route_.failedPatrolPoints.push_back(route_.patrolIndex);
            }
            route_.patrolIndex = (route_.patrolIndex + 1) % body_.controls.patrol.size();
            changePurpose(route_, RoutePurpose::Order);
            route_.nextPlanAt =
                route_.failedPatrolPoints.size() < body_.controls.patrol.size() ? t_ : t_ + retryInterval;
            route_.nextSteerAt = t_ + steerInterval;
        }
    }

    void plan(const Destination& destination, const std::optional<Capsule>& obstacle = {}) {
        navigation::RouteRequest request =
            routeRequestOf(body_, route_.yieldTo ? Destination{*route_.yieldTo} : destination, t_);
        request.obstacle = obstacle;
        // A chase is routed because the straight way was not clear, and a retry because it did not work.
        const bool onMesh = route_.purpose == RoutePurpose::Chase || route_.retries > 0;
        navigation::Route route =
            onMesh ? navigation::findRouteOnMesh(level_, request) : navigation::findRoute(level_, request);
        if (!route.complete && onMesh) {
            request.obstacle.reset();
            route = navigation::findRoute(level_, request);
        }
        adoptRoute(route_, route, destination.position, t_);
        route_.nextPlanAt = t_ + (route.complete ? replanInterval : retryInterval);
        if (route_.yieldTo && !route.complete) {
            stopYielding();
        } else if (!route.complete) {
            giveUp(destination, [&] { return navigation::findBarrier(level_, request, route); });
        }
    }

    void stopYielding() {
        route_.yieldTo.reset();
        route_.passingUntil = route_.nextPlanAt = t_;
        route_.complete = false;
    }

    bool needsPlan(const Destination& destination) const {
        if (t_ < route_.nextPlanAt || body_.movementMode == MovementMode::Air) {
            return false;
        }
        if (!route_.complete || route_.waiting || isOffRoute(body_, route_) ||
            glm::distance(destination.position, route_.destination) >
                navigation::arriveDistance + 0.1 * remainingLength(body_, route_)) {
            return true;
        }
        return !route_.direct && level_.meshFor(navAgentOf(*body_.def))->fingerprint() != route_.mesh;
    }

    /// Whether a mover stands in the way that will leave it.
    bool mustWait(const Heading& heading) {
        const double distance = std::min(navigation::flatDistance(body_.position, route_.corners[route_.next].position),
                                         body_.radius + 0.15 * heading.speed);
        const navigation::NavAgent agent = navAgentOf(*body_.def);
        route_.waiting = false;
        // Probes overlap, so that no door is thin enough to stand between two.
        for (int i = 0; !level_.project().movers.empty() && i * body_.radius <= distance && !route_.waiting; ++i) {
            const Capsule ahead = agent.aboveStep(body_.position + heading.direction * ((i + 0.7) * body_.radius), 0.8);
            route_.waiting =
                navigation::moverTouching(level_.solids(), ahead, t_) && navigation::whenMoversClear(level_, ahead, t_);
        }
        return route_.waiting;
    }

    /// Whether there is a good reason that it gets no further just now.
    bool isExcused() const {
        const melee::ActionState& action = body_.fighter->action;
        const bool dives = body_.movementMode == MovementMode::Swim && std::abs(body_.controls.rise) == 1 &&
                           body_.velocity.y * body_.controls.rise > 0.5 && !route_.corners[route_.next].offMesh;
        return action.swing || action.stunnedAt(t_) || dives;
    }

    void watchProgress(const Destination& destination, const Heading& heading) {
        const double remaining = remainingLength(body_, route_);
        const double expected = std::min(0.1, 0.1 * heading.speed);
        if (remaining < route_.leastRemaining - std::max(expected, 1e-3) || isExcused()) {
            route_.leastRemaining = std::min(route_.leastRemaining, remaining);
            route_.progressAt = t_;
        }
        if (glm::distance(body_.position, route_.stuckPosition) > 1 + 4 * body_.radius) {
            route_.stuckPosition = body_.position;
            route_.retries = 0;
            route_.stuck = false;
        }
        if (t_ < route_.progressAt + progressTimeout || body_.movementMode == MovementMode::Air) {
            return;
        }
        const Body* blocker = crowd_.blocking(body_, heading.direction);
        if (blocker && giveWay(tick_, crowd_, body_, *blocker, t_)) {
            plan(destination);
            return;
        }
        const auto isUnderWay = [](const Body* it) { return it->route && it->route->steering; };
        const bool queues = (blocker && route_.purpose == RoutePurpose::Chase) ||
                            std::ranges::any_of(crowd_.around(body_, 8 * body_.radius), isUnderWay);
        if (++route_.retries > (queues ? maxRetriesInAQueue : maxRetries) && !route_.yieldTo) {
            const bool wasPatrol = patrols();
            giveUp(destination, [&] { return findHoldUp(tick_.worldDef, body_, blocker, t_); });
            if (wasPatrol) {
                return;
            }
        }
        const Vec3 spot = blocker ? blocker->position : body_.position + heading.direction * (2 * body_.radius);
        const Capsule obstacle{{spot - worldUp * body_.radius, spot + worldUp * body_.radius},
                               blocker ? 0.9 * (body_.radius + blocker->radius) : 1.5 * body_.radius};
        plan(destination, route_.retries > (queues ? 3 : 1) ? std::optional(obstacle) : std::nullopt);
    }

    /// Whether the one that it gives way to has gone past, or has had its time.
    bool hasBeenPassed() const {
        const Body* passer = tick_.world.find(route_.passing);
        if (t_ >= route_.passingUntil || !passer || !passer->alive() || !passer->route || !passer->route->steering) {
            return true;
        }
        return navigation::flatDistance(body_.position, *route_.yieldTo) < 2 * body_.radius &&
               glm::dot(passer->position - body_.position, passer->velocity) > body_.radius;
    }

    std::optional<ScriptStep> steerTo(const Destination& destination) {
        if (route_.yieldTo && hasBeenPassed()) {
            stopYielding();
        }
        if (needsPlan(destination)) {
            plan(destination);
        }
        if (!route_.complete) {
            return stand();
        }
        advanceAlongRoute(body_, route_);
        Heading heading = headingAlong(body_, route_);
        const bool atEnd = (route_.yieldTo || route_.purpose == RoutePurpose::Chase) &&
                           remainingLength(body_, route_) < body_.radius / 3;
        if (atEnd || mustWait(heading)) {
            return stand();
        }
        watchProgress(destination, heading);
        if (!route_.complete) {
            return stand();
        }
        // Watching may have planned a new route.
        advanceAlongRoute(body_, route_);
        const std::optional<Heading> inQueue = queueUp(tick_, crowd_, body_, t_);
        heading =
            inQueue ? *inQueue : avoidOthers(tick_, crowd_, body_, headingAlong(body_, route_), destination.actor, t_);
        const double rise = body_.movementMode == MovementMode::Swim
                                ? riseAlongRoute(tick_.worldDef, body_, route_, heading.direction, t_)
                                : 0;
        route_.steering = true;
        return stepFor(tick_, body_, heading, rise, t_);
    }

    const Tick& tick_;
    const navigation::NavMeshSet& level_;
    const Crowd& crowd_;
    Body& body_;
    RouteState& route_;
    double t_; ///< When it next steers, which may be after this tick.
};

} // namespace

std::vector<RouteStep> followRoutes(const Tick& tick) {
    std::vector<RouteStep> steps;
    std::optional<Crowd> crowd;
    for (Body& body : tick.world.bodies) {
        if (!body.route || !body.alive() || body.externalMotion || !tick.worldDef.navMeshes().hasSource()) {
            continue;
        }
        if (!crowd) {
            crowd.emplace(tick.world);
        }
        std::optional<ScriptStep> step = RouteFollower(tick, *crowd, body).run();
        if (step && (step->move || step->yaw || step->rise)) {
            steps.push_back({&body, std::move(*step)});
        }
    }
    return steps;
}

} // namespace tiltyard::sim
