#include "core/flight/BuildingBlocks.h"
#include "core/flight/Detours.h"
#include "core/flight/Handling.h"
#include "core/flight/Steering.h"
#include "core/geometry/Elementary.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::flight {
namespace {

/// Metres. A flyer goes round an obstacle that it could scale, if the climb is this long and the detour saves this
/// much.
constexpr double longClimb = 7;
constexpr double minDetourSaving = 4;

/// One steering think under `lookAhead`.
class LookAheadThink {
public:
    LookAheadThink(FlightContext& flight, const Vec3& goal)
        : flight_(flight), type_(flight.type), air_(flight.air), detour_(flight.state.detour), goal_(goal),
          toGoal_(goal - flight.centre), distance_(glm::length(toGoal_)),
          direction_(distance_ > 1e-12 ? toGoal_ / distance_ : facing(flight.heading)),
          clearance_(passingClearance(flight)), probeLength_(probeLength(flight)) {}

    void run() {
        if (isWithdrawing()) {
            turnTowards(flight_, toGoal_);
            matchVelocity(flight_, flight_.targetVelocity - flight_.current -
                                       direction_ * approachSpeed(type_, standOffDistance() - distance_));
        } else if (flight_.state.progress.arrived && distance_ <= type_.arriveDistance) {
            detour_.thinksLeft = 0;
            approachGoal();
        } else if (isOnTopOfTarget()) {
            matchVelocity(flight_, normalisedOr(horizontal(-toGoal_), facing(flight_.heading)) *
                                           approachSpeed(type_, air_.radius) +
                                       flight_.targetVelocity - flight_.current);
        } else if (!detour_ || !followDetour(flight_, goal_)) {
            detour_.thinksLeft = 0;
            headForGoal();
        }
        if (detour_ || flight_.state.lastThink.blockedAt) {
            flight_.state.carefulUntil =
                air_.time + 1.5 * type_.speedLimit / std::max(type_.deceleration, type_.speedLimit / 2 + 1e-9);
        }
    }

private:
    bool isStriking() const { return flight_.attacks() && air_.time >= flight_.state.attackReadyAt; }

    /// Between two contact attacks it backs away from its target.
    bool isWithdrawing() const { return flight_.attacks() && !isStriking() && distance_ < standOffDistance(); }

    double standOffDistance() const {
        return std::max(0.9 * type_.arriveDistance, 1.5 * air_.radius + air_.chaseTarget->capsule.radius);
    }

    /// Whether it touches the top or the bottom of the actor that it chases, and could arrive only beside it.
    bool isOnTopOfTarget() const {
        const Neighbour* target = air_.chaseTarget;
        return target && !flight_.state.progress.arrived && !flight_.attacks() &&
               air_.radius + target->capsule.radius < type_.arriveDistance && std::abs(direction_.y) > 0.9 &&
               sweep(target->capsule, air_.bodyAt(flight_.centre), direction_ * clearance_);
    }

    /// Probes towards the goal, no further than arrival needs.
    std::optional<Obstruction> probe() const {
        const Vec3 move = direction_ * std::clamp(distance_ - 0.9 * type_.arriveDistance, 0.0, probeLength_);
        flight_.state.lastThink.probe = flight_.centre + move;
        return air_.sweep(flight_.centre, move);
    }

    void headForGoal() {
        auto obstruction = probe();
        if (obstruction && std::abs(obstruction->normal.y) > 0.995) {
            // A floor or a ceiling is not an obstacle while the flyer can still make progress along it.
            const Vec3 skim = obstruction->centre + obstruction->normal * (0.01 * air_.radius);
            const Vec3 along = horizontal(goal_ - skim);
            const double length = glm::length(along);
            const double drop = std::abs(goal_.y - skim.y);
            if (length > std::max(probeLength_, air_.radius) || drop < type_.arriveDistance) {
                const auto further = air_.sweep(skim, along * std::min(1.0, probeLength_ / std::max(length, 1e-9)));
                if (!further) {
                    recordObstruction(flight_, *obstruction);
                    const double margin = std::clamp((type_.arriveDistance - drop) / 2, 0.0, clearance_);
                    flyLevelAt(skim.y + obstruction->normal.y * (drop < type_.arriveDistance ? margin : clearance_),
                               probeLength_);
                    return;
                }
                obstruction = further;
            }
        }
        if (!obstruction) {
            flyFreely();
            return;
        }
        const bool isNew = !flight_.state.passSide || flight_.state.progress.lastBlocker != obstruction->name;
        recordObstruction(flight_, *obstruction);
        if (flight_.state.progress.arrived && distance_ <= 2 * type_.arriveDistance) {
            matchVelocity(flight_, -flight_.current);
        } else if (!avoidVertically(*obstruction, isNew) && !steerPastGraze(*obstruction)) {
            planDetour(flight_, *obstruction, goal_);
        }
    }

