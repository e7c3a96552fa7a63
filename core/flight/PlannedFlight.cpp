#include "core/flight/Detours.h"
#include "core/flight/Handling.h"
#include "core/flight/RouteKeeping.h"
#include "core/flight/RouteReasons.h"
#include "core/flight/Steering.h"
#include "core/flight/planning/MoverTiming.h"
#include "core/flight/planning/Smoothing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::flight {
namespace {

/// Seconds that it waits for a mover before it asks whether going round would be quicker.
constexpr double patience = 1;

/// One steering think under `planned`. A straight way with room to spare is left to `lookAhead`. Any other is followed
/// as `lookAhead` passes an obstacle: by turning, braking and thrusting towards a point a little way along it.
class PlannedThink {
public:
    PlannedThink(FlightContext& flight, const Vec3& goal)
        : flight_(flight), type_(flight.type), route_(flight.state.route), goal_(goal), size_(sizeOf(flight)),
          fixed_{&flight.planner->fixedSolids(), size_}, probeLength_(probeLength(flight)) {}

    void run() {
        if (blocksTarget()) {
            makeWayForTarget();
            return;
        }
        if (isHoldingAtGoal()) {
            route_ = {};
            steerLookingAhead(flight_, goal_);
            return;
        }
        const auto headedFor =
            route_.points.empty() ? std::nullopt : std::optional(route_.points[route_.next].position);
        updateRoute(flight_, goal_);
        const std::optional<double> moverDistance = distanceToMover();
        if (!moverDistance && canFlyStraight()) {
            steerLookingAhead(flight_, straightTarget());
            return;
        }
        flight_.state.detour.thinksLeft = 0;
        route_.precise = true;
        auto aim = chooseAim();
        if (!aim && replan(flight_, goal_)) {
            aim = chooseAim();
        }
        logCorner(route_.points[route_.next].position != headedFor);
        const RoutePoint& next = route_.points[route_.next];
        double speed = speedBefore(type_, next, glm::distance(flight_.centre, next.position));
        if (moverDistance) {
            speed = std::min(speed, approachSpeed(type_, *moverDistance - 1.5 * size_.radius));
        }
        flyTowards(aim.value_or(flight_.centre), speed);
        flight_.state.carefulUntil = flight_.air.time + 1;
    }

private:
    bool chasesActor() const { return flight_.air.chaseTarget || goal_ != route_.goal; }

    /// Whether the flyer that it chases is held up against it, as in a doorway. One that is about to strike stays.
    bool blocksTarget() const {
        const Neighbour* target = flight_.air.chaseTarget;
        if (!target || target->blockedWay == Vec3(0) ||
            (flight_.attacks() && flight_.air.time >= flight_.state.attackReadyAt)) {
            return false;
        }
        return sweep(size_.at(flight_.centre), target->capsule, target->blockedWay * (2 * size_.radius)).has_value();
    }

    /// To the side if there is room, and otherwise back along the target's way.
    void makeWayForTarget() {
        const Neighbour& target = *flight_.air.chaseTarget;
        const Vec3 right = normalisedOr(glm::cross(target.blockedWay, worldUp), Vec3(1, 0, 0));
        const Vec3 side = glm::dot(flight_.centre - target.capsule.centre(), right) < 0 ? -right : right;
        const double room = size_.radius + target.capsule.radius;
        Vec3 way = target.blockedWay;
        for (const Vec3& aside : {side, -side}) {
            if (!flight_.air.sweep(flight_.centre, aside * room)) {
                way = glm::normalize(aside + way / 2.0);
                break;
            }
        }
        flight_.state.progress.stalledTime = 0;
        matchVelocity(flight_, way * approachSpeed(type_, room) - flight_.current);
    }

    bool isHoldingAtGoal() const {
        return flight_.state.progress.arrived && glm::distance(flight_.centre, goal_) <= type_.arriveDistance &&
               !(flight_.attacks() && fixed_.solids->blocks({flight_.centre, goal_}, 0));
    }

    Vec3 straightTarget() const { return chasesActor() ? goal_ : route_.points.back().position; }

