#include "core/melee/shaping/SwingBaker.h"

#include "core/geometry/Segment.h"
#include "core/melee/shaping/ArmSolver.h"
#include "core/melee/shaping/CorrectionCurve.h"
#include "core/melee/shaping/SampledClip.h"
#include "core/melee/shaping/Turns.h"
#include "core/melee/shaping/UpperBody.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tiltyard::melee {
namespace {

/// The part of an aim that the spine takes. The shoulders take the rest.
constexpr double spineShare = 0.6;

std::vector<double> requiredTimesOf(const SwingShape& shape) {
    std::vector<double> times{shape.playsFrom, shape.playsTo};
    for (const Correction& correction : shape.corrections) {
        times.push_back(std::clamp(correction.at, shape.playsFrom, shape.playsTo));
    }
    return times;
}

std::vector<Correction> keysOfOffHandAlone(const SwingShape& shape) {
    std::vector<Correction> keys;
    std::ranges::copy_if(shape.corrections, std::back_inserter(keys),
                         [](const Correction& key) { return key.hand == Hand::Left; });
    return keys;
}

class SwingBaker {
public:
    SwingBaker(const Rig& rig, const Clip& source, const SwingShape& shape)
        : rig_(rig), shape_(shape), body_(rig, shape.mirror),
          sampled_(rig, source, body_.joints(), requiredTimesOf(shape)),
          curves_{CorrectionCurve(shape.corrections, Hand::Right, source.duration),
                  CorrectionCurve(shape.corrections, Hand::Left, source.duration)},
          slideOnGrip_(keysOfOffHandAlone(shape), Hand::Left, source.duration),
          aim_(rotationFromDegrees({-shape.aim.pitch, shape.mirror ? -shape.aim.yaw : shape.aim.yaw, 0})),
          twoHanded_(isTwoHanded()) {
        for (std::size_t i = 0; i < 2; ++i) {
            if (body_.arms[i] && (!curves_[i].empty() || twoHanded_)) {
                solvers_[i].emplace(anatomyOf(*body_.arms[i]));
            }
        }
    }

    BakedSwing run() {
        for (frame_ = 0; frame_ < sampled_.frameCount(); ++frame_) {
            time_ = sampled_.timeOf(frame_);
            seconds_ = frame_ > 0 ? time_ - sampled_.timeOf(frame_ - 1) : 0;
            aimUpperBody();
            correctArms();
        }
        SampledClip::Written written = sampled_.toClip();
        return {std::move(written.clip), std::move(errors_), twoHanded_, written.movesJoints};
    }

private:
    Vec3 positionOf(std::size_t frame, int joint) const { return sampled_.joint(frame, joint).position; }

    Transform socketOf(std::size_t frame, const Arm& arm) const {
        return sampled_.joint(frame, arm.socket.joint) * arm.socket.offset;
    }

    ArmSolver::Anatomy anatomyOf(const Arm& arm) const {
        const Transform upper = rig_.joint({}, arm.upper);
        const Transform hand = rig_.joint({}, arm.hand);
        const Vec3 elbow = rig_.joint({}, arm.lower).position;

        // An arm that the clip never bends folds forwards from its rest pose.
        Vec3 axis = glm::conjugate(upper.rotation) *
                    glm::cross(facing(0), normalisedOr(elbow - upper.position, -worldUp)) * 0.01;
        for (std::size_t frame = 0; frame < sampled_.frameCount(); ++frame) {
            const Vec3 middle = positionOf(frame, arm.lower);
            axis += glm::conjugate(sampled_.joint(frame, arm.upper).rotation) *
                    glm::cross(normalisedOr(positionOf(frame, arm.hand) - middle, Vec3(0)),
                               normalisedOr(middle - positionOf(frame, arm.upper), Vec3(0)));
        }
        return {normalisedOr(axis, {1, 0, 0}),
                glm::conjugate(hand.rotation) * normalisedOr(hand.position - elbow, worldUp), !arm.socketOnForearm};
    }

    /// 1 while the off hand is at the main weapon's haft, and 0 once it is clear. Stylised clips hold it loosely.
    double gripAt(std::size_t frame) const {
        const Arm& main = *body_.arms[0];
        const double armLength = glm::distance(positionOf(frame, main.upper), positionOf(frame, main.lower)) +
                                 glm::distance(positionOf(frame, main.lower), positionOf(frame, main.hand));
        const Segment haft = socketOf(frame, main) * Segment{worldUp * (-0.8 * armLength), worldUp * (0.8 * armLength)};
        const Vec3 hand = socketOf(frame, *body_.arms[1]).position;
        return 1 - easedFraction(0.6 * armLength, 0.9 * armLength, glm::distance(hand, closestPoint(haft, hand)));
    }

