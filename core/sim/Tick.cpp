#include "core/sim/Tick.h"

#include "core/model/Defaults.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Blasts.h"
#include "core/sim/motion/SimpleBodyMotion.h"

namespace tiltyard::sim {

void applyStep(Body& body, const ScriptStep& step) {
    body.controls.apply(step);
    if (step.teleport) {
        body.addWaypoint(step.at);
        body.position = *step.teleport;
        body.addWaypoint(step.at, true);
    }
    if (step.impulse) {
        body.addWaypoint(step.at);
        applyImpulse(body, *step.impulse);
        body.addWaypoint(step.at);
    }
}

void applyImpulse(Body& body, const Vec3& change) {
    if (body.externalMotion) {
        body.externalMotion->impulse += change;
    } else if (body.kind != ActorKind::Dummy && body.kind != ActorKind::Launcher) {
        body.velocity += change;
    }
}

void killIfNoHealth(const Tick& tick, Body& body, double t, Cause cause, Reason reason) {
    if (isPawn(body.kind) && body.alive() && body.health <= 0) {
        body.health = 0;
        body.diedAt = t;
        tick.log(t, body, DeathEvent{cause}, std::move(reason));
        reportDeath(tick, body, t);
    }
}

void removeBody(const Tick& tick, Body& body, double t, Cause cause, Reason reason) {
    if (!body.present()) {
        return;
    }
    body.removedAt = t;
    body.path.truncateAt(t);
    body.position = body.path.points().back().position;
    body.velocity = Vec3(0);
    tick.log(t, body, RemovedEvent{cause}, std::move(reason));
    if (isPawn(body.kind)) {
        reportDeath(tick, body, t);
    }
}

void explode(const Tick& tick, Body& projectile, double t) {
    if (!projectile.present()) {
        return;
    }
    Reason reason;
    if (tick.withReasons) {
        reason.sentence =
            say(t == projectile.explodesAt ? TY_TEXT("Simulation", "It ran into something and exploded.")
                                           : TY_TEXT("Simulation", "It exploded at the touch of a weapon."));
    }
    removeBody(tick, projectile, t, Cause::Exploded, std::move(reason));
    if (const std::optional<Blast> blast = blastOf(projectile, t)) {
        triggerBlastAfterMove(tick, *blast, projectile.name);
    }
}

void deflect(const Tick& tick, Body& projectile, double t, const Vec3& velocity) {
    if (projectile.externalMotion) {
        applyImpulse(projectile, velocity - projectile.velocity);
    }
    if (!projectile.present() || projectile.externalMotion) {
        return;
    }
    projectile.path.truncateAt(t);
    projectile.position = projectile.path.points().back().position;
    projectile.velocity = velocity;
    projectile.explodesAt = notYet;
    projectile.addWaypoint(t);
    moveSimpleBody(tick, projectile, t, tick.to);
}

} // namespace tiltyard::sim
