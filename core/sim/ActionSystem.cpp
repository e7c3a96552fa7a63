#include "core/sim/ActionSystem.h"

#include "core/melee/MeleeTick.h"
#include "core/sim/WorldDef.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

/// Any other actor that has a character only stands idle.
melee::ActionInput actionInputOf(const Body& body) {
    if (body.kind != ActorKind::Fighter) {
        return {};
    }
    const Controls& held = body.controls;
    return {held.move, body.movementMode, held.block, held.walk, body.stance(), body.weapon()};
}

} // namespace

void beginActions(const Tick& tick) {
    const melee::CombatAssets& assets = tick.worldDef.combatAssets();
    tick.timelines.resize(tick.world.bodies.size());
    for (Body& body : tick.world.bodies) {
        if (body.fighter && body.present() && assets.moveSetOf(body.actor())) {
            tick.timelines[tick.world.indexOf(body)].emplace(melee::ActionStateMachine(assets, body.actor()),
                                                             *body.fighter, actionInputOf(body),
                                                             std::max(tick.from, body.appearedAt), body.alive());
        }
    }
}

void reportInput(const Tick& tick, const Body& body, double t, melee::ActionTriggers triggers) {
    if (melee::ActionTimeline* timeline = tick.timelineOf(body)) {
        timeline->addInput(t, actionInputOf(body), triggers);
    }
}

void reportDeath(const Tick& tick, const Body& body, double t) {
    if (melee::ActionTimeline* timeline = tick.timelineOf(body)) {
        timeline->addDeath(t);
    }
}

MovementModifiers movementModifiersOf(const Tick& tick, const Body& body, double from, double to) {
    melee::ActionTimeline* timeline = tick.timelineOf(body);
    if (!timeline) {
        return {.until = to};
    }
    const auto [state, nextChange] = timeline->advanceTo(from);
    MovementModifiers modifiers{.stunned = state.stunnedAt(from + melee::timeEpsilon),
                                .until = nextChange < to - melee::timeEpsilon ? nextChange : to};
    if (const melee::ActiveAttack swing = melee::activeAttackOf(&timeline->moveSet(), state)) {
        modifiers.moveScale = swing.attack().moveScale;
        modifiers.turnRate = swing.attack().turnRate;
        if (const Clip* clip = swing.resolved->rootMotionClip) {
            // The body follows the root from key to key, so that its path is the same at every tick rate.
            if (const double change = swing.nextRootMotionChange(from); change < modifiers.until - melee::timeEpsilon) {
                modifiers.until = change;
            }
            const Rig& rig = timeline->moveSet().rig();
            modifiers.rootMotion = rig.rootMotion(*clip, swing.clipTimeAt(modifiers.until)) -
                                   rig.rootMotion(*clip, swing.clipTimeAt(from));
        }
    }
    return modifiers;
}

melee::Combatant combatantOf(const Body& body) {
    return {.id = body.id,
            .name = body.name,
            .actor = &body.actor(),
            .path = &body.path,
            .radius = body.radius,
            .height = body.height,
            .appearsAt = body.appearedAt,
            .leavesAt = std::min(body.diedAt, body.removedAt),
            .action = body.fighter ? &body.fighter->action : nullptr};
}

melee::ActorPose actorPoseOf(const WorldDef& worldDef, const Body& body, double t) {
    return melee::actorPoseOf(worldDef.combatAssets(), combatantOf(body), t);
}

} // namespace tiltyard::sim
