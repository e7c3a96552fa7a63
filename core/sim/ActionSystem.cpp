#include "core/sim/ActionSystem.h"

#include "core/melee/MeleeTick.h"
#include "core/melee/actions/Meters.h"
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
    return {held.move,     body.movementMode, held.block,   held.walk,
            body.stance(), body.weapon(),     held.buttons, held.lockOn};
}

/// With the stick at rest, a hop goes back.
Vec2 hopDirectionOf(const Vec2& stick) {
    return stickOf(stick == Vec2(0) ? Movement::Back : movementOf(stick));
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
        timeline->addInput(t, actionInputOf(body), std::move(triggers));
    }
}

StepPresses pressesOf(const Tick& tick, const Body& body, const ScriptStep& step) {
    std::vector<melee::Press> all;
    for (const std::string& button : {std::string(step.attack ? attackButton : ""), step.press, step.hold}) {
        if (!button.empty()) {
            all.push_back({button});
        }
    }
    if (step.dodge) {
        all.push_back({dodgeButton, stickOf(*step.dodge)});
    }
    StepPresses result;
    melee::ActionTimeline* timeline = tick.timelineOf(body);
    for (const melee::Press& press : all) {
        if (press.button != dodgeButton ||
            (timeline && timeline->machine().isBound(timeline->advanceTo(step.at).state, actionInputOf(body), press))) {
            result.presses.push_back(press);
        } else if (const Vec2 held = hopDirectionOf(body.controls.move); press.stick != Vec2(0)) {
            result.hop = press.stick.value_or(held);
        }
    }
    return result;
}

bool isLockedOn(const World& world, const Body& body) {
    const Body* target = body.controls.lockOn.empty() ? nullptr : world.find(body.controls.lockOn);
    return target && target != &body && target->alive() && body.alive() && body.kind == ActorKind::Fighter;
}

void aimAtLockOn(const World& world, Body& body) {
    if (isLockedOn(world, body)) {
        const Vec3 toTarget = horizontal(world.find(body.controls.lockOn)->position - body.position);
        body.controls.yaw = glm::length(toTarget) < 1e-3 ? body.yaw : yawOf(toTarget);
    }
}

void markRootMotionApplied(const Tick& tick) {
    for (Body& body : tick.world.bodies) {
        if (body.fighter) {
            body.fighter->movedUntil = std::max(body.fighter->movedUntil, body.fighter->action.clock.toLocal(tick.to));
        }
    }
}

std::vector<MeterValue> metersOf(const WorldDef& worldDef, const Body& body, double t) {
    std::vector<MeterValue> values;
    if (body.kind == ActorKind::Fighter && body.fighter) {
        for (const Meter& meter : worldDef.project().meters) {
            values.push_back({meter.name, melee::meterValueAt(meter, body.fighter->action, t)});
        }
    }
    return values;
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
    const auto [state, swing, nextChange] = timeline->advanceTo(from);
    MovementModifiers modifiers{.stunned = state.stunnedAt(from + melee::timeEpsilon),
                                .until = nextChange < to - melee::timeEpsilon ? nextChange : to};
    if (swing) {
        modifiers.moveScale = swing.attack().moveScale;
        modifiers.turnRate = swing.attack().turnRate;
        if (swing.resolved->movesBody) {
            // The body follows the root from key to key, so that its path is the same at every tick rate.
            if (const double change = swing.nextRootMotionChange(from); change < modifiers.until - melee::timeEpsilon) {
                modifiers.until = change;
            }
            const RootMotionTrack& root = swing.resolved->rootMotion;
            const double resumes =
                std::min(modifiers.until, std::max(from, state.clock.toWorld(body.fighter->movedUntil)));
            modifiers.rootMotion = root.at(swing.clipTimeAt(modifiers.until)) - root.at(swing.clipTimeAt(resumes));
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
            .action = body.fighter ? &body.fighter->action : nullptr,
            .suppliedPose = body.suppliedPose.get()};
}

melee::ActorPose actorPoseOf(const WorldDef& worldDef, const Body& body, double t) {
    return melee::actorPoseOf(worldDef.combatAssets(), combatantOf(body), t);
}

} // namespace tiltyard::sim
