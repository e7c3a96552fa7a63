#include "core/sim/motion/Falling.h"

#include "core/sim/motion/MoverContact.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

/// A body that hits a solid more slowly than this, in metres a second, slides along it and does not bounce.
constexpr double minBounceSpeed = 0.5;

MotionSegment fallingSegment(const Vec3& velocity, const Medium& medium, const ExternalForces& forces,
                             const Vec3& baseVelocity, double duration) {
    MotionSegment segment =
        integrateWithDrag(velocity, medium.gravity + forces.acceleration, medium.fluidFriction + forces.drag, duration);
    if (lengthSquared(forces.steering) > 1e-18) {
        const Vec3 direction = glm::normalize(forces.steering);
        const double shortfall = std::max(0.0, glm::length(forces.steering) - glm::dot(velocity, direction));
        const MotionSegment steered =
            integrateWithDrag(Vec3(0), direction * (shortfall * forces.steerRate), forces.steerRate, duration);
        segment.move += steered.move;
        segment.velocity += steered.velocity;
    }
    if (const double speed = glm::length(segment.velocity); speed > medium.terminalVelocity) {
        segment.velocity *= medium.terminalVelocity / speed;
        segment.move *= std::min(1.0, medium.terminalVelocity * duration / std::max(glm::length(segment.move), 1e-12));
    }
    segment.move += baseVelocity * duration;
    return segment;
}

} // namespace

Vec3 predictFall(const solids::SolidSet& solids, const Body& body, const Medium& medium, const ExternalForces& forces,
                 const Vec3& ownVelocity, double t, double duration) {
    MotionSegment segment = fallingSegment(ownVelocity, medium, forces, medium.current + forces.rootMotion, duration);
    const SlideResult slide =
        CharacterCapsule(solids, body, t)
            .slide(body.position, segment.move, segment.velocity, forces.ground, forces.steepFaces);
    return slide.position - body.position + groundVelocityOf(solids, body, t) * duration;
}

FallResult fall(const Tick& tick, Body& body, const Medium& medium, const MediumBorders& borders,
                const ExternalForces& forces, double from, double to, bool allowSplit) {
    const solids::SolidSet& solids = tick.worldDef.solids();
    const Vec3 baseVelocity = medium.current + forces.rootMotion;
    const Vec3 ownVelocity = body.velocity - body.baseVelocity;
    MotionSegment segment = fallingSegment(ownVelocity, medium, forces, baseVelocity, to - from);
    if (const auto duration = allowSplit ? borders.durationToCrossing(body, segment) : std::nullopt) {
        segment = fallingSegment(ownVelocity, medium, forces, baseVelocity, *duration);
    }
    if (forces.separation) {
        forces.separation->clipMove(body, segment.move, segment.velocity);
    }
    FallResult result{segment.duration < to - from ? from + segment.duration : to,
                      -glm::dot(segment.velocity, medium.up)};
    const Vec3 start = body.position;
    moveWithMovers(solids, body, forces.ground, segment.move, from, result.until);
    body.baseVelocity = baseVelocity + groundVelocityOf(solids, body, result.until);

    const CharacterCapsule collider(solids, body, result.until);
    const auto hit = collider.sweep(body.position, segment.move);
    if (!hit) {
        body.position += segment.move;
        body.velocity = segment.velocity + body.baseVelocity;
        body.addWaypoint(result.until);
        return result;
    }
    const Vec3& normal = hit->impact.normal;
    const Vec3 solidVelocity =
        hit->impact.mover ? solids.movers().velocityAt(hit->impact.mover, hit->impact.point, result.until) : Vec3(0);
    const Vec3 velocityAtHit = ownVelocity + (segment.velocity - ownVelocity) * hit->fraction;
    const double closingSpeed = -glm::dot(velocityAtHit + body.baseVelocity - baseVelocity - solidVelocity, normal);
    if (closingSpeed > minBounceSpeed && allowSplit) {
        // Movers have already gone to the end of the segment, so what they did cannot be placed any earlier.
        if (solidVelocity == Vec3(0) && body.position == start) {
            result.until = std::min(to, from + segment.duration * hit->fraction);
        }
        result.wall = forces.ground.isWalkable(normal) ? std::nullopt : std::optional(hit->impact);
        body.position = hit->position;
        body.velocity = velocityAtHit + body.baseVelocity;
        body.addWaypoint(result.until);
        const Vec3 relative = body.velocity - baseVelocity - solidVelocity;
        const Vec3 stopped =
            forces.steepFaces == SteepFaces::NoLift ? withoutLift(relative, normal, forces.ground) - relative : Vec3(0);
        body.velocity +=
            stopped + normal * (std::max(0.0, closingSpeed - glm::dot(stopped, normal)) * (1 + forces.bounce));
    } else {
        const SlideResult slide =
            collider.slide(body.position, segment.move, segment.velocity, forces.ground, forces.steepFaces);
        result.wall = slide.wall;
        body.position = slide.position;
        body.velocity = segment.velocity + body.baseVelocity;
    }
    body.addWaypoint(result.until);
    return result;
}

} // namespace tiltyard::sim
