#include "core/sim/bots/BotPursuit.h"

#include "core/navigation/Barriers.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/Planar.h"
#include "core/navigation/RoutePlanner.h"
#include "core/sim/bots/BotPerception.h"
#include "core/sim/motion/Medium.h"
#include "core/sim/routes/Avoidance.h"
#include "core/sim/routes/Orders.h"
#include "core/sim/routes/StuckReports.h"

#include <algorithm>
#include <vector>

namespace tiltyard::sim {
namespace {

bool hasPurpose(const Body& body, RoutePurpose purpose) {
    return body.route && body.route->purpose == purpose;
}

void setPurpose(Body& body, RoutePurpose purpose) {
    if (!body.route && purpose != RoutePurpose::None) {
        body.route = RouteState{};
    }
    if (body.route && body.route->purpose != purpose) {
        changePurpose(*body.route, purpose);
    }
}

bool isAirborne(const Body& body) {
    return body.kind == ActorKind::Fighter && body.movementMode == MovementMode::Air;
}

/// Whether a pawn stands just ahead, between the bot and its enemy. Other bots that fight will move, and do not count.
bool meetsBystander(const World& world, const Body& body, const Body& enemy) {
    constexpr double lookAhead = 2.5; // Metres.
    const Vec3 direction = navigation::flatDirection(body.position, enemy.position);
    const double distance = navigation::flatDistance(body.position, enemy.position) - enemy.radius;
    return distance > body.radius + chaseGap && std::ranges::any_of(world.bodies, [&](const Body& other) {
               const Vec3 offset = other.position - body.position;
               const double along = glm::dot(offset, direction);
               return along > 0 && along < std::min(distance, lookAhead) && &other != &enemy && Crowd::holds(other) &&
                      !(other.bot && other.bot->enemy) && offset.y < body.height && -offset.y < other.height &&
                      glm::length(horizontal(offset) - direction * along) < body.radius + other.radius;
           });
}

/// A jump by either leaves the last answer standing. So does a swing, which no route interrupts.
void checkWay(const Tick& tick, Body& body, const Body& enemy, double t) {
    constexpr double shortestInterval = 0.25;
    constexpr double handOverDistance = 4; // A route keeps its lead until here, since it steps round others.
    BotState& bot = *body.bot;
    if (t < bot.nextWayCheckAt || isAirborne(body) || isAirborne(enemy) || body.fighter->action.swing) {
        return;
    }
    const double distance = glm::distance(body.position, enemy.position);
    bot.nextWayCheckAt = t + std::max(shortestInterval, distance / 50);
    if (hasPurpose(body, RoutePurpose::Chase) && distance > handOverDistance) {
        bot.wayIsClear = false;
        return;
    }
    // Meshes are baked for gravity that points down.
    const Destination foe = destinationBeside(tick.worldDef, body, enemy, chaseGap, t);
    bot.wayIsClear = mediumOf(tick.worldDef.volumes(), body, t).up.y < 0.99 ||
                     (!meetsBystander(tick.world, body, enemy) &&
                      navigation::isStraightWayClear(tick.worldDef.navMeshes(), routeRequestOf(body, foe, t)));
}

template <class FindBarrier>
Pursuit leaveAlone(const Tick& tick, Body& body, const Body& enemy, double t, const FindBarrier& findBarrier) {
    constexpr double retryDelay = 3;
    BotState& bot = *body.bot;
    if (std::erase_if(bot.unreachable, [&](const UnreachableFoe& it) { return it.id == enemy.id; }) == 0) {
        logStuck(tick, body, enemy.name, findBarrier(), t);
    }
    bot.unreachable.push_back({enemy.id, enemy.position, t + retryDelay});
    bot.enemy = {};
    bot.plan.reset();
    bot.wayIsClear = true;
    return Pursuit::GivesUp;
}

Pursuit chase(const Tick& tick, Body& body, const Body& enemy, double t) {
    Destination foe = destinationBeside(tick.worldDef, body, enemy, chaseGap, t);
    const navigation::NavMeshSet& level = tick.worldDef.navMeshes();
    const bool tracks = tracksEnemy(body, t);
    if (!tracks) {
        foe.position = navigation::restingPlace(level, body.bot->noticedPosition, enemy.height, t);
    }
    const bool chasing = hasPurpose(body, RoutePurpose::Chase);
    if (chasing && body.route->stuck && body.route->complete) {
        return leaveAlone(tick, body, enemy, t, [&] {
            const Vec3 direction = headingAlong(body, *body.route).direction;
            return findHoldUp(tick.worldDef, body, Crowd(tick.world).blocking(body, direction), t);
        });
    }
    if (isAirborne(body) || (tracks && isAirborne(enemy))) {
        return chasing ? Pursuit::Chases : Pursuit::Fights;
    }
    if (chasing && body.route->complete) {
        const double leeway = navigation::arriveDistance + 0.1 * remainingLength(body, *body.route);
        if (t < body.route->nextPlanAt || body.route->yieldTo ||
            glm::distance(foe.position, body.route->destination) < leeway) {
            return Pursuit::Chases;
        }
    }
    const navigation::RouteRequest request = routeRequestOf(body, foe, t);
    const navigation::Route route = navigation::findRouteOnMesh(level, request);
    if (!route.complete) {
        return leaveAlone(tick, body, enemy, t, [&] { return navigation::findBarrier(level, request, route); });
    }
    setPurpose(body, RoutePurpose::Chase);
    body.route->yieldTo.reset();
    body.route->stuck = false;
    adoptRoute(*body.route, route, foe.position, t);
    body.route->nextPlanAt = t + replanInterval;
    body.bot->plan.reset();
    return Pursuit::Chases;
}

} // namespace

Pursuit pursue(const Tick& tick, Body& body, const Body& enemy, double t) {
    BotState& bot = *body.bot;
    const HomePosition home = bot.home.value_or(HomePosition{body.position, body.yaw});
    Pursuit pursuit = Pursuit::Fights;
    if (tick.worldDef.navMeshes().hasSource() && body.actor().aggression > 0 && !body.externalMotion) {
        checkWay(tick, body, enemy, t);
        pursuit = bot.wayIsClear ? Pursuit::Fights : chase(tick, body, enemy, t);
    }
    if (pursuit == Pursuit::GivesUp) {
        return pursuit;
    }
    if (body.actor().forgetAfter || body.actor().chaseRange) {
        bot.home = home;
    }
    if (pursuit == Pursuit::Fights && body.route) {
        setPurpose(body, RoutePurpose::None);
        body.route->steering = false;
    }
    if (body.fighter->action.swing) {
        std::erase_if(bot.unreachable, [&](const UnreachableFoe& it) { return it.id == enemy.id; });
    }
    return pursuit;
}

std::optional<double> returnToPost(const Tick& tick, Body& body) {
    BotState& bot = *body.bot;
    if (hasPurpose(body, RoutePurpose::Chase) || (hasPurpose(body, RoutePurpose::Return) && !bot.home)) {
        setPurpose(body, RoutePurpose::None);
    }
    if (!bot.home || !tick.worldDef.navMeshes().hasSource()) {
        return std::nullopt;
    }
    const HomePosition home = *bot.home;
    const bool isBack = distanceToArrival(body, {home.position}) <= 0;
    if (hasOrder(body)) {
        if (isBack || !body.controls.goal || (body.route && body.route->arrived)) {
            bot.home.reset();
        }
        return std::nullopt;
    }
    if (isBack || (hasPurpose(body, RoutePurpose::Return) && body.route->stuck)) {
        bot.home.reset();
        setPurpose(body, RoutePurpose::None);
        return isBack ? std::optional(home.yaw) : std::nullopt;
    }
    setPurpose(body, RoutePurpose::Return);
    body.route->destination = home.position;
    return std::nullopt;
}

bool isRouted(const Body& body) {
    return body.route && body.route->steering;
}

} // namespace tiltyard::sim