    bool canFlyStraight() const {
        const bool closesIn = chasesActor() && glm::distance(flight_.centre, goal_) < probeLength_ + 4 * size_.radius;
        if (route_.failure || route_.next + 1 < route_.points.size() || (route_.precise && !closesIn)) {
            return false;
        }
        const Vec3 move = route_.points.back().position + (goal_ - route_.goal) - flight_.centre;
        const double length = std::min(glm::length(move), probeLength_);
        return flight_.state.detour ||
               fixed_.isClear(flight_.centre, flight_.centre + normalisedOr(move, Vec3(0)) * length);
    }

    /// How far along the route a mover would be in the way, if that is near enough to brake for.
    std::optional<double> distanceToMover() {
        const solids::SolidSet& movers = flight_.planner->movingSolids();
        if (movers.solids().empty()) {
            route_.waitingFor.clear();
            return std::nullopt;
        }
        const auto findBlock = [&] {
            const std::vector<Vec3> path = routeAhead(route_, flight_.centre);
            const double end = std::min(probeLength_ + 5 * size_.radius, lengthOf(path) - 0.8 * type_.arriveDistance);
            return findMoverBlock(movers, size_, path, paceOf(flight_), 0, end);
        };
        auto block = findBlock();
        if (block && route_.waitingFor == block->solid && flight_.air.time > route_.waitingSince + patience &&
            replan(flight_, goal_)) {
            route_.waitingSince = flight_.air.time;
            block = findBlock();
        }
        if (!block) {
            if (!route_.waitingFor.empty() && route_.failure && route_.failure->cause == NoRouteCause::ClosedMover) {
                replan(flight_, goal_);
            }
            route_.waitingFor.clear();
            return std::nullopt;
        }
        if (std::exchange(route_.waitingFor, block->solid) != block->solid) {
            route_.waitingSince = flight_.air.time;
        }
        ThinkRecord& think = flight_.state.lastThink;
        think.blockedAt = pointAlong(routeAhead(route_, flight_.centre), block->distance);
        flight_.state.progress.lastBlocker = think.blocker = block->solid;
        return block->distance;
    }

    static Pace paceOf(const FlightContext& flight) {
        return {flight.air.time, glm::length(flight.velocity), flight.type.speedLimit, flight.type.acceleration};
    }

    bool sees(const Vec3& point, double extra) const { return fixed_.isClear(flight_.centre, point, extra); }

    /// Moves on to the next leg where it can, and picks the point to fly at. Nothing if it has lost the route.
    std::optional<Vec3> chooseAim() {
        const double speed = glm::length(flight_.velocity);
        const double graze = -0.03 * size_.radius; // It slides past what it only grazes.
        while (route_.next + 1 < route_.points.size()) {
            const Segment leg{route_.points[route_.next - 1].position, route_.points[route_.next].position};
            const Segment following{leg.to, route_.points[route_.next + 1].position};
            const double left = glm::distance(closestPoint(leg, flight_.centre), leg.to);
            const Vec3 onFollowing = closestPoint(following, flight_.centre);
            const bool passed = left <= std::max(0.5 * speed * type_.thinkInterval, 0.05 * size_.radius) ||
                                glm::distance(onFollowing, flight_.centre) <
                                    glm::distance(closestPoint(leg, flight_.centre), flight_.centre);
            if (!passed || !sees(onFollowing, graze)) {
                break;
            }
            ++route_.next;
        }
        const std::vector<Vec3> path = routeAhead(route_, flight_.centre);
        if (glm::distance(path.front(), flight_.centre) > std::max(6 * size_.radius, probeLength_) &&
            flight_.air.time >= route_.replanAt) {
            return std::nullopt;
        }
        const double reach = std::max(2 * size_.radius, speed * std::max(0.3, 2 * type_.thinkInterval));
        const double toCorner = glm::distance(path[0], path[1]);
        if (const Vec3 point =
                pointAlong(path, route_.weighsVolumes ? std::min(reach, toCorner + size_.radius) : reach);
            reach > toCorner && sees(point, 0.3 * size_.margin())) {
            return point;
        }
        for (const double distance : {reach, 0.5 * size_.radius, 0.0}) {
            if (const Vec3 point = pointAlong(path, std::min(distance, toCorner)); sees(point, graze)) {
                return point;
            }
        }
        return std::nullopt;
    }