    bool isTwoHanded() const {
        int frames = 0;
        int gripping = 0;
        for (std::size_t frame = 0; body_.arms[0] && body_.arms[1] && frame < sampled_.frameCount(); ++frame) {
            if (sampled_.timeOf(frame) >= shape_.strikesFrom && sampled_.timeOf(frame) <= shape_.strikesTo) {
                ++frames;
                gripping += gripAt(frame) > 0.9 ? 1 : 0;
            }
        }
        return gripping > 0.8 * frames;
    }

    /// From the spine and both shoulders, before the aim.
    std::optional<Vec3> rangeAxisOf(std::size_t index) const {
        if (body_.spine.empty() || !body_.arms[1 - index]) {
            return std::nullopt;
        }
        const Vec3 own = positionOf(frame_, body_.arms[index]->upper);
        const Vec3 other = positionOf(frame_, body_.arms[1 - index]->upper);
        const Vec3 outwards = normalisedOr(own - other, Vec3(0));
        const Vec3 up = (own + other) / 2.0 - positionOf(frame_, body_.spine.front());
        const Vec3 ahead = normalisedOr(glm::cross(body_.arms[index]->isLeft ? outwards : -outwards, up), facing(0));
        return glm::normalize(outwards * 0.5 + ahead * 0.87);
    }

    void aimUpperBody() {
        const Quat aim = slerp(noRotation, aim_, shape_.aimWeightAt(time_));
        Transform chest;
        for (const int joint : body_.spine) {
            const Vec3 pivot = chest * positionOf(frame_, joint);
            const Quat part = slerp(noRotation, aim, spineShare / static_cast<double>(body_.spine.size()));
            chest = motionOf(part, pivot, pivot) * chest;
            sampled_.move(frame_, joint, chest);
        }
        for (const int joint : body_.carried) {
            sampled_.move(frame_, joint, chest);
        }
        for (std::size_t i = 0; i < 2; ++i) {
            if (const std::optional<Arm>& arm = body_.arms[i]) {
                const Vec3 shoulder = positionOf(frame_, arm->upper);
                const Transform motion = aimed_[i] = motionOf(aim, shoulder, chest * shoulder);
                const std::optional<Vec3> axis = rangeAxisOf(i);
                poses_[i] = {motion * sampled_.joint(frame_, arm->upper), motion * sampled_.joint(frame_, arm->lower),
                             motion * sampled_.joint(frame_, arm->hand), motion * socketOf(frame_, *arm),
                             axis ? std::optional(chest.rotation * *axis) : std::nullopt};
            }
        }
    }

    void correctArms() {
        std::array<Transform, 2> wanted;
        std::array<ArmSolver::Solution, 2> solutions;
        for (std::size_t i = 0; i < 2; ++i) {
            if (solvers_[i]) {
                wanted[i] = curves_[i].at(time_).mirroredIf(shape_.mirror)(poses_[i].socket);
                solutions[i] = solvers_[i]->solve(poses_[i], wanted[i], seconds_);
            }
        }
        if (const double grip = twoHanded_ ? gripAt(frame_) : 0; grip > 0) {
            wanted[1] = keepGrip(grip, wanted[0].rotation, wanted[1], solutions);
        }
        for (std::size_t i = 0; i < 2; ++i) {
            if (const std::optional<Arm>& arm = body_.arms[i]) {
                sampled_.move(frame_, arm->socket.joint, solutions[i].hand * aimed_[i]);
                sampled_.move(frame_, arm->hand, solutions[i].hand * aimed_[i]);
                sampled_.move(frame_, arm->lower, solutions[i].lower * aimed_[i]);
                sampled_.move(frame_, arm->upper, solutions[i].upper * aimed_[i]);
            }
            if (solvers_[i]) {
                solvers_[i]->accept(solutions[i]);
                noteErrors(i == 0 ? Hand::Right : Hand::Left, wanted[i], solutions[i].socket);
            }
        }
    }

