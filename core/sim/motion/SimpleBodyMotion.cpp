#include "core/sim/motion/SimpleBodyMotion.h"

#include "core/model/Defaults.h"
#include "core/sim/Blasts.h"
#include "core/sim/motion/Falling.h"
#include "core/sim/motion/MoverContact.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

constexpr double simpleBodyFloatSpeed = 0.7;
constexpr double minRestCosine = 0.5;

/// Seconds after which a volume may add its current to the same projectile again.
constexpr double currentCooldown = 0.25;

/// `support` is the normal of what the body lies on, if anything.
ExternalForces simpleBodyForces(const Body& body, const Medium& medium, const std::optional<Vec3>& support) {
    const bool resting = support && glm::dot(body.velocity - body.baseVelocity, *support) < 0.1;
    return {.drag = resting ? medium.groundFriction : 0,
            .bounce = body.actor().bounce,
            .ground = {medium.up, minRestCosine}};
}

/// The walkable ground or the crevice that the body lies on. On an edge it rolls off.
std::optional<GroundHit> findRestingPlace(const solids::SolidSet& solids, const Body& body, const Medium& medium,
                                          double t) {
    if (glm::dot(medium.gravity, medium.up) >= 0) {
        return std::nullopt;
    }
    const CharacterCapsule collider(solids, body, t);
    const SlopeLimit ground{medium.up, minRestCosine};
    const auto found = collider.findGround(body.position, 2 * CharacterCapsule::skin, ground);
    return found && ground.isWalkable(found->hit.impact.normal)
               ? found
               : collider.findCrevice(body.position, 2 * CharacterCapsule::skin, ground);
}

/// On the ground the body is slowed by ground friction, and rides on movers.
void moveFallingBody(const Tick& tick, Body& body, double from, double to) {
    const solids::SolidSet& solids = tick.worldDef.solids();
    for (int count = 1; from < to; ++count) {
        const Medium medium = mediumOf(tick.worldDef.volumes(), body, from);
        const auto predict = [&](const Medium& in, const Vec3& ownVelocity, double t, double duration) {
            const auto place = findRestingPlace(solids, body, in, t);
            return predictFall(solids, body, in,
                               simpleBodyForces(body, in, place ? std::optional(place->normal) : std::nullopt),
                               ownVelocity, t, duration);
        };
        const MediumBorders borders(tick.worldDef, body, medium, body.def->buoyancy >= 1 ? simpleBodyFloatSpeed : 0,
                                    std::cref(predict), from);
        const auto support = body.groundContact.solid.empty() ? std::nullopt : std::optional(body.groundContact.normal);
        from = fall(tick, body, medium, borders, simpleBodyForces(body, medium, support), from, to, count < maxSegments)
                   .until;

        const Vec3 previousGroundVelocity = groundVelocityOf(solids, body, from);
        const auto groundHit = findRestingPlace(solids, body, medium, from);
        body.groundContact.solid.clear();
        if (groundHit) {
            const Vec3 position = body.position;
            standOn(body, *groundHit);
            if (glm::dot(body.velocity - medium.current - groundVelocityOf(solids, body, from), groundHit->normal) >=
                0.1) {
                body.position = position;
                body.groundContact.solid.clear();
            }
        }
        body.baseVelocity += groundVelocityOf(solids, body, from) - previousGroundVelocity;
        borders.hold(body, from);
        body.movementMode = !body.groundContact.solid.empty() ? MovementMode::Ground
                            : medium.water                    ? MovementMode::Swim
                                                              : MovementMode::Air;
    }
}

/// The fraction of its move at which a projectile runs into a solid, or a mover runs into it.
std::optional<double> solidHitFraction(const solids::SolidSet& solids, const Body& body, const Vec3& move, double from,
                                       double to) {
    const int moverSteps = moverStepCount(solids, body, move, to - from);
    const auto isInMover = [&](double fraction) {
        const auto overlap = solids.penetration(
            uprightCapsule(body.position + move * fraction, body.radius - CharacterCapsule::skin, body.height),
            from + (to - from) * fraction);
        return overlap && overlap->mover;
    };
    // One that is launched from inside a mover may leave it.
    const bool canBeStruck = moverSteps > 0 && !isInMover(0);
    const double steps = std::max(moverSteps, 1);
    for (int step = 0; step < steps; ++step) {
        const double end = (step + 1) / steps;
        const CharacterCapsule collider(solids, body, end < 1 ? from + (to - from) * end : to);
        if (const auto hit = collider.sweep(body.position + move * (step / steps), move / steps)) {
            return (step + hit->fraction) / steps;
        }
        if (canBeStruck && isInMover(end)) {
            return end;
        }
    }
    return std::nullopt;
}

/// The fraction of its move at which a projectile hits a solid or, if it has a blast, a living pawn not of its team.
std::optional<double> explosionFraction(const Tick& tick, const Body& body, const Vec3& move, double from, double t) {
    std::optional<double> fraction = solidHitFraction(tick.worldDef.solids(), body, move, from, t);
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

/// Two currents that face each other would otherwise throw a projectile to and fro at their border for ever.
void addCurrent(Body& body, const Medium& medium, double t) {
    std::vector<volumes::CurrentPush>& pushes = body.volumeState.currentPushes;
    std::erase_if(pushes, [&](const volumes::CurrentPush& push) { return push.at + currentCooldown <= t; });
    if (std::ranges::find(pushes, medium.winner->name(), &volumes::CurrentPush::volume) == pushes.end()) {
        pushes.push_back({medium.winner->name(), t});
        body.velocity += medium.current;
        body.addWaypoint(t);
    }
}

void flyStraight(const Tick& tick, Body& body, double from, double to) {
    const volumes::VolumeSet& volumes = tick.worldDef.volumes();
    for (int count = 1; from < to && body.explodesAt == notYet; ++count) {
        const Medium medium = mediumOf(volumes, body, from);
        if (const std::string winner = medium.winner ? medium.winner->name() : "";
            winner != body.volumeState.currentSource) {
            body.volumeState.currentSource = winner;
            if (medium.winner && medium.winner->volume->movesProjectiles) {
                addCurrent(body, medium, from);
            }
        }
        MotionSegment segment = integrateWithDrag(body.velocity, Vec3(0), 0, to - from);
        if (const auto change = findWinnerChange(volumes, body.centre(), medium.winner, segment, from);
            change && count < maxSegments) {
            segment = integrateWithDrag(body.velocity, Vec3(0), 0, durationUntil(*change, segment));
        }
        const double until = segment.duration < to - from ? from + segment.duration : to;
        const auto fraction = body.kind == ActorKind::Projectile
                                  ? explosionFraction(tick, body, segment.move, from, until)
                                  : std::nullopt;
        body.position += segment.move * fraction.value_or(1);
        from = fraction ? body.explodesAt = from + segment.duration * *fraction : until;
        body.addWaypoint(from);
    }
}

} // namespace

void initFallingBody(const WorldDef& worldDef, Body& body, double t) {
    const auto place = findRestingPlace(worldDef.solids(), body, mediumOf(worldDef.volumes(), body, t), t);
    if (place && place->hit.impact.mover && glm::dot(body.velocity, place->normal) == 0) {
        standOn(body, *place);
        body.baseVelocity = groundVelocityOf(worldDef.solids(), body, t);
        body.velocity += body.baseVelocity;
    }
}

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
