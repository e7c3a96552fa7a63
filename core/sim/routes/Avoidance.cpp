#include "core/sim/routes/Avoidance.h"

#include "core/navigation/LevelProbes.h"
#include "core/navigation/Planar.h"
#include "core/sim/routes/Orders.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace tiltyard::sim {
namespace {

using navigation::flatDirection;
using navigation::flatDistance;

/// Metres that two bodies keep between them as they pass.
constexpr double passingGap = 0.08;

/// Seconds until the two touch, if they keep their velocities.
double timeToTouch(const Body& body, const Vec3& velocity, const Body& other) {
    const Vec3 offset = horizontal(other.position - body.position);
    const Vec3 closing = velocity - horizontal(other.velocity);
    const double reach = body.radius + other.radius + passingGap;
    const double approach = glm::dot(offset, closing);
    const double discriminant = approach * approach - lengthSquared(closing) * (lengthSquared(offset) - reach * reach);
    if (approach <= 1e-6 || discriminant < 0) {
        return notYet;
    }
    return std::max(0.0, (approach - std::sqrt(discriminant)) / lengthSquared(closing));
}

bool canWalk(const Tick& tick, const Body& body, const Vec3& from, const Vec3& move, double t) {
    const navigation::NavAgent agent = navAgentOf(*body.def);
    if (body.movementMode == MovementMode::Swim) {
        return !tick.worldDef.solids().sweep(agent.aboveStep(from, 0.95), move, t);
    }
    return navigation::walkStraight(tick.worldDef.navMeshes(), agent, from, from + move, glm::length(move), t)
        .has_value();
}

bool isOnItsWay(const Body& body) {
    return body.route && body.route->steering && body.route->complete;
}

/// It goes by where the two are bound, so that a whole group has the right of way over another.
bool hasRightOfWay(const Body& a, const Body& b) {
    const auto rankOf = [](const Body& it) {
        return glm::dot(flatDirection(it.position, it.route->destination), Vec3(0.8, 0, 0.6));
    };
    const double rankA = rankOf(a);
    const double rankB = rankOf(b);
    return std::tie(rankB, a.name) < std::tie(rankA, b.name);
}

std::optional<Vec3> placeBesideRouteOf(const Tick& tick, const Crowd& crowd, const Body& body, const Body& other,
                                       double t) {
    constexpr double furthest = 25; // Metres.
    const RouteState& route = *other.route;
    std::vector<Segment> legs;
    for (std::size_t i = route.next; i < route.corners.size() && !route.corners[i].offMesh; ++i) {
        legs.push_back({legs.empty() ? other.position : legs.back().to, route.corners[i].position});
    }
    const double clearance = body.radius + other.radius + 2 * passingGap;
    const std::vector<const Body*> others = crowd.around(body, furthest);
    const auto isFree = [&](const Vec3& place) {
        const auto crosses = [&](const Segment& leg) {
            return flatDistance(navigation::flatClosestPoint(leg, place), place) < clearance - 0.01;
        };
        const auto takes = [&](const Body* it) {
            const Vec3 held = it->route ? it->route->yieldTo.value_or(it->position) : it->position;
            return flatDistance(held, place) < body.radius + it->radius + passingGap;
        };
        return std::ranges::none_of(legs, crosses) && std::ranges::none_of(others, takes);
    };
    double covered = 0;
    for (const Segment& leg : legs) {
        const double length = flatDistance(leg.from, leg.to);
        const Vec3 right = navigation::turnedRight(flatDirection(leg.from, leg.to));
        for (int i = 0; i * body.radius < length && covered + i * body.radius < furthest; ++i) {
            const Vec3 onLeg = leg.at(i * body.radius / length);
            if (covered + i * body.radius < flatDistance(body.position, other.position)) {
                continue;
            }
            const Vec3 on = navigation::restingPlace(tick.worldDef.navMeshes(), onLeg, body.def->height, t);
            for (const double widths : {1.3, -1.3, 1.0, -1.0, 2.2, -2.2}) {
                const Vec3 aside = right * (widths * clearance);
                if (isFree(on + aside) && canWalk(tick, body, on, aside, t)) {
                    return on + aside;
                }
            }
        }
        covered += length;
    }
    return std::nullopt;
}

double gapBetween(const Body& a, const Body& b) {
    return flatDistance(a.position, b.position) - a.radius - b.radius;
}

/// Slow, or going back, though it wants to go on.
bool isHeldUp(const Body& body) {
    const Heading wanted = headingAlong(body, *body.route);
    return glm::dot(body.velocity - body.baseVelocity, wanted.direction) < 0.25 * wanted.speed;
}

/// Of two that make for one corner, it is the nearer. Otherwise it is the one in front, if they go the same way.
bool isAheadOf(const Body& a, const Body& b) {
    const Vec3 cornerA = a.route->corners[a.route->next].position;
    const Vec3 cornerB = b.route->corners[b.route->next].position;
    if (flatDistance(cornerA, cornerB) < 2 * (a.radius + b.radius)) {
        const Vec3 gap = (cornerA + cornerB) / 2.0;
        const double nearerBy = flatDistance(b.position, gap) - flatDistance(a.position, gap);
        return nearerBy > 0 || (nearerBy == 0 && a.name < b.name);
    }
    const Vec3 between = flatDirection(b.position, a.position);
    return glm::dot(flatDirection(b.position, cornerB), between) > 0.2 &&
           glm::dot(flatDirection(a.position, cornerA), between) > -0.2;
}

bool waitsFor(const Body& body, const Body& other) {
    const auto queues = [](const Body& it) { return isOnItsWay(it) && !it.route->yieldTo; };
    return gapBetween(body, other) < body.radius && queues(body) && queues(other) && isHeldUp(body) &&
           isAheadOf(other, body);
}

/// Along `direction` or, if a wall or a ledge is there, to either side of it.
Heading stepBack(const Tick& tick, const Body& body, const Vec3& direction, double t) {
    for (const double turn : {0, 45, -45, 85, -85}) {
        if (const Vec3 way = yawRotation(turn) * direction;
            canWalk(tick, body, body.position, way * (body.radius / 2), t)) {
            return {way, body.def->locomotion.runSpeed / 3};
        }
    }
    return {};
}

} // namespace