    /// Takes the off hand along with the main one, and holds that back where the off hand cannot follow. Returns where
    /// the off hand should be.
    Transform keepGrip(double grip, const Quat& mainRotation, const Transform& ungripped,
                       std::array<ArmSolver::Solution, 2>& solutions) const {
        constexpr int maxRounds = 16;
        constexpr double tolerance = 0.001;
        const Transform onHaft = socketOf(frame_, *body_.arms[0]).inverse() * socketOf(frame_, *body_.arms[1]);
        const SocketShift slide = slideOnGrip_.at(time_).mirroredIf(shape_.mirror);

        // An off hand that its own keys take elsewhere holds nothing back.
        const double hold = grip * (1 - easedFraction(0, 0.1, glm::length(slide.offset)));
        for (int round = 1;; ++round) {
            const Transform gripping = slide(solutions[0].socket * onHaft);
            const Transform wanted{ungripped.position + (gripping.position - ungripped.position) * grip,
                                   slerp(ungripped.rotation, gripping.rotation, grip)};
            solutions[1] = solvers_[1]->solve(poses_[1], wanted, seconds_);
            const Vec3 pull = (solutions[1].socket.position - wanted.position) * hold;
            if (round == maxRounds || glm::length(pull) < tolerance) {
                return wanted;
            }
            solutions[0] = solvers_[0]->solve(poses_[0], {solutions[0].socket.position + pull, mainRotation}, seconds_);
        }
    }

    void noteErrors(Hand hand, const Transform& wanted, const Transform& reached) {
        for (std::size_t i = 0; i < shape_.corrections.size(); ++i) {
            const Correction& key = shape_.corrections[i];
            if (movesHand(key, hand) && std::abs(key.at - time_) < 1e-4) {
                std::erase_if(errors_, [&](const CorrectionError& e) { return e.correction == i && e.hand == hand; });
                errors_.push_back({i, hand, glm::distance(wanted.position, reached.position),
                                   glm::degrees(angleBetween(wanted.rotation, reached.rotation))});
            }
        }
    }

    const Rig& rig_;
    const SwingShape& shape_;
    UpperBody body_;
    SampledClip sampled_;
    std::array<CorrectionCurve, 2> curves_;
    CorrectionCurve slideOnGrip_;
    Quat aim_;
    bool twoHanded_;
    std::array<std::optional<ArmSolver>, 2> solvers_;
    std::vector<CorrectionError> errors_;

    // The frame in hand.
    std::size_t frame_ = 0;
    double time_ = 0;
    double seconds_ = 0;             ///< Since the one before.
    std::array<Transform, 2> aimed_; ///< The motion that the aim gives each arm.
    std::array<ArmPose, 2> poses_;   ///< After it.
};

} // namespace

SwingShape::SwingShape(const Attack& attack, double clipDuration)
    : playsFrom(std::clamp(attack.trimFrom, 0.0, std::max(0.0, clipDuration))),
      playsTo(std::max(playsFrom, std::min(attack.trimTo.value_or(clipDuration), clipDuration))), strikesFrom(playsTo),
      strikesTo(playsFrom), mirror(attack.mirror), aim(attack.aim), corrections(attack.corrections) {
    for (const HitWindow& window : attack.windows.value_or(std::vector<HitWindow>())) {
        if (window.kind == WindowKind::Strike && window.from <= playsTo && window.to >= playsFrom) {
            strikesFrom = std::min(strikesFrom, std::max(window.from, playsFrom));
            strikesTo = std::max(strikesTo, std::min(window.to, playsTo));
        }
    }
    if (strikesFrom > strikesTo) {
        strikesFrom = playsFrom;
        strikesTo = playsTo;
    }
}

double SwingShape::aimWeightAt(double clipTime) const {
    // It is whole somewhat before and after the strike, so that the stroke keeps to one plane.
    constexpr double easedPart = 0.7;
    // Where a trim leaves less time than this, the attack's blend does the rest, or the weapon would jump.
    constexpr double shortestEase = 0.2;
    const auto weight = [](double room, double sinceEnd) {
        const double wholeAt = easedPart * room;
        return easedFraction(std::min(0.0, wholeAt - shortestEase), wholeAt, sinceEnd);
    };
    return weight(strikesFrom - playsFrom, clipTime - playsFrom) * weight(playsTo - strikesTo, playsTo - clipTime);
}

Message describe(const CorrectionError& error, std::string_view character) {
    return error.isOutOfReach()
               ? say(TY_TEXT("Melee", "The correction is out of reach: the hand of %1 stops %2 cm short."), character,
                     Number{error.metres * 100, 0})
               : say(TY_TEXT("Melee", "The correction turns too far: the wrist of %1 stops %2° short."), character,
                     Number{error.degrees, 0});
}

BakedSwing bakeSwing(const Rig& rig, const Clip& source, const SwingShape& shape) {
    return SwingBaker(rig, source, shape).run();
}

} // namespace tiltyard::melee
