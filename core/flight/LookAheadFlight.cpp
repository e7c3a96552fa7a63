#include "core/flight/BuildingBlocks.h"
#include "core/flight/Detouring.h"
#include "core/flight/Handling.h"
#include "core/flight/Steering.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// One think of move towards under `lookAhead`.
class LookAheadThink {
public:
    LookAheadThink(Flight& flight, const Vec3& goal)
        : flight_(flight), type_(flight.type), air_(flight.air), detour_(flight.state.detour), goal_(goal),
          way_(goal - flight.centre), distance_(glm::length(way_)),
          direction_(directionOr(way_, facing(flight.heading))), room_(passingRoom(flight)),
          stopping_(probeLength(flight)) {}

    void run() {
        if (flight_.state.headway.arrived && distance_ <= type_.arriveDistance) {
            detour_.thinksLeft = 0;
            closeIn();
        } else if (!detour_ || !keepToDetour(flight_, goal_)) {
            detour_.thinksLeft = 0;
            headForGoal();
        }
        if (detour_ || flight_.state.think.blockedAt) {
            flight_.state.carefulUntil =
                air_.time + 1.5 * type_.speedLimit / std::max(type_.deceleration, type_.speedLimit / 2 + 1e-9);
        }
    }

private:
    /// Probes at the goal, no further than it needs to get to arrive.
    std::optional<Obstruction> probe() const {
        const Vec3 move = direction_ * std::clamp(distance_ - 0.9 * type_.arriveDistance, 0.0, stopping_);
        flight_.state.think.probe = flight_.centre + move;
        return air_.sweep(flight_.centre, move);
    }

    void headForGoal() {
        auto block = probe();
        if (block && std::abs(block->normal.y) > 0.995) {
            // A floor or a ceiling is no obstacle while there is some way to go along it.
            const Vec3 skim = block->centre + block->normal * (0.01 * air_.radius);
            const Vec3 along = horizontal(goal_ - skim);
            const double length = glm::length(along);
            const double drop = std::abs(goal_.y - skim.y);
            if (length > std::max(stopping_, air_.radius) || drop < type_.arriveDistance) {
                const auto further = air_.sweep(skim, along * std::min(1.0, stopping_ / std::max(length, 1e-9)));
                if (!further) {
                    noteBlock(flight_, *block);
                    const double spare = std::clamp((type_.arriveDistance - drop) / 2, 0.0, room_);
                    flyLevelAt(skim.y + block->normal.y * (drop < type_.arriveDistance ? spare : room_), stopping_);
                    return;
                }
                block = further;
            }
        }
        if (!block) {
            flyFreely();
            return;
        }
        noteBlock(flight_, *block);
        if (flight_.state.headway.arrived && distance_ <= 2 * type_.arriveDistance) {
            matchVelocity(flight_, -flight_.current);
        } else if (!scale(*block) && !brushPast(*block)) {
            goRound(flight_, *block, goal_);
        }
    }

    /// What the probe only grazes needs no detour, if the way is free from beside it.
    bool brushPast(const Obstruction& block) {
        if (glm::dot(block.normal, direction_) < -0.4) {
            return false;
        }
        const Vec3 along = directionOr(direction_ - block.normal * glm::dot(direction_, block.normal), direction_);
        const Vec3 beside = air_.reach(block.centre, block.normal * room_);
        const Vec3 end = air_.reach(beside, along * (4 * air_.radius));
        if (glm::distance(end, goal_) > glm::distance(block.centre, goal_) - 3 * air_.radius) {
            return false;
        }
        flyCarefully(beside + along * air_.radius - flight_.centre, approachSpeed(type_, wayLeft()));
        return true;
    }

    /// Brakes off whatever speed does not lie along `way`, where free flight would only swing round to it.
    void flyCarefully(const Vec3& way, double speed) {
        const double error = turnTowards(flight_, way);
        matchVelocity(flight_, directionOr(way, Vec3(0)) * (speed * std::max(std::cos(glm::radians(error)), 0.0)) -
                                   flight_.current);
    }

    /// How far it has to go: to the point itself, or until it is well within reach of an actor.
    double wayLeft() const { return std::max(distance_ - (air_.quarry ? 0.8 * type_.arriveDistance : 0), 0.0); }

    void closeIn() {
        turnTowards(flight_, distance_ > air_.radius ? way_ : Vec3(0));
        const Vec3 end = air_.reach(flight_.centre, direction_ * wayLeft());
        flight_.state.think.probe = end;
        const double speed = approachSpeed(type_, glm::distance(flight_.centre, end));
        matchVelocity(flight_, direction_ * speed + flight_.targetVelocity - flight_.current);
    }