    /// Logs `scale` or `detour` as it sets off for a corner of the route, once for each solid and way past it.
    void logCorner(bool startsLeg) {
        FlightState& state = flight_.state;
        state.passingUntil = flight_.air.time + 2 * type_.thinkInterval;
        if (route_.next + 1 == route_.points.size() || !startsLeg) {
            return;
        }
        const Vec3 corner = route_.points[route_.next].position;
        const Vec3 in = normalisedOr(corner - route_.points[route_.next - 1].position, Vec3(0));
        const Vec3 outwards = normalisedOr(in - normalisedOr(route_.points[route_.next + 1].position - corner, in), in);
        const auto hit = fixed_.solids->sweep(size_.at(corner), outwards * (-4 * size_.radius), 0);
        if (!hit) {
            return; // It turns for a volume or a mover.
        }
        const PassedCorner passed{corner, hit->solid->name, hit->point, remainingLength(route_, flight_.centre)};
        const std::optional<PassSide> side = std::abs(outwards.y) < 0.7 ? std::nullopt
                                             : outwards.y > 0           ? std::optional(PassSide::Over)
                                                                        : std::optional(PassSide::Under);
        const double turn = wrapDegrees(yawOf(corner - flight_.centre) - yawOf(goal_ - flight_.centre));
        const int hand = side ? 0 : glm::cross(in, outwards).y > 0 ? 1 : -1;
        const bool isNew =
            passed.solid != state.progress.lastBlocker || side != state.passSide || hand != state.detour.side;
        state.progress.lastBlocker = passed.solid;
        state.passSide = side;
        state.detour.side = hand;
        if (isNew) {
            flight_.log(flight_.air.time,
                        side ? EventDetail(ScaleEvent{*side, flight_.centre}) : DetourEvent{turn, flight_.centre},
                        [&] { return explainCorner(passed, side, flight_.name, size_.at(flight_.centre)); });
        }
    }

    /// Turns aside from another body: to the right if it can, so that two who meet head on pass. Where there is no
    /// room, the flyer whose name sorts later backs away.
    Vec3 pastBodies(const Vec3& direction, double distance, double& speed) {
        Airspace air = flight_.air;
        air.paceVelocity = flight_.velocity;
        const auto hit = air.sweep(flight_.centre, direction * distance);
        if (!hit || !hit->body) {
            return direction;
        }
        recordObstruction(flight_, *hit);
        const Vec3 right = normalisedOr(glm::cross(direction, worldUp), Vec3(std::copysign(1.0, direction.y), 0, 0));
        const Vec3 up = glm::cross(right, direction) * (air.self > hit->body ? -1.0 : 1.0);
        const double gap = hit->fraction * distance;
        speed = std::min(speed, approachSpeed(type_, gap + 2 * size_.radius));
        for (const double ahead : {2.0, 1.0, 0.4, 0.0}) {
            for (const Vec3& side : {right, up, -up, -right}) {
                const Vec3 turned = glm::normalize(direction * ahead + side);
                if (!air.sweep(flight_.centre, turned * (ahead > 0 ? gap + 2 * size_.radius : size_.radius))) {
                    return turned;
                }
            }
        }
        const bool meets = hit->body->flies && glm::dot(hit->body->velocity, direction) <= 0;
        return meets && air.self > hit->body && gap < size_.radius ? -direction : direction;
    }

    void flyTowards(const Vec3& aim, double speed) {
        flight_.state.lastThink.probe = aim;
        const Vec3 direction = normalisedOr(aim - flight_.centre, Vec3(0));
        if (direction == Vec3(0)) {
            matchVelocity(flight_, -flight_.current);
            return;
        }
        const double distance = std::min(probeLength_, remainingLength(route_, flight_.centre));
        const Vec3 way = pastBodies(direction, distance, speed);
        // As under `lookAhead`, it goes no faster than its heading allows. A steep climb needs no heading.
        const double level = std::clamp(2 * glm::length(horizontal(direction)) - 0.4, 0.0, 1.0);
        const double error = level > 0 ? turnTowards(flight_, direction) : 0;
        const double facingIt = std::max(glm::dot(facing(error), facing(0)), 0.0);
        matchVelocity(flight_, way * (speed * (1 - level + level * facingIt)) - flight_.current);
    }

    FlightContext& flight_;
    const FlyerType& type_;
    ActiveRoute& route_;
    Vec3 goal_;
    BodySize size_;
    Clearance fixed_;
    double probeLength_;
};

} // namespace

void steerPlanned(FlightContext& flight, const Vec3& goal) {
    PlannedThink(flight, goal).run();
}

} // namespace tiltyard::flight
