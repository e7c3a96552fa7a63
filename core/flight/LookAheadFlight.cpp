#include "core/flight/BuildingBlocks.h"
#include "core/flight/Handling.h"
#include "core/flight/Steering.h"
#include "core/flight/WayRound.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// The room that a flyer leaves round what it passes, as a share of its radius.
constexpr double passingRoom = 0.3;

/// One think of move towards under `lookAhead`.
class LookAheadThink {
public:
    LookAheadThink(Flight& flight, const Vec3& goal)
        : flight_(flight), type_(flight.type), air_(flight.air), detour_(flight.state.detour), goal_(goal),
          way_(goal - flight.centre), distance_(glm::length(way_)),
          direction_(directionOr(way_, facing(flight.heading))), room_(passingRoom * air_.radius) {
        const double next =
            std::max(glm::length(flight.velocity),
                     std::min(glm::length(flight.velocity) + flight.thrustOfAThink(), type_.speedLimit));
        stopping_ =
            std::min(1.25 * stoppingDistance(type_, next), 3 * next) + 2 * next * type_.thinkInterval + air_.radius;
    }

    void run() {
        if (flight_.state.headway.arrived && distance_ <= type_.arriveDistance) {
            detour_.thinksLeft = 0;
            closeIn();
        } else if (!detour_ || !keepToDetour()) {
            detour_.thinksLeft = 0;
            headForGoal();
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
            const Vec3 skim = block->centre + block->normal * 1e-3;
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
        } else if (!scale(*block)) {
            goRound(*block);
        }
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
        const double error = turnTowards(flight_, way_);
        brakeForWrongDirection(flight_, way_);
        const double escaping = std::max(glm::dot(flight_.targetVelocity - flight_.current, direction_), 0.0);
        double limit = std::min(type_.speedLimit, approachSpeed(type_, wayLeft()) + escaping);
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

    void goRound(const Obstruction& block) {
        const double yaw = glm::length(horizontal(way_)) > 1e-3 ? yawOf(way_) : flight_.heading;
        const Vec3 into = isLevel(block.normal) && std::abs(direction_.y) > 0.2 && direction_.y * block.normal.y < 0
                              ? worldUp * std::copysign(1.0, direction_.y)
                              : directionOr(horizontal(-block.normal), direction_);
        const Detour blank{drawDetourThinks(flight_), 0, preferredSide(flight_), block.centre, into};
        if (auto found = findWayRound(flight_, goal_, yaw, blank)) {
            // Time enough to get there at a crawl: it gives up sooner if it is blocked.
            const double length =
                glm::distance(flight_.centre, *found->corner) + glm::distance(*found->corner, *found->exit);
            const double seconds = 2 * length / (approachSpeed(type_, length / 4) + 1e-3);
            found->thinksLeft += static_cast<int>(std::min(seconds / type_.thinkInterval, 1e6));
            startDetour(flight_, yaw, *found);
            flyTo(*found->corner);
        } else if (turnAside(yaw)) {
            detour_.into = into;
            flyTo(air_.reach(flight_.centre, facing(flight_.heading) * stopping_));
        } else {
            // Hemmed in: it waits out a detour's time before it looks again.
            detour_ = blank;
            detour_.corner = flight_.centre;
            matchVelocity(flight_, -flight_.current);
        }
    }

    bool turnAside(double yaw) {
        return startBlindDetour(flight_, yaw, [&](const Vec3& direction) {
            return !air_.sweep(flight_.centre, direction * (3 * air_.radius));
        });
    }

    void flyTo(const Vec3& point) {
        const Vec3 way = point - flight_.centre;
        flight_.heading = glm::length(horizontal(way)) > air_.radius ? yawOf(way) : flight_.heading;
        matchVelocity(flight_, directionOr(way, Vec3(0)) * approachSpeed(type_, glm::length(way)) - flight_.current);
    }

    /// False if the detour is over.
    bool keepToDetour() {
        const Vec3 centre = flight_.centre;
        const double speed = glm::length(flight_.velocity);
        const Vec3 drift = directionOr(flight_.velocity, Vec3(0)) * std::min(stoppingDistance(type_, speed), stopping_);
        if (wayIsClear(flight_, detour_, centre, goal_) &&
            wayIsClear(flight_, detour_, air_.reach(centre, drift), goal_)) {
            return false;
        }
        if (!detour_.exit) {
            return detour_.corner ? wait() : flyBlind();
        }
        if (detour_.corner && glm::distance(centre, *detour_.corner) < room_ + speed * type_.thinkInterval) {
            detour_.corner.reset();
        }
        if (!detour_.corner && glm::dot(centre - detour_.blockedAt, detour_.into) > air_.radius &&
            (glm::distance(centre, *detour_.exit) < air_.radius || canGoOn())) {
            return false;
        }
        const Vec3 next = detour_.corner.value_or(*detour_.exit);
        const Vec3 leg = directionOr(next - centre, Vec3(0));
        const Vec3 look = leg * std::clamp(glm::distance(centre, next) - room_, 0.0, stopping_);
        flight_.state.think.probe = centre + look;
        if (const auto block = air_.sweep(centre, look); block && glm::dot(block->normal, leg) < -0.85) {
            return false;
        }
        flyTo(next);
        return true;
    }

    /// Whether the way to the goal is free for some distance, or is blocked only by something further on.
    bool canGoOn() const {
        const auto block = air_.sweep(flight_.centre, way_);
        return !block || glm::dot(block->normal, detour_.into) < -0.7 ||
               (isLevel(block->normal) && !isLevel(detour_.into));
    }

    bool wait() {
        matchVelocity(flight_, -flight_.current);
        return true;
    }

    bool flyBlind() {
        if (const auto block = air_.sweep(flight_.centre, facing(flight_.heading) * (2 * air_.radius))) {
            const Detour before = detour_;
            noteBlock(flight_, *block);
            if (!turnAside(flight_.heading)) {
                return false;
            }
            // Turning again must not put off the next look for a way round for ever.
            detour_ = {before.thinksLeft, detour_.turn, detour_.side, before.blockedAt, before.into};
        }
        flight_.state.think.probe = air_.reach(flight_.centre, facing(flight_.heading) * stopping_);
        flyTo(flight_.state.think.probe);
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
    double stopping_ = 0; ///< How far it must look to be able to stop.
};

} // namespace

void steerLookingAhead(Flight& flight, const Vec3& goal) {
    flight.air.pace = flight.velocity;
    LookAheadThink(flight, goal).run();
    flight.air.pace = Vec3(0);
}

} // namespace tiltyard
