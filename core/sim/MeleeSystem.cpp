#include "core/sim/MeleeSystem.h"

#include "core/melee/ActionStateMachine.h"
#include "core/melee/MeleeSolver.h"
#include "core/melee/motion/AnimTracks.h"
#include "core/sim/Tick.h"

#include <algorithm>

namespace tiltyard::sim {

namespace {

/// Applies edits to a fighter's weapons and stance, which do not arrive as inputs.
void syncFighterEdits(const Tick& tick, Body& body) {
    melee::FighterState& state = body.fighter;
    if (state.dead && body.alive()) {
        state = melee::initialFighterState(tick.worldDef.project(), body.actor(), tick.from);
    }
    if (body.kind != ActorKind::Fighter || !state.inputs.empty()) {
        return;
    }
    if (state.offhand != body.actor().offhand) {
        state.offhand = body.actor().offhand;
    }
    if (state.stance != body.stance() || state.nextWeapon.value_or(state.weapon) != body.weapon()) {
        state.stance = body.stance();
        state.nextWeapon = body.weapon();
        state.queueInput(melee::FighterInput{.at = tick.from});
    }
}

void handleProjectileTouch(const Tick& tick, Body& projectile, const Body& striker, double t) {
    if (!projectile.presentAt(t)) {
        return;
    }
    if (projectile.actor().onTouch == TouchResponse::Explode) {
        explode(tick, projectile, t);
    } else if (projectile.actor().onTouch == TouchResponse::Deflect) {
        // An approaching projectile is reversed. Any other flies straight away from the fighter.
        const Vec3 velocity = projectile.path.at(t).velocity;
        const Vec3 away = normalisedOr(projectile.centreAt(t) - striker.centreAt(t), facing(striker.yaw));
        deflect(tick, projectile, t, glm::dot(velocity, away) < 0 ? -velocity : away * glm::length(velocity));
    }
}

MovementModifiers modifiersFromState(const melee::MoveSet* moveSet, const melee::FighterState& state, double from,
                                     double until) {
    MovementModifiers modifiers{.stunned = state.stunnedAt(from + melee::timeEpsilon), .until = until};
    if (const melee::ActiveAttack swing = melee::activeAttackOf(moveSet, state)) {
        modifiers.moveScale = swing.attack().moveScale;
        modifiers.turnRate = swing.attack().turnRate;
        if (const Clip* clip = swing.resolved->rootMotionClip) {
            const auto rootMotionBy = [&](double t) {
                return moveSet->rig().rootMotion(*clip, swing.timing->clipTimeAt(t - swing.start));
            };
            modifiers.rootMotion = rootMotionBy(until) - rootMotionBy(from);
        }
    }
    return modifiers;
}

} // namespace

void queueMeleeInput(const Tick&, Body& body, const ScriptStep& step) {
    if (body.kind == ActorKind::Fighter) {
        body.fighter.queueInput(step, step.at);
        notifyMovementMode(body, step.at);
    }
}

void notifyMovementMode(Body& body, double t, bool jumped) {
    if (body.kind == ActorKind::Fighter) {
        body.fighter.queueMovementMode(body.movementMode, t, jumped);
    }
}

MovementModifiers movementModifiersOf(const WorldDef& worldDef, const Body& body, double from, double to) {
    const melee::MoveSet* moveSet = worldDef.combatAssets().moveSetOf(body.actor());
    double next = melee::nextChangeTime(moveSet, body.fighter);
    if (next > from + melee::timeEpsilon) {
        return modifiersFromState(moveSet, body.fighter, from, next < to - melee::timeEpsilon ? next : to);
    }
    melee::FighterState predicted = body.fighter;
    melee::ActionStateMachine machine(worldDef.combatAssets(), body.actor(), body.name, predicted, nullptr, false);
    for (; next <= from + melee::timeEpsilon; next = melee::nextChangeTime(moveSet, predicted)) {
        machine.applyDueChanges(next);
    }
    return modifiersFromState(moveSet, predicted, from, next < to - melee::timeEpsilon ? next : to);
}

void updateMelee(const Tick& tick) {
    std::vector<melee::Combatant> combatants;
    std::vector<Body*> bodies;
    combatants.reserve(tick.world.bodies.size());
    bodies.reserve(tick.world.bodies.size());
    for (Body& body : tick.world.bodies) {
        if (body.appearedAt == notYet || body.removedAt < tick.from) {
            continue;
        }
        syncFighterEdits(tick, body);
        combatants.push_back({body.name, &body.actor(), &body.path, &body.fighter, &body.health, body.radius,
                              body.height, body.appearedAt, body.removedAt});
        bodies.push_back(&body);
    }
    const melee::MeleeListener listener{
        .onKnockback = [&](std::size_t target, const Vec3& change) { applyImpulse(*bodies[target], change); },
        .onKill = [&](std::size_t target, double t,
                      Reason reason) { killIfNoHealth(tick, *bodies[target], t, Cause::Hit, std::move(reason)); },
        .onProjectileTouch =
            [&](std::size_t projectile, std::size_t striker, double t) {
                handleProjectileTouch(tick, *bodies[projectile], *bodies[striker], t);
                for (std::size_t i = 0; i < bodies.size(); ++i) {
                    combatants[i].removedAt = bodies[i]->removedAt;
                }
            },
    };
    melee::solveMelee({tick.worldDef.combatAssets(), tick.worldDef.solids(), combatants, tick.from, tick.to,
                       tick.withReasons, tick.events, listener});
}

void notifyDeath(const Tick& tick, Body& body, double t) {
    if (body.fighter.clock < tick.to) {
        body.fighter.queueInput(melee::FighterInput{.at = t, .dies = true});
    } else {
        melee::ActionStateMachine(tick.worldDef.combatAssets(), body.actor(), body.name, body.fighter, &tick.events,
                                  tick.withReasons)
            .die(t);
    }
}

melee::ActorPose actorPoseOf(const WorldDef& worldDef, const Body& body, double t) {
    return melee::actorPoseOf(worldDef.combatAssets(), body.actor(), body.fighter, body.transformAt(t), t);
}

} // namespace tiltyard::sim
