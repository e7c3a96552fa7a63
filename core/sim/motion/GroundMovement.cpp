#include "core/sim/motion/GroundMovement.h"

#include "core/geometry/Elementary.h"
#include "core/sim/VolumeSystem.h"
#include "core/sim/motion/MoverContact.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

/// With this much ground friction a fighter has its full acceleration. With less it has less, down to `minGrip`.
constexpr double fullGripFriction = 8;
constexpr double minGrip = 0.06;

/// Strides, in heights of the body.
constexpr double runningStride = 0.8;
constexpr double sneakingStride = 0.45;

/// Below this many metres a second, a fighter that presses nothing stands still.
constexpr double stopSpeed = 0.01;

MotionSegment walkingSegment(const Body& body, const Medium& medium, const MoveIntent& intent, const Vec3& velocity,
                             double duration) {
    const Locomotion& locomotion = body.def->locomotion;
    const Vec3 ownVelocity = medium.flatten(velocity);
    const Vec3 wanted = intent.stick * intent.speed;
    const double grip = std::clamp(medium.groundFriction / fullGripFriction, minGrip, 1.0);
    const double rate =
        wanted == Vec3(0) ? medium.groundFriction : grip * locomotion.acceleration / locomotion.runSpeed;
    const bool stands = wanted == Vec3(0) && rate > 0 && glm::length(ownVelocity) < stopSpeed;
    MotionSegment segment = integrateWithDrag(stands ? Vec3(0) : ownVelocity, wanted * rate, rate, duration);
    segment.move += medium.flatten(medium.current + intent.rootMotion) * duration;
    return segment;
}

/// The move projected vertically onto a face, so that its horizontal part is unchanged.
Vec3 projectOnSlope(const Vec3& move, const Vec3& normal, const Vec3& up) {
    const double upright = glm::dot(up, normal);
    return upright > 0.1 ? move - up * (glm::dot(move, normal) / upright) : move;
}

struct WalkResult {
    Vec3 position{0};
    Vec3 velocity{0};
    std::optional<GroundHit> groundHit;

    Vec3 end() const { return groundHit ? groundHit->hit.position : position; }
};

/// Lifts the body, moves it and sets it down. Empty if it would stand more than a step higher.
std::optional<WalkResult> tryStepUp(const CharacterCapsule& collider, const Body& body, const MotionSegment& segment,
                                    const SlopeLimit& ground) {
    const double stepHeight = body.def->locomotion.stepHeight;
    const auto ceiling = collider.sweep(body.position, ground.up * stepHeight);
    const Vec3 lifted = ceiling ? ceiling->position : body.position + ground.up * stepHeight;
    WalkResult result{.velocity = segment.velocity};
    const Vec3 moved = collider.slide(lifted, segment.move, result.velocity, ground, SteepFaces::Block).position;
    result.groundHit = collider.findSupport(moved, glm::dot(moved - body.position, ground.up) + stepHeight, ground);
    if (!result.groundHit || glm::dot(result.groundHit->hit.impact.point - body.groundContact.point, ground.up) >
                                 stepHeight + CharacterCapsule::skin) {
        return std::nullopt;
    }
    result.position = result.groundHit->hit.position;
    return result;
}

WalkResult resolveWalk(const CharacterCapsule& collider, const Body& body, const MotionSegment& segment,
                       const SlopeLimit& ground) {
    WalkResult plain{.velocity = segment.velocity};
    const SlideResult slide =
        collider.slide(body.position, projectOnSlope(segment.move, body.groundContact.normal, ground.up),
                       plain.velocity, ground, SteepFaces::Block);
    plain.position = slide.position;
    if (slide.wall) {
        const auto stepped = tryStepUp(collider, body, segment, ground);
        const Vec3 gain = stepped ? stepped->position - plain.position : Vec3(0);
        // Along a kerb, the part of the move that it blocks may be tiny beside the rest.
        const Vec3 shortfall = body.position + segment.move - plain.position;
        const Vec3 blocked = shortfall - ground.up * glm::dot(shortfall, ground.up);
        if (glm::dot(gain, segment.move) > 0.01 * lengthSquared(segment.move) ||
            glm::dot(gain, blocked) > 0.5 * lengthSquared(blocked) + 1e-14) {
            return *stepped;
        }
    }
    const double maxDistance =
        std::max(body.def->locomotion.stepHeight, 2 * glm::length(segment.move)) + 2 * CharacterCapsule::skin;
    plain.groundHit = collider.findGround(plain.position, maxDistance, ground);
    if (!plain.groundHit) {
        // At the foot of a steep slope the capsule rests against the slope, with the ground just beside it.
        if (const auto below = collider.sweep(plain.position, -ground.up * maxDistance); below && slide.wall) {
            const Vec3 away = below->impact.normal - ground.up * glm::dot(below->impact.normal, ground.up);
            const auto beside = collider.slide(plain.position, away * (4 * CharacterCapsule::skin), plain.velocity,
                                               ground, SteepFaces::Block);
            plain.groundHit = collider.findGround(beside.position, maxDistance, ground);
        }
    }
    if (!plain.groundHit) {
        plain.groundHit = collider.findCrevice(plain.position, maxDistance, ground);
    }
    return plain;
}

