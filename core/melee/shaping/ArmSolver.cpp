#include "core/melee/shaping/ArmSolver.h"

#include "core/animation/TwoBoneIk.h"
#include "core/melee/shaping/Turns.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tiltyard::melee {
namespace {

constexpr double oneDegree = std::numbers::pi / 180;

// The limits of the joints. Where a clip itself is near one or beyond it, that limit gives way by the margin.
constexpr double leastElbowBend = 5 * oneDegree;
constexpr double maxElbowBend = 150 * oneDegree;
constexpr double shoulderRange = 125 * oneDegree;
constexpr double wristBendRange = 80 * oneDegree;
constexpr double jointMargin = 35 * oneDegree;
constexpr double maxWristTurn = 120 * oneDegree;

// Radians a second by which a joint may outrun its clip, and at which one that a limit has held back catches up.
constexpr double shoulderRate = 1400 * oneDegree;
constexpr double elbowRate = 2400 * oneDegree;
constexpr double catchUpRate = 540 * oneDegree;

double spanAtBend(const TwoBoneChain& chain, double bend) {
    const double upper = chain.upperLength;
    const double lower = chain.lowerLength;
    return std::sqrt(std::max(0.0, upper * upper + lower * lower + 2 * upper * lower * elementary::cos(bend)));
}

double bendAtSpan(const TwoBoneChain& chain, double span) {
    const Vec2 middle = chain.middleAt(span);
    return elementary::atan2(middle.y, middle.x) + elementary::atan2(middle.y, span - middle.x);
}

TwoBoneChain chainOf(const ArmPose& pose) {
    TwoBoneChain chain{glm::distance(pose.upper.position, pose.lower.position),
                       glm::distance(pose.lower.position, pose.hand.position)};
    const double span = glm::distance(pose.upper.position, pose.hand.position);
    chain.minSpan = std::min(span, spanAtBend(chain, maxElbowBend));
    chain.maxSpan = std::max(span, spanAtBend(chain, leastElbowBend));
    return chain;
}

Vec3 rotationVectorOf(const Quat& rotation) {
    const Vec3 axis = normalisedOr({rotation.x, rotation.y, rotation.z}, Vec3(0));
    return (rotation.w < 0 ? -axis : axis) * angleBetween(noRotation, rotation);
}

/// The part of a rotation that is about `axis`.
Quat twistAbout(const Quat& rotation, const Vec3& axis) {
    const Quat twist(rotation.w, axis * glm::dot(Vec3(rotation.x, rotation.y, rotation.z), axis));
    return glm::length(twist) > 1e-9 ? glm::normalize(twist) : noRotation;
}

} // namespace

class ArmSolver::Frame {
public:
    Frame(const ArmSolver& solver, const ArmPose& pose, double seconds)
        : anatomy_(solver.anatomy_), last_(seconds > 0 ? &solver.last_ : nullptr), pose_(pose), chain_(chainOf(pose)),
          upper_(normalisedOr(pose.lower.position - pose.upper.position, -worldUp)),
          lower_(normalisedOr(pose.hand.position - pose.lower.position, upper_)),
          line_(normalisedOr(pose.hand.position - pose.upper.position, upper_)), seconds_(seconds) {}

    /// Reaches for the wrist's place, and turns the hand by as much of `turn` as the wrist allows.
    Solution reach(const Vec3& wrist, const Quat& turn) const {
        const Vec3 toTarget = wrist - pose_.upper.position;
        Continuity now{.clipWrist = pose_.hand.position - pose_.upper.position,
                       .clipBend = angleBetween(upper_, lower_)};
        now.direction = directionTo(toTarget, now.clipWrist);
        now.bend = bendAtSpan(chain_, chain_.reachableSpan(glm::dot(toTarget, now.direction)));
        if (last_) {
            const double most = 2 * std::abs(now.clipBend - last_->clipBend) + elbowRate * seconds_;
            now.bend = std::clamp(now.bend, last_->bend - most, last_->bend + most);
        }
        const double span = spanAtBend(chain_, now.bend);
        const Vec3 hinge = hingeFor(span);
        now.elbowAxis = glm::conjugate(pose_.upper.rotation) * hinge;
        now.swing = swingTo(now.direction);
        const TwoBoneSolution bones =
            solveTwoBoneIk(chain_, now.direction * span, glm::cross(now.swing * hinge, now.direction));
        const Quat upperTurn = boneRotation(upper_, hinge, bones.upper, bones.hinge);
        const Quat lowerTurn = boneRotation(lower_, hinge, bones.lower, bones.hinge);
        const Quat wristTurn = anatomy_.wristTurns ? limitWrist(glm::conjugate(lowerTurn) * turn, now) : noRotation;

        // The forearm takes half of the twist, so that the skin of the wrist keeps its volume.
        const Quat forearmTwist = slerp(noRotation, twistAbout(wristTurn, lower_), 0.5);
        const Vec3 elbow = pose_.upper.position + bones.upper;
        const Transform hand = motionOf(lowerTurn * wristTurn, pose_.hand.position, elbow + bones.lower);
        return {motionOf(upperTurn, pose_.upper.position, pose_.upper.position),
                motionOf(lowerTurn * forearmTwist, pose_.lower.position, elbow), hand, hand * pose_.socket, now};
    }

private:
    Vec3 directionTo(const Vec3& toTarget, const Vec3& clipWrist) const {
        Vec3 direction = normalisedOr(toTarget, line_);
        if (const std::optional<Vec3>& axis = pose_.rangeAxis) {
            direction =
                turnedToward(*axis, direction, std::max(shoulderRange, angleBetween(*axis, line_) + jointMargin));
        }
        if (!last_) {
            return direction;
        }
        const double radius = std::max({glm::length(toTarget), chain_.minSpan, 1e-6});
        const double byClip = 1.5 * glm::distance(clipWrist, last_->clipWrist) / radius;
        return turnedToward(last_->direction, direction, byClip + shoulderRate * seconds_);
    }