Crowd::Crowd(const World& world) {
    for (const Body& body : world.bodies) {
        if (holds(body)) {
            entries_.push_back({body.position, &body});
        }
    }
}

bool Crowd::holds(const Body& body) {
    return (body.kind == ActorKind::Fighter || body.kind == ActorKind::Dummy) && body.alive();
}

std::vector<const Body*> Crowd::around(const Body& body, double distance) const {
    std::vector<const Body*> found;
    for (const auto& [position, other] : entries_) {
        const Vec3 offset = position - body.position;
        if (offset.x * offset.x + offset.z * offset.z < distance * distance && other != &body &&
            offset.y < body.height && -offset.y < other->height) {
            found.push_back(other);
        }
    }
    return found;
}

const Body* Crowd::blocking(const Body& body, const Vec3& direction) const {
    const Body* nearest = nullptr;
    double least = body.radius;
    for (const Body* other : around(body, 10 * body.radius)) {
        const double gap = gapBetween(body, *other);
        if (gap < least && glm::dot(flatDirection(body.position, other->position), direction) > 0.2) {
            least = gap;
            nearest = other;
        }
    }
    return nearest;
}

Heading avoidOthers(const Tick& tick, const Crowd& crowd, Body& body, const Heading& wanted, const Body* target,
                    double t) {
    constexpr double longestLookAhead = 0.7; // Seconds.
    constexpr double sideMemory = 0.4;
    RouteState& route = *body.route;
    if (!route.yieldTo && t >= route.passingUntil) {
        route.passing = {};
        route.passingSide = 0;
    }
    if (wanted.speed <= 0 || body.movementMode == MovementMode::Air) {
        return wanted;
    }
    const double lookAhead = std::min(longestLookAhead, remainingLength(body, route) / wanted.speed);
    std::vector<const Body*> others = crowd.around(body, 4 * body.radius + 2 * wanted.speed * lookAhead);
    std::erase_if(others, [&](const Body* it) { return it == target || waitsFor(*it, body); });
    const auto firstTouch = [&](const Vec3& direction) {
        std::pair<double, const Body*> first{lookAhead, nullptr};
        for (const Body* other : others) {
            if (const double time = timeToTouch(body, direction * wanted.speed, *other); time < first.first) {
                first = {time, other};
            }
        }
        return first;
    };
    const Body* inTheWay = firstTouch(wanted.direction).second;
    if (!inTheWay) {
        return wanted;
    }
    struct Option {
        double cost;
        double turn; ///< Degrees to the right.
        Vec3 direction;
    };
    const double favoured = route.passingSide != 0 ? 3 * route.passingSide : 1;
    std::vector<Option> options;
    for (const double turn : {0, 12, -12, 25, -25, 45, -45, 70, -70, 95, -95}) {
        const Vec3 direction = yawRotation(-turn) * wanted.direction;
        const double urgency = 1 - firstTouch(direction).first / lookAhead;
        options.push_back(
            {std::abs(turn) / 180 + urgency + (turn * favoured < 0 ? 0.05 * std::abs(favoured) : 0), turn, direction});
    }
    std::ranges::stable_sort(options, {}, &Option::cost);
    const Option& chosen = *std::ranges::find_if(options, [&](const Option& it) {
        return it.turn == 0 || canWalk(tick, body, body.position, it.direction * (1.5 * body.radius), t);
    });
    if (!route.yieldTo && chosen.turn != 0) {
        route.passing = inTheWay->id;
        route.passingSide = chosen.turn > 0 ? 1 : -1;
        route.passingUntil = t + sideMemory;
    }
    return {chosen.direction, wanted.speed};
}