    /// A grazing hit needs no detour if the path is clear from just beside it.
    bool steerPastGraze(const Obstruction& obstruction) {
        if (glm::dot(obstruction.normal, direction_) < -0.4) {
            return false;
        }
        const Vec3 along =
            normalisedOr(direction_ - obstruction.normal * glm::dot(direction_, obstruction.normal), direction_);
        const Vec3 beside = air_.sweepEnd(obstruction.centre, obstruction.normal * clearance_);
        const Vec3 end = air_.sweepEnd(beside, along * (4 * air_.radius));
        if (glm::distance(end, goal_) > glm::distance(obstruction.centre, goal_) - 3 * air_.radius) {
            return false;
        }
        flyCarefully(beside + along * air_.radius - flight_.centre, approachSpeed(type_, remainingDistance()));
        return true;
    }

    /// Brakes away all velocity that is not along `direction`, where free flight would only turn gradually.
    void flyCarefully(const Vec3& direction, double speed) {
        const double error = turnTowards(flight_, direction);
        matchVelocity(flight_,
                      normalisedOr(direction, Vec3(0)) * (speed * std::max(elementary::cos(glm::radians(error)), 0.0)) -
                          flight_.current);
    }

    /// The distance to a goal point, or to well within the arrive distance of a chased actor that it is not about to
    /// strike.
    double remainingDistance() const {
        if (flight_.attacks()) {
            return isStriking() ? distance_ : std::max(distance_ - standOffDistance(), 0.0);
        }
        return std::max(distance_ - (air_.chaseTarget ? 0.8 * type_.arriveDistance : 0), 0.0);
    }

    void approachGoal() {
        turnTowards(flight_, distance_ > air_.radius ? toGoal_ : Vec3(0));
        const Vec3 end = air_.sweepEnd(flight_.centre, direction_ * remainingDistance());
        flight_.state.lastThink.probe = end;
        const double speed = approachSpeed(type_, glm::distance(flight_.centre, end));
        matchVelocity(flight_, direction_ * speed + flight_.targetVelocity - flight_.current);
    }

    void flyFreely() {
        if (distance_ < 2 * air_.radius) {
            approachGoal();
            return;
        }
        const double recedingSpeed = std::max(glm::dot(flight_.targetVelocity - flight_.current, direction_), 0.0);
        double limit = std::min(type_.speedLimit, approachSpeed(type_, remainingDistance()) + recedingSpeed);
        if (air_.time < flight_.state.carefulUntil) {
            flyCarefully(toGoal_, limit);
            return;
        }
        const double error = turnTowards(flight_, toGoal_);
        brakeForWrongDirection(flight_, toGoal_);
        if (distance_ < 2.5 * probeLength_ && glm::length(flight_.velocity) <= limit) {
            // At its limit thrust cannot bend its path, so any drift would carry it past the goal and round again.
            brakeDrift(flight_, toGoal_ + (flight_.targetVelocity - flight_.current) *
                                              std::min(distance_ / (type_.speedLimit + 1e-9), 0.5));
        }
        const double speed = glm::length(flight_.velocity);
        if (speed > 0 && glm::dot(flight_.velocity, direction_) < 0.97 * speed) {
            // Its velocity is carrying it where the probe has not tested.
            const auto ahead = air_.sweep(flight_.centre, flight_.velocity * (probeLength_ / speed));
            if (ahead && glm::dot(ahead->normal, flight_.velocity) < -0.5 * speed) {
                limit = std::min(limit, approachSpeed(type_, ahead->fraction * probeLength_ + air_.radius));
            }
        }
        const bool steep = std::abs(direction_.y) > elementary::sin(glm::radians(type_.pitchLimit)) + 1e-9;
        const Vec3 thrust =
            steep ? worldUp * std::copysign(1.0, toGoal_.y)
                  : thrustDirection(flight_, toGoal_) * std::max(elementary::cos(glm::radians(error)), 0.0);
        applyThrust(flight_, limit, thrust * flight_.thrustPerThink());
    }

