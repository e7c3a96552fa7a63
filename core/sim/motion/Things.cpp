#include "core/sim/motion/Things.h"

#include "core/model/Defaults.h"
#include "core/sim/Blasts.h"
#include "core/sim/motion/Falling.h"

namespace tiltyard {
namespace {

constexpr double floatingSpeedOfThings = 0.7;
constexpr double steepestRestCosine = 0.5;

/// On the ground a thing rolls against the ground's friction, and rides on movers.
void dropThing(const Tick& tick, Body& body, double from, double to) {
    const SolidSet& solids = tick.stage.solids();
    for (int count = 1; from < to; ++count) {
        const Medium medium = mediumOf(tick.stage.volumes(), body, from);
        const bool resting =
            !body.footing.solid.empty() && glm::dot(body.velocity - body.drift, body.footing.normal) < 0.1;
        const Effort effort{.drag = resting ? medium.groundFriction : 0,
                            .floatSpeed = body.role->buoyancy >= 1 ? floatingSpeedOfThings : 0,
                            .bounce = body.actor().bounce,
                            .ground = {medium.up, steepestRestCosine}};
        from = fall(tick, body, medium, effort, from, to, count < mostLegs).until;

        const Vec3 carriedBefore = velocityUnder(solids, body, from);
        const bool pressed = glm::dot(medium.gravity, medium.up) < 0;
        const auto support =
            pressed ? Hull(solids, body, from).support(body.position, 2 * Hull::skin, effort.ground) : std::nullopt;
        body.footing.solid.clear();
        if (support && effort.ground.bears(support->bump.impact.normal)) {
            const Vec3 position = body.position;
            standOn(body, *support);
            if (glm::dot(body.velocity - medium.current - velocityUnder(solids, body, from), support->normal) >= 0.1) {
                body.position = position;
                body.footing.solid.clear();
            }
        }
        body.drift += velocityUnder(solids, body, from) - carriedBefore;
        body.physics = !body.footing.solid.empty() ? Physics::Ground : medium.water ? Physics::Swim : Physics::Air;
    }
}

/// How far along its move a projectile meets a solid or, if it has a blast, a living pawn that is not of its team.
std::optional<double> shareUntilBurst(const Tick& tick, const Body& body, const Vec3& move, double t) {
    std::optional<double> share;
    if (const auto bump = Hull(tick.stage.solids(), body, t).bump(body.position, move)) {
        share = bump->share;
    }
    if (!blastOf(body, t)) {
        return share;
    }
    const Capsule capsule = uprightCapsule(body.position, body.radius, body.height);
    const std::string& team = body.actor().team;
    for (const Body& other : tick.world.bodies) {
        if (isPawn(other.kind) && other.alive() && (team.empty() || other.actor().team != team)) {
            const Vec3 start = other.path.points().front().position;
            if (const auto impact = sweep(uprightCapsule(start, other.radius, other.height), capsule, move)) {
                share = std::min(share.value_or(1), impact->fraction);
            }
        }
    }
    return share;
}

void flyStraight(const Tick& tick, Body& body, double from, double to) {
    const VolumeSet& volumes = tick.stage.volumes();
    for (int count = 1; from < to && body.burstsAt == notYet; ++count) {
        const Medium medium = mediumOf(volumes, body, from);
        if (const std::string winner = medium.winner ? medium.winner->name() : ""; winner != body.immersion.carriedBy) {
            body.immersion.carriedBy = winner;
            if (medium.winner && medium.winner->volume->movesProjectiles) {
                body.velocity += medium.current;
                body.markPath(from);
            }
        }
        Leg leg = glide(body.velocity, Vec3(0), 0, to - from);
        if (const auto change = changeOn(volumes, body, medium, leg, from); change && count < mostLegs) {
            leg = glide(body.velocity, Vec3(0), 0, durationUntil(*change, leg));
        }
        const double until = leg.duration < to - from ? from + leg.duration : to;
        const auto share =
            body.kind == ActorKind::Projectile ? shareUntilBurst(tick, body, leg.move, until) : std::nullopt;
        body.position += leg.move * share.value_or(1);
        from = share ? body.burstsAt = from + leg.duration * *share : until;
        body.markPath(from);
    }
}

} // namespace

void moveThing(const Tick& tick, Body& body, double from, double to) {
    if (body.kind == ActorKind::Projectile || body.kind == ActorKind::Emitter) {
        flyStraight(tick, body, from, to);
    } else if (body.kind == ActorKind::Dummy || body.kind == ActorKind::Launcher) {
        body.markPath(to);
    } else {
        dropThing(tick, body, from, to);
    }
}

void turnAtOnce(Body& body, double t) {
    if (body.controls.yaw && *body.controls.yaw != body.yaw) {
        body.markPath(t);
        body.yaw = *body.controls.yaw;
        body.markPath(t, true);
    }
    body.controls.yaw.reset();
}

} // namespace tiltyard