    /// The clip's own elbow axis. The straighter the arm and the more it is to bend, the more the usual axis counts.
    Vec3 hingeFor(double span) const {
        const Vec3 own = glm::cross(lower_, upper_);
        const double change = std::abs(span - glm::distance(pose_.upper.position, pose_.hand.position)) /
                              std::max(chain_.upperLength + chain_.lowerLength, 1e-9);
        const double weight = std::min(0.3, 2 * std::sqrt(change)) * std::max(0.0, 1 - 2 * glm::length(own)) + 1e-6;
        const Vec3 usual = pose_.upper.rotation * anatomy_.elbowAxis;
        Vec3 hinge = normalisedOr(own + usual * weight, usual);
        if (last_) {
            hinge = turnedToward(pose_.upper.rotation * last_->elbowAxis, hinge, 2 * catchUpRate * seconds_);
        }
        return normalisedOr(hinge - line_ * glm::dot(hinge, line_), usual);
    }

    /// The shortest arc from the clip's direction, except near half a turn, where that arc would spin round.
    Quat swingTo(const Vec3& direction) const {
        const Quat shortest = shortestArc(line_, direction);
        if (!last_) {
            return shortest;
        }
        const Quat continued = glm::normalize(shortestArc(last_->swing * line_, direction) * last_->swing);
        return turnedToward(continued, shortest,
                            angleBetween(normalisedOr(last_->clipWrist, line_), line_) + catchUpRate * seconds_);
    }

    /// `turn` is what the wrist would add to the clip's pose. The result is an axis times an angle.
    Vec3 withinWristRange(const Quat& turn) const {
        const Vec3 own = pose_.hand.rotation * anatomy_.handAxis;
        const Vec3 wanted = turn * own;
        const Vec3 allowed =
            turnedToward(lower_, wanted, std::max(wristBendRange, angleBetween(lower_, own) + jointMargin));
        return atMost(rotationVectorOf(shortestArc(wanted, allowed) * turn), maxWristTurn);
    }

    /// From one limit to the opposite one the wrist goes back through the clip's pose, never on round.
    Quat limitWrist(const Quat& turn, Continuity& now) const {
        const Quat& forearm = pose_.lower.rotation;
        now.freeWrist = glm::conjugate(forearm) * turn * forearm;
        Vec3 limited = withinWristRange(turn);
        if (last_) {
            const Quat carriedOn = now.freeWrist * glm::conjugate(last_->freeWrist) * last_->wrist;
            const Vec3 continued = withinWristRange(forearm * carriedOn * glm::conjugate(forearm));
            limited = continued + atMost(limited - continued, catchUpRate * seconds_);
        }
        const Quat wrist = elementary::angleAxis(glm::length(limited), normalisedOr(limited, worldUp));
        now.wrist = glm::normalize(glm::conjugate(forearm) * wrist * forearm);
        return wrist;
    }

    const Anatomy& anatomy_;
    const Continuity* last_;
    const ArmPose& pose_;
    TwoBoneChain chain_;
    Vec3 upper_; ///< The directions of the bones, and from the shoulder to the wrist.
    Vec3 lower_;
    Vec3 line_;
    double seconds_;
};

ArmSolver::Solution ArmSolver::solve(const ArmPose& pose, const Transform& wantedSocket, double seconds) const {
    constexpr int maxRounds = 6;
    constexpr double tolerance = 1e-4;
    const Frame frame(*this, pose, seconds);
    const Quat turn = wantedSocket.rotation * glm::conjugate(pose.socket.rotation);
    const Vec3 socketToWrist = pose.hand.position - pose.socket.position;

    // Where the hand cannot make the whole turn, the wrist must be elsewhere for the socket to be in its place.
    Vec3 wrist = wantedSocket.position + turn * socketToWrist;
    for (int round = 1;; ++round) {
        const Solution solution = frame.reach(wrist, turn);
        const Vec3 better = wantedSocket.position + solution.hand.rotation * socketToWrist;
        if (round == maxRounds || glm::distance(wrist, better) < tolerance) {
            return solution;
        }
        wrist = better;
    }
}

} // namespace tiltyard::melee
