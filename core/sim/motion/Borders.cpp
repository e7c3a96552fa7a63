#include "core/sim/motion/Borders.h"

#include "core/sim/motion/CharacterCapsule.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

/// Seconds. A body is held if it would be back within this time and then be driven out again, or be back within a
/// fifth of it in any case. One that floats bobs for longer.
constexpr double maxExcursion = 0.5;
constexpr double maxFloatingExcursion = 0.14;

constexpr double shortPrediction = 1.0 / 120; ///< Seconds.
constexpr double instantPrediction = 0.001;   ///< Seconds. A solid just ahead may turn the longer ones round.
constexpr double minPredictedMove = 1e-7;     ///< Metres.

/// A border of water that faces up at least this much is a surface to float at.
constexpr double minSurfaceCosine = 0.5;

/// A change of winner that is further than this from the volume's surface comes from a jump, such as a loop's.
constexpr double maxBorderDistance = 0.02;

bool isHoldingSide(const volumes::PlacedVolume* side, const volumes::PlacedVolume* other) {
    if (volumes::isWater(side) != volumes::isWater(other)) {
        return volumes::isWater(side);
    }
    return side && (!other || side->rank < other->rank);
}

Vec3 distanceGradient(const solids::CollisionShape& shape, const Vec3& point) {
    Vec3 gradient(0);
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 offset(0);
        offset[axis] = 1e-5;
        gradient[axis] = (shape.distance(point + offset) - shape.distance(point - offset)) / 2e-5;
    }
    return normalisedOr(gradient, Vec3(0));
}

} // namespace

double Border::overshoot(const MotionSegment& segment, double fraction) const {
    return std::max(0.0, outwardPart(segment.move, segment.duration)) * (1 - fraction) + CharacterCapsule::skin;
}

std::optional<Border> holdingBorder(const volumes::VolumeSet& volumes, const volumes::PlacedVolume* winner,
                                    const WinnerChange& change, const Vec3& centre, const MotionSegment& segment,
                                    double from) {
    if (!isHoldingSide(winner, change.winner)) {
        return std::nullopt;
    }
    // A volume of higher rank takes over where it begins, and any other where the winner ends.
    const bool enters = change.winner && change.winner->rank < winner->rank;
    const volumes::PlacedVolume& volume = enters ? *change.winner : *winner;
    const Transform placement = volumes.transformAt(volume, from + segment.duration * change.fraction);
    const Vec3 local = placement.inverse() * (centre + segment.move * change.fraction);
    if (std::abs(volume.shape->distance(local)) > maxBorderDistance) {
        return std::nullopt;
    }
    const double duration = std::max(segment.duration, 1e-5);
    return Border{placement.rotation * distanceGradient(*volume.shape, local) * (enters ? -1.0 : 1.0),
                  (volumes.transformAt(volume, from + duration) * local - volumes.transformAt(volume, from) * local) /
                      duration};
}