    void flyFreely() {
        if (distance_ < 2 * air_.radius) {
            closeIn();
            return;
        }
        const double escaping = std::max(glm::dot(flight_.targetVelocity - flight_.current, direction_), 0.0);
        double limit = std::min(type_.speedLimit, approachSpeed(type_, wayLeft()) + escaping);
        if (air_.time < flight_.state.carefulUntil) {
            flyCarefully(way_, limit);
            return;
        }
        const double error = turnTowards(flight_, way_);
        brakeForWrongDirection(flight_, way_);
        if (distance_ < 2.5 * stopping_ && glm::length(flight_.velocity) <= limit) {
            // At its limit thrust cannot bend its path, so any drift would carry it past the goal and round again.
            brakeDrift(flight_, way_ + (flight_.targetVelocity - flight_.current) *
                                           std::min(distance_ / (type_.speedLimit + 1e-9), 0.5));
        }
        const double speed = glm::length(flight_.velocity);
        if (speed > 0 && glm::dot(flight_.velocity, direction_) < 0.97 * speed) {
            // Its own speed is carrying it somewhere that the probe has not been.
            const auto ahead = air_.sweep(flight_.centre, flight_.velocity * (stopping_ / speed));
            if (ahead && glm::dot(ahead->normal, flight_.velocity) < -0.5 * speed) {
                limit = std::min(limit, approachSpeed(type_, ahead->fraction * stopping_ + air_.radius));
            }
        }
        const bool steep = std::abs(direction_.y) > std::sin(glm::radians(type_.pitchLimit)) + 1e-9;
        const Vec3 thrust = steep ? worldUp * std::copysign(1.0, way_.y)
                                  : thrustDirection(flight_, way_) * std::max(std::cos(glm::radians(error)), 0.0);
        thrustWithin(flight_, limit, thrust * flight_.thrustOfAThink());
    }

    /// Makes for the goal at a height, and gets to that height within `gap` metres.
    void flyLevelAt(double height, double gap) {
        const double error = turnTowards(flight_, way_);
        const double climb = height - flight_.centre.y;
        double forward = approachSpeed(type_, glm::length(horizontal(way_)));
        const double rise = approachSpeed(type_, std::abs(climb));
        if (std::abs(climb) > room_) {
            const double agility = std::max(std::min(type_.acceleration, type_.deceleration), 1e-3);
            const double seconds =
                2 * std::sqrt(std::abs(climb) / agility) + std::abs(climb) / (type_.speedLimit + 1e-9);
            forward =
                std::min(forward, std::max(approachSpeed(type_, gap - room_), gap / (seconds + type_.thinkInterval)));
        }
        forward *= std::max(std::cos(glm::radians(error)), 0.0);
        matchVelocity(flight_, directionOr(horizontal(way_), Vec3(0)) * forward + worldUp * std::copysign(rise, climb) -
                                   flight_.current);
    }

    bool scale(const Obstruction& block) {
        const Vec3 ahead = horizontal(goal_ - block.centre);
        const Vec3 forward = directionOr(ahead, Vec3(0));
        if (std::abs(block.normal.y) > 0.995 || glm::dot(forward, block.normal) > -0.02) {
            return false;
        }
        const Vec3 where = block.centre + forward * std::min(2 * air_.radius, glm::length(ahead));
        WayPast past = findWayPast(air_, flight_.centre, where);
        const std::optional<PassSide> kept = flight_.state.passing;
        if (block.body && block.body->flies && past.chosen) {
            // Two flyers must not both go over: the lower gives way, and of two that are level, the later name.
            const double above = flight_.centre.y - block.body->capsule.centre().y;
            if (std::abs(above) > 0.01 ? above < 0 : air_.self > block.body) {
                if (past.under) {
                    past.chosen = PassSide::Under;
                } else if (block.body->velocity.y > 0.1) {
                    matchVelocity(flight_, Vec3(0));
                    return true;
                }
            }
        } else if (kept && (*kept == PassSide::Over ? past.over : past.under)) {
            past.chosen = kept;
        }
        if (!past.chosen || (past.over == past.under && !kept)) {
            return false;
        }
        notePass(flight_, past);
        const Vec3 level{flight_.centre.x, *past.height(), flight_.centre.z};
        const Vec3 middle =
            (air_.reach(level, worldUp * (2 * room_)) + air_.reach(level, worldUp * (-2 * room_))) / 2.0;
        double height = level.y;
        for (const double share : {1.0, 0.5, 0.2}) {
            const Vec3 roomy = middle + worldUp * (share * (*past.chosen == PassSide::Over ? room_ : -room_));
            if (!air_.sweep(roomy, horizontal(where - roomy))) {
                height = roomy.y;
                break;
            }
        }
        const auto wall = air_.sweep(flight_.centre, forward * stopping_);
        flyLevelAt(height, wall ? wall->fraction * stopping_ : stopping_);
        return true;
    }

    Flight& flight_;
    const FlyerType& type_;
    const Airspace& air_;
    Detour& detour_;
    Vec3 goal_;
    Vec3 way_;
    double distance_;
    Vec3 direction_;
    double room_;
    double stopping_; ///< How far it must look to be able to stop.
};

} // namespace

void steerLookingAhead(Flight& flight, const Vec3& goal) {
    flight.air.pace = flight.velocity;
    LookAheadThink(flight, goal).run();
    flight.air.pace = Vec3(0);
}

} // namespace tiltyard