    /// Steers to the goal at `height`, and reaches that height within `maxDistance` metres.
    void flyLevelAt(double height, double maxDistance) {
        const double error = turnTowards(flight_, toGoal_);
        const double climb = height - flight_.centre.y;
        double forward = approachSpeed(type_, glm::length(horizontal(toGoal_)));
        const double rise = approachSpeed(type_, std::abs(climb));
        if (std::abs(climb) > clearance_) {
            const double minAcceleration = std::max(std::min(type_.acceleration, type_.deceleration), 1e-3);
            const double seconds =
                2 * std::sqrt(std::abs(climb) / minAcceleration) + std::abs(climb) / (type_.speedLimit + 1e-9);
            forward = std::min(forward, std::max(approachSpeed(type_, maxDistance - clearance_),
                                                 maxDistance / (seconds + type_.thinkInterval)));
        }
        forward *= std::max(elementary::cos(glm::radians(error)), 0.0);
        matchVelocity(flight_, normalisedOr(horizontal(toGoal_), Vec3(0)) * forward +
                                   worldUp * std::copysign(rise, climb) - flight_.current);
    }

    /// Starts a detour if that is much shorter than passing the obstruction at `height`.
    bool goRoundInstead(const Obstruction& obstruction, double height) {
        const Vec3 pass{obstruction.centre.x, height, obstruction.centre.z};
        const double maxLength = glm::distance(flight_.centre, pass) + glm::distance(pass, goal_) - minDetourSaving;
        return std::abs(height - flight_.centre.y) > longClimb && maxLength > distance_ &&
               takeShorterDetour(flight_, obstruction, goal_, maxLength);
    }

    /// `isNew` is false while it is already passing this obstacle.
    bool avoidVertically(const Obstruction& obstruction, bool isNew) {
        const Vec3 ahead = horizontal(goal_ - obstruction.centre);
        const Vec3 forward = normalisedOr(ahead, Vec3(0));
        if (std::abs(obstruction.normal.y) > 0.995 || glm::dot(forward, obstruction.normal) > -0.02) {
            return false;
        }
        const Vec3 position = obstruction.centre + forward * std::min(2 * air_.radius, glm::length(ahead));
        VerticalAvoidance avoidance = findVerticalAvoidance(air_, flight_.centre, position);
        const std::optional<PassSide> previousSide = flight_.state.passSide;
        if (obstruction.body && obstruction.body->flies && avoidance.chosen) {
            // Two flyers must not both go over: the lower one goes under or, at equal heights, the one whose name sorts
            // later.
            const double above = flight_.centre.y - obstruction.body->capsule.centre().y;
            if (std::abs(above) > 0.01 ? above < 0 : air_.self > obstruction.body) {
                if (avoidance.under) {
                    avoidance.chosen = PassSide::Under;
                } else if (obstruction.body->velocity.y > 0.1) {
                    matchVelocity(flight_, Vec3(0));
                    return true;
                }
            }
        } else if (previousSide && (*previousSide == PassSide::Over ? avoidance.over : avoidance.under)) {
            avoidance.chosen = previousSide;
        }
        if (!avoidance.chosen || (avoidance.over == avoidance.under && !previousSide)) {
            return false;
        }
        if (isNew && goRoundInstead(obstruction, *avoidance.height())) {
            return true;
        }
        recordAvoidance(flight_, avoidance);
        const Vec3 level{flight_.centre.x, *avoidance.height(), flight_.centre.z};
        const Vec3 middle =
            (air_.sweepEnd(level, worldUp * (2 * clearance_)) + air_.sweepEnd(level, worldUp * (-2 * clearance_))) /
            2.0;
        double height = level.y;
        for (const double fraction : {1.0, 0.5, 0.2}) {
            const Vec3 candidate =
                middle + worldUp * (fraction * (*avoidance.chosen == PassSide::Over ? clearance_ : -clearance_));
            if (!air_.sweep(candidate, horizontal(position - candidate))) {
                height = candidate.y;
                break;
            }
        }
        const auto wall = air_.sweep(flight_.centre, forward * probeLength_);
        flyLevelAt(height, wall ? wall->fraction * probeLength_ : probeLength_);
        return true;
    }

    FlightContext& flight_;
    const FlyerType& type_;
    const Airspace& air_;
    Detour& detour_;
    Vec3 goal_;
    Vec3 toGoal_;
    double distance_;
    Vec3 direction_;
    double clearance_;
    double probeLength_; ///< How far it must probe to be able to stop.
};

} // namespace

void steerLookingAhead(FlightContext& flight, const Vec3& goal) {
    flight.air.paceVelocity = flight.velocity;
    LookAheadThink(flight, goal).run();
    flight.air.paceVelocity = Vec3(0);
}

} // namespace tiltyard::flight