std::optional<MediumBorders::Hold> MediumBorders::holdAt(const Body& body, const WinnerChange& change,
                                                         const MotionSegment& segment, double t) const {
    const auto border = holdingBorder(worldDef_.volumes(), medium_.winner, change, start_, segment, from_);
    if (!border) {
        return std::nullopt;
    }
    const Medium beyond = mediumOf(worldDef_.volumes(), body, change.winner);
    const Vec3& normal = border->normal;
    const auto comesBack = [&](const Vec3& ownVelocity, double duration) {
        return border->outwardPart(predict_(beyond, ownVelocity, t, duration), duration) < -minPredictedMove;
    };
    const bool floats =
        floatSpeed_ > 0 && medium_.water && !beyond.water && glm::dot(normal, medium_.up) >= minSurfaceCosine;
    const double lift = floats ? border->overshoot(segment, change.fraction) / glm::dot(normal, medium_.up) : 0;

    // Crossing to and fro would mix the two motions, so their difference is what takes the body back.
    Vec3 direction = medium_.up;
    if (!floats || CharacterCapsule(worldDef_.solids(), body, t).sweep(body.position, -medium_.up * lift)) {
        direction = normalisedOr(predict_(medium_, segment.velocity, t, shortPrediction) -
                                     predict_(beyond, segment.velocity, t, shortPrediction),
                                 normal);
        direction = glm::dot(direction, normal) > 0.02 ? direction : normal;
    }
    direction /= std::max(glm::dot(direction, normal), 0.02);

    const double speed =
        border->outwardPart(segment.velocity + beyond.current + groundVelocityOf(worldDef_.solids(), body, t), 1);
    const Vec3 across = floats ? medium_.up / glm::dot(normal, medium_.up) : normal;
    const Vec3 stopped = segment.velocity - across * std::max(speed, 0.0);
    const auto isDrivenOut = [&](double duration) {
        return border->outwardPart(predict_(medium_, stopped, t, duration), duration) > minPredictedMove;
    };
    const double excursion = floats ? maxFloatingExcursion : maxExcursion;
    const bool held =
        comesBack(segment.velocity, instantPrediction) || comesBack(segment.velocity, shortPrediction) ||
        comesBack(segment.velocity, excursion / 5) ||
        (floats && speed <= floatSpeed_ && comesBack(stopped, shortPrediction)) ||
        (comesBack(segment.velocity, excursion) && (isDrivenOut(shortPrediction) || isDrivenOut(excursion / 5)));
    return held ? std::optional(Hold{*border, direction, stopped}) : std::nullopt;
}

std::optional<double> MediumBorders::durationToCrossing(const Body& body, const MotionSegment& segment) const {
    MotionSegment carried = segment;
    carried.move += groundVelocityOf(worldDef_.solids(), body, from_) * segment.duration;
    const auto change = findWinnerChange(worldDef_.volumes(), start_, medium_.winner, carried, from_);
    if (!change || holdAt(body, *change, carried, from_)) {
        return std::nullopt;
    }
    return durationUntil(*change, carried);
}

bool MediumBorders::isInside(const Body& body, const Vec3& position, double duration) const {
    return worldDef_.volumes().winnerAt(position + worldUp * (body.height / 2), from_ + duration) == medium_.winner;
}

std::optional<Medium> MediumBorders::mediumAfterHeightChange(const Body& body, const Vec3& end, double duration) const {
    const Vec3 level = body.position + medium_.flatten(end - body.position);
    if (!medium_.winner || glm::distance(level, end) < 1e-9 || isInside(body, end, duration) ||
        !isInside(body, level, duration)) {
        return std::nullopt;
    }
    const volumes::PlacedVolume* other =
        worldDef_.volumes().winnerAt(end + worldUp * (body.height / 2), from_ + duration);
    return isHoldingSide(medium_.winner, other) ? std::optional(mediumOf(worldDef_.volumes(), body, other))
                                                : std::nullopt;
}

void MediumBorders::hold(Body& body, double until) const {
    // A curved border, or a corner, takes more than one push.
    for (int push = 0; medium_.winner && push < 4; ++push) {
        if (worldDef_.volumes().winnerAt(body.centre(), until) == medium_.winner) {
            return;
        }
        const MotionSegment moved{until - from_, body.centre() - start_, body.velocity - body.baseVelocity};
        const auto change = findWinnerChange(worldDef_.volumes(), start_, medium_.winner, moved, from_);
        const auto held = change ? holdAt(body, *change, moved, until) : std::nullopt;
        if (!held) {
            return;
        }
        const Vec3 back = -held->direction * held->border.overshoot(moved, change->fraction);
        body.position = CharacterCapsule(worldDef_.solids(), body, until).slid(body.position, back);
        const bool grounded = !body.groundContact.solid.empty();
        const Vec3 ownVelocity = grounded ? medium_.flatten(held->ownVelocity) : held->ownVelocity;
        body.baseVelocity -=
            held->direction * std::max(0.0, held->border.outwardPart(ownVelocity + body.baseVelocity, 1));
        body.velocity = ownVelocity + body.baseVelocity;
        amendPathEnd(body);
    }
}

} // namespace tiltyard::sim
