#include "core/sim/motion/SimpleBodyMotion.h"

#include "core/model/Defaults.h"
#include "core/sim/Blasts.h"
#include "core/sim/motion/Falling.h"

namespace tiltyard::sim {
namespace {

constexpr double simpleBodyFloatSpeed = 0.7;
constexpr double minRestCosine = 0.5;

/// On the ground the body is slowed by ground friction, and rides on movers.
void moveFallingBody(const Tick& tick, Body& body, double from, double to) {
    const solids::SolidSet& solids = tick.worldDef.solids();
    for (int count = 1; from < to; ++count) {
        const Medium medium = mediumOf(tick.worldDef.volumes(), body, from);
        const bool resting = !body.groundContact.solid.empty() &&
                             glm::dot(body.velocity - body.baseVelocity, body.groundContact.normal) < 0.1;
        const ExternalForces forces{.drag = resting ? medium.groundFriction : 0,
                                    .floatSpeed = body.def->buoyancy >= 1 ? simpleBodyFloatSpeed : 0,
                                    .bounce = body.actor().bounce,
                                    .ground = {medium.up, minRestCosine}};
        from = fall(tick, body, medium, forces, from, to, count < maxSegments).until;

        const Vec3 previousGroundVelocity = groundVelocityOf(solids, body, from);
        const bool gravityPullsDown = glm::dot(medium.gravity, medium.up) < 0;
        const auto groundHit = gravityPullsDown
                                   ? CharacterCapsule(solids, body, from)
                                         .findGround(body.position, 2 * CharacterCapsule::skin, forces.ground)
                                   : std::nullopt;
        body.groundContact.solid.clear();
        if (groundHit && forces.ground.isWalkable(groundHit->hit.impact.normal)) {
            const Vec3 position = body.position;
            standOn(body, *groundHit);
            if (glm::dot(body.velocity - medium.current - groundVelocityOf(solids, body, from), groundHit->normal) >=
                0.1) {
                body.position = position;
                body.groundContact.solid.clear();
            }
        }
        body.baseVelocity += groundVelocityOf(solids, body, from) - previousGroundVelocity;
        body.movementMode = !body.groundContact.solid.empty() ? MovementMode::Ground
                            : medium.water                    ? MovementMode::Swim
                                                              : MovementMode::Air;
    }
}

/// The fraction of its move at which a projectile hits a solid or, if it has a blast, a living pawn not of its team.
std::optional<double> explosionFraction(const Tick& tick, const Body& body, const Vec3& move, double t) {
    std::optional<double> fraction;
    if (const auto hit = CharacterCapsule(tick.worldDef.solids(), body, t).sweep(body.position, move)) {
        fraction = hit->fraction;
    }
    if (!blastOf(body, t)) {
        return fraction;
    }
    const Capsule capsule = uprightCapsule(body.position, body.radius, body.height);
    const std::string& team = body.actor().team;
    for (const Body& other : tick.world.bodies) {
        if (isPawn(other.kind) && other.alive() && (team.empty() || other.actor().team != team)) {
            const Vec3 start = other.path.points().front().position;
            if (const auto impact = sweep(uprightCapsule(start, other.radius, other.height), capsule, move)) {
                fraction = std::min(fraction.value_or(1), impact->fraction);
            }
        }
    }
    return fraction;
}

void flyStraight(const Tick& tick, Body& body, double from, double to) {
    const volumes::VolumeSet& volumes = tick.worldDef.volumes();
    for (int count = 1; from < to && body.explodesAt == notYet; ++count) {
        const Medium medium = mediumOf(volumes, body, from);
        if (const std::string winner = medium.winner ? medium.winner->name() : "";
            winner != body.volumeState.currentSource) {
            body.volumeState.currentSource = winner;
            if (medium.winner && medium.winner->volume->movesProjectiles) {
                body.velocity += medium.current;
                body.addWaypoint(from);
            }
        }
        MotionSegment segment = integrateWithDrag(body.velocity, Vec3(0), 0, to - from);
        if (const auto change = findWinnerChange(volumes, body, medium, segment, from); change && count < maxSegments) {
            segment = integrateWithDrag(body.velocity, Vec3(0), 0, durationUntil(*change, segment));
        }
        const double until = segment.duration < to - from ? from + segment.duration : to;
        const auto fraction =
            body.kind == ActorKind::Projectile ? explosionFraction(tick, body, segment.move, until) : std::nullopt;
        body.position += segment.move * fraction.value_or(1);
        from = fraction ? body.explodesAt = from + segment.duration * *fraction : until;
        body.addWaypoint(from);
    }
}

} // namespace

void moveSimpleBody(const Tick& tick, Body& body, double from, double to) {
    if (body.kind == ActorKind::Projectile || body.kind == ActorKind::Emitter) {
        flyStraight(tick, body, from, to);
    } else if (body.kind == ActorKind::Dummy || body.kind == ActorKind::Launcher) {
        body.addWaypoint(to);
    } else {
        moveFallingBody(tick, body, from, to);
    }
}

void snapYaw(Body& body, double t) {
    if (body.controls.yaw && *body.controls.yaw != body.yaw) {
        body.addWaypoint(t);
        body.yaw = *body.controls.yaw;
        body.addWaypoint(t, true);
    }
    body.controls.yaw.reset();
}

} // namespace tiltyard::sim
