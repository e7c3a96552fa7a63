#include "core/sim/Fighting.h"

#include "core/melee/Fighter.h"
#include "core/melee/Ring.h"
#include "core/melee/motion/Cues.h"
#include "core/sim/Tick.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// Takes in edits to a fighter's weapons and stance, which come as no input.
void followFighterEdits(const Tick& tick, Body& body) {
    FighterState& state = body.fighter;
    if (state.dead && body.alive()) {
        state = fighterStateOf(tick.stage.project(), body.actor(), tick.from);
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
        state.tell(FighterInput{.at = tick.from});
    }
}

void answerBlade(const Tick& tick, Body& projectile, const Body& striker, double t) {
    if (!projectile.presentAt(t)) {
        return;
    }
    if (projectile.actor().onTouch == TouchAnswer::Explode) {
        explode(tick, projectile, t);
    } else if (projectile.actor().onTouch == TouchAnswer::Deflect) {
        // One that was coming flies back the way it came, and any other straight away from the fighter.
        const Vec3 velocity = projectile.path.at(t).velocity;
        const Vec3 away = directionOr(projectile.centreAt(t) - striker.centreAt(t), facing(striker.yaw));
        deflect(tick, projectile, t, glm::dot(velocity, away) < 0 ? -velocity : away * glm::length(velocity));
    }
}

Restraint restraintOf(const Repertoire* repertoire, const FighterState& state, double from, double until) {
    Restraint restraint{.stunned = state.stunnedAt(from + sameTime), .until = until};
    if (const SwingPlay swing = swingPlayOf(repertoire, state)) {
        restraint.moveScale = swing.attack().moveScale;
        restraint.turnRate = swing.attack().turnRate;
        if (const Clip* clip = swing.play->travelling) {
            const auto travelBy = [&](double t) {
                return repertoire->rig().travel(*clip, swing.timing->clipTimeAt(t - swing.start));
            };
            restraint.travel = travelBy(until) - travelBy(from);
        }
    }
    return restraint;
}

} // namespace

void takeStep(const Tick&, Body& body, const ScriptStep& step) {
    if (body.kind == ActorKind::Fighter) {
        body.fighter.tell(step, step.at);
        notePhysics(body, step.at);
    }
}

void notePhysics(Body& body, double t, bool jumped) {
    if (body.kind == ActorKind::Fighter) {
        body.fighter.tellPhysics(body.physics, t, jumped);
    }
}

Restraint restraintOn(const Stage& stage, const Body& body, double from, double to) {
    const Repertoire* repertoire = stage.armament().repertoireOf(body.actor());
    double next = nextChangeOf(repertoire, body.fighter);
    if (next > from + sameTime) {
        return restraintOf(repertoire, body.fighter, from, next < to - sameTime ? next : to);
    }
    FighterState foreseen = body.fighter;
    Fighter fighter(stage.armament(), body.actor(), body.name, foreseen, nullptr, false);
    for (; next <= from + sameTime; next = nextChangeOf(repertoire, foreseen)) {
        fighter.changeAt(next);
    }
    return restraintOf(repertoire, foreseen, from, next < to - sameTime ? next : to);
}

void fight(const Tick& tick) {
    std::vector<Combatant> combatants;
    std::vector<Body*> bodies;
    combatants.reserve(tick.world.bodies.size());
    bodies.reserve(tick.world.bodies.size());
    for (Body& body : tick.world.bodies) {
        if (body.appearedAt == notYet || body.removedAt < tick.from) {
            continue;
        }
        followFighterEdits(tick, body);
        combatants.push_back({body.name, &body.actor(), &body.path, &body.fighter, &body.health, body.radius,
                              body.height, body.appearedAt, body.removedAt});
        bodies.push_back(&body);
    }
    const Aftermath aftermath{
        .push = [&](std::size_t target, const Vec3& change) { push(*bodies[target], change); },
        .kill = [&](std::size_t target, double t,
                    Reason reason) { dieIfSpent(tick, *bodies[target], t, Cause::Hit, std::move(reason)); },
        .answerTouch =
            [&](std::size_t projectile, std::size_t striker, double t) {
                answerBlade(tick, *bodies[projectile], *bodies[striker], t);
                for (std::size_t i = 0; i < bodies.size(); ++i) {
                    combatants[i].leavesAt = bodies[i]->removedAt;
                }
            },
    };
    playOut({tick.stage.armament(), tick.stage.solids(), combatants, tick.from, tick.to, tick.explains, tick.events,
             aftermath});
}

void noteDeath(const Tick& tick, Body& body, double t) {
    if (body.fighter.clock < tick.to) {
        body.fighter.tell(FighterInput{.at = t, .dies = true});
    } else {
        Fighter(tick.stage.armament(), body.actor(), body.name, body.fighter, &tick.events, tick.explains).die(t);
    }
}

Posture postureOf(const Stage& stage, const Body& body, double t) {
    return postureOf(stage.armament(), body.actor(), body.fighter, body.placeAt(t), t);
}

} // namespace tiltyard
