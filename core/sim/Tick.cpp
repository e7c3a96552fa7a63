#include "core/sim/Tick.h"

#include "core/model/Defaults.h"
#include "core/sim/Blasts.h"
#include "core/sim/Fighting.h"
#include "core/sim/motion/Things.h"

namespace tiltyard {

void applyStep(Body& body, const ScriptStep& step) {
    body.controls.hold(step);
    if (step.teleport) {
        body.markPath(step.at);
        body.position = *step.teleport;
        body.markPath(step.at, true);
    }
    if (step.impulse) {
        body.markPath(step.at);
        push(body, *step.impulse);
        body.markPath(step.at);
    }
}

void push(Body& body, const Vec3& change) {
    if (body.kind != ActorKind::Dummy && body.kind != ActorKind::Launcher) {
        body.velocity += change;
    }
}

void dieIfSpent(const Tick& tick, Body& body, double t, Cause cause, Reason reason) {
    if (isPawn(body.kind) && body.alive() && body.health <= 0) {
        body.health = 0;
        body.diedAt = t;
        tick.log(t, body, DeathEvent{cause}, std::move(reason));
        noteDeath(tick, body, t);
    }
}

void removeBody(const Tick& tick, Body& body, double t, Cause cause, Reason reason) {
    if (!body.present()) {
        return;
    }
    body.removedAt = t;
    body.path.cutAt(t);
    body.position = body.path.points().back().position;
    body.velocity = Vec3(0);
    tick.log(t, body, RemovedEvent{cause}, std::move(reason));
    if (isPawn(body.kind)) {
        noteDeath(tick, body, t);
    }
}

void explode(const Tick& tick, Body& projectile, double t) {
    if (!projectile.present()) {
        return;
    }
    Reason reason;
    if (tick.explains) {
        reason.sentence =
            say(t == projectile.burstsAt ? TY_TEXT("Simulation", "It ran into something and exploded.")
                                         : TY_TEXT("Simulation", "It exploded at the touch of a weapon."));
    }
    removeBody(tick, projectile, t, Cause::Exploded, std::move(reason));
    if (const std::optional<Blast> blast = blastOf(projectile, t)) {
        setOffAfterMoving(tick, *blast, projectile.name);
    }
}

void deflect(const Tick& tick, Body& projectile, double t, const Vec3& velocity) {
    if (!projectile.present()) {
        return;
    }
    projectile.path.cutAt(t);
    projectile.position = projectile.path.points().back().position;
    projectile.velocity = velocity;
    projectile.burstsAt = notYet;
    projectile.markPath(t);
    moveThing(tick, projectile, t, tick.to);
}

} // namespace tiltyard