/// Where a step or a slope carries a body up or down across a border, and the current beyond would bring it straight
/// back: the change of current that keeps it on the border.
Vec3 currentToStayInside(const CharacterCapsule& collider, const Body& body, const Medium& medium,
                         const MediumBorders& borders, const MotionSegment& segment, const Vec3& end) {
    const auto beyond = borders.mediumAfterHeightChange(body, end, segment.duration);
    if (!beyond) {
        return Vec3(0);
    }
    const Vec3 change = medium.flatten(beyond->current - medium.current);
    const auto staysInside = [&](double share) {
        MotionSegment changed = segment;
        changed.move += change * (share * segment.duration);
        return borders.isInside(body, resolveWalk(collider, body, changed, slopeLimitOf(body, medium)).end(),
                                segment.duration);
    };
    if (change == Vec3(0) || !staysInside(1)) {
        return Vec3(0);
    }
    double enough = 1;
    for (int bit = 1; bit <= 8; ++bit) {
        const double less = enough - std::ldexp(1, -bit);
        enough = staysInside(less) ? less : enough;
    }
    return change * enough;
}

} // namespace

void advanceStride(const Tick& tick, Body& body, const MoveIntent& intent, const Segment& path, double distance,
                   double from, double to) {
    const double stride = body.def->height * (intent.sneaking ? sneakingStride : runningStride);
    const double gained = distance / stride;
    if (!body.alive() || gained <= 0) {
        return;
    }
    const double due = 1 - body.groundContact.strideFraction;
    if (gained >= due) {
        const double fraction = due / gained;
        logFootstep(tick, body, path.at(fraction), from + (to - from) * fraction, intent.sneaking);
    }
    body.groundContact.strideFraction = std::fmod(body.groundContact.strideFraction + gained, 1.0);
}

SlopeLimit slopeLimitOf(const Body& body, const Medium& medium) {
    return {medium.up, std::max(0.1, elementary::cos(glm::radians(body.def->locomotion.maxSlope)) - 1e-9)};
}

std::optional<Vec3> predictWalk(const solids::SolidSet& solids, const Body& body, const Medium& medium,
                                const MoveIntent& intent, const Vec3& ownVelocity, double t, double duration) {
    const CharacterCapsule collider(solids, body, t);
    const SlopeLimit ground = slopeLimitOf(body, medium);
    const auto support =
        medium.water ? std::nullopt : collider.findSupport(body.position, 2 * CharacterCapsule::skin, ground);
    if (!support || std::min(glm::dot(ownVelocity, support->normal), glm::dot(ownVelocity, medium.up)) > liftOffSpeed) {
        return std::nullopt;
    }
    MotionSegment segment = walkingSegment(body, medium, intent, ownVelocity, duration);
    const SlideResult slide =
        collider.slide(support->hit.position, projectOnSlope(segment.move, support->normal, medium.up),
                       segment.velocity, ground, SteepFaces::Block);
    // On an edge, the round end of the capsule takes it down.
    const auto below =
        collider.findGround(slide.position, std::min(2 * glm::length(segment.move), body.radius), ground);
    const solids::MoverId mover = support->hit.impact.mover;
    return (below ? below->hit.position : slide.position) - body.position +
           (mover ? solids.movers().velocityAt(mover, body.position, t) * duration : Vec3(0));
}

double moveOnGround(const Tick& tick, Body& body, const Medium& medium, const MediumBorders& borders,
                    const MoveIntent& intent, const PawnSeparation& separation, double from, double to,
                    bool allowSplit) {
    const solids::SolidSet& solids = tick.worldDef.solids();
    MotionSegment segment = walkingSegment(body, medium, intent, body.velocity - body.baseVelocity, to - from);
    const MotionSegment onSlope{segment.duration, projectOnSlope(segment.move, body.groundContact.normal, medium.up),
                                segment.velocity};
    if (const auto duration = allowSplit ? borders.durationToCrossing(body, onSlope) : std::nullopt) {
        segment = walkingSegment(body, medium, intent, body.velocity - body.baseVelocity, *duration);
    }
    const double until = segment.duration < to - from ? from + segment.duration : to;
    const Vec3 start = body.position;
    separation.clipMove(body, segment.move, segment.velocity);
    const SlopeLimit ground = slopeLimitOf(body, medium);
    moveWithMovers(solids, body, ground, segment.move, from, until);
    segment.move = medium.flatten(segment.move);

    const Vec3 carried = body.position;
    const CharacterCapsule collider(solids, body, until);
    WalkResult walk = resolveWalk(collider, body, segment, ground);
    const Vec3 change = currentToStayInside(collider, body, medium, borders, segment, walk.end());
    if (change != Vec3(0)) {
        segment.move += change * segment.duration;
        walk = resolveWalk(collider, body, segment, ground);
    }
    const Vec3 current = medium.current + change;
    body.position = walk.position;
    const Vec3 ownVelocity = medium.flatten(walk.velocity);
    if (walk.groundHit) {
        standOn(body, *walk.groundHit);
    }
    body.baseVelocity = medium.flatten(current + intent.rootMotion) + groundVelocityOf(solids, body, until) +
                        projectOnSlope(ownVelocity, body.groundContact.normal, medium.up) - ownVelocity;
    body.velocity = ownVelocity + body.baseVelocity;
    if (walk.groundHit) {
        const double walked =
            glm::length(medium.flatten(body.position - carried) - medium.flatten(current) * segment.duration);
        advanceStride(tick, body, intent, {start, body.position},
                      ownVelocity == Vec3(0) && intent.rootMotion == Vec3(0) ? 0 : walked, from, until);
    } else {
        leaveGround(solids, body, until);
    }
    body.addWaypoint(until);
    return until;
}

void leaveGround(const solids::SolidSet& solids, Body& body, double t) {
    body.velocity += groundVelocityOf(solids, body, t) - body.baseVelocity;
    body.baseVelocity = Vec3(0);
    body.groundContact.solid.clear();
}

} // namespace tiltyard::sim