std::optional<Heading> queueUp(const Tick& tick, const Crowd& crowd, const Body& body, double t) {
    if (!isHeldUp(body)) {
        return std::nullopt;
    }
    bool waits = false;
    Vec3 back(0);
    for (const Body* other : crowd.around(body, 6 * body.radius)) {
        if (waitsFor(body, *other)) {
            waits = true;
            back += flatDirection(other->position, body.position) *
                    std::max(0.0, 0.6 * body.radius - gapBetween(body, *other));
        }
    }
    if (!waits) {
        return std::nullopt;
    }
    return lengthSquared(back) > 1e-12 ? stepBack(tick, body, glm::normalize(back), t) : Heading{};
}

std::optional<Heading> makeRoomAtGoal(const Tick& tick, const Crowd& crowd, const Body& body, const Vec3& goal,
                                      double t) {
    for (const Body* other : crowd.around(body, 6 * body.radius)) {
        const double reach = body.radius + other->radius;
        if (isOnItsWay(*other) && other->route->purpose == RoutePurpose::Order &&
            gapBetween(body, *other) < body.radius && flatDistance(other->route->destination, goal) < reach &&
            flatDistance(body.position, goal) < strayDistance + navigation::arriveDistance / 2) {
            const Vec3 onward = flatDirection(other->position, goal);
            const Vec3 right = navigation::turnedRight(onward);
            const Vec3 aside = glm::dot(body.position - other->position, right) < 0 ? -right : right;
            return stepBack(tick, body,
                            normalisedOr(aside + flatDirection(other->position, body.position) * 0.5, Vec3(0)), t);
        }
    }
    return std::nullopt;
}

bool giveWay(const Tick& tick, const Crowd& crowd, Body& body, const Body& other, double t) {
    constexpr double patience = 2; // Seconds, beyond the time that the other needs to get there.
    RouteState& route = *body.route;
    if (route.yieldTo || !isOnItsWay(other) ||
        glm::dot(headingAlong(other, *other.route).direction, flatDirection(other.position, body.position)) < 0.2) {
        return false;
    }
    // One that backs away from a third needs those behind it to do the same.
    const Body* passer = other.route->yieldTo ? tick.world.find(other.route->passing) : &other;
    if (!passer || passer == &body || !isOnItsWay(*passer) || !hasRightOfWay(*passer, body)) {
        return false;
    }
    route.yieldTo = placeBesideRouteOf(tick, crowd, body, *passer, t);
    if (route.yieldTo) {
        const double speed = std::max(0.1, passer->def->locomotion.runSpeed * passer->def->locomotion.walkScale);
        route.passing = passer->id;
        route.passingUntil = t + patience + flatDistance(passer->position, *route.yieldTo) / speed;
    }
    return route.yieldTo.has_value();
}

} // namespace tiltyard::sim
