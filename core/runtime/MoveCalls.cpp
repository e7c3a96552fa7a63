#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/actions/Meters.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

melee::ActiveAttack currentMoveOf(const TiltyardWorld& world, const sim::Body& body) {
    return body.fighter ? melee::activeAttackOf(world.def->combatAssets().moveSetOf(body.actor()), body.fighter->action)
                        : melee::ActiveAttack();
}

} // namespace

bool tiltyard_world_meter(const TiltyardWorld* world, const char* actor, size_t index, TiltyardMeter* meter) {
    const sim::Body* body = world->world.find(fromC(actor));
    const Items<Meter>& meters = world->def->project().meters;
    if (!body || body->kind != ActorKind::Fighter || !body->fighter || index >= meters.size()) {
        return false;
    }
    *meter = {meters[index].name.c_str(), melee::meterValueAt(meters[index], body->fighter->action, world->world.time),
              meters[index].max};
    return true;
}

TiltyardStatus tiltyard_world_action(const TiltyardWorld* world, const char* actor, TiltyardAction* action,
                                     TiltyardError* error) {
    *action = {.chargeScale = 1};
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        if (!body.fighter) {
            return TILTYARD_OK;
        }
        const double t = world->world.time;
        const melee::ActionState& state = body.fighter->action;
        action->guard = state.guard.empty() ? nullptr : state.guard.c_str();
        action->stunned = state.stunnedAt(t);
        action->hitStop = state.inHitStop;
        if (const melee::ActiveAttack swing = currentMoveOf(*world, body)) {
            action->attack = swing.attack().name.c_str();
            action->clipTime = swing.clipTimeAt(t);
            action->chargeScale = swing.chargeScaleAt(t);
            action->invulnerable = swing.isProtectedAt(WindowKind::Invulnerable, t);
            action->parrying = swing.isProtectedAt(WindowKind::Parry, t);
            action->armoured = swing.isProtectedAt(WindowKind::Armour, t);
        }
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_actor_meter(const TiltyardWorld* world, TiltyardActorId actor, TiltyardNameId meter,
                                    TiltyardMeter* value, TiltyardError* error) {
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        std::string name;
        if (const TiltyardStatus status = world->catalogue->findName(TILTYARD_ITEM_METER, meter, name, error);
            status != TILTYARD_OK) {
            return status;
        }
        if (body.kind != ActorKind::Fighter) {
            return failWith(error, TILTYARD_BAD_ARGUMENT, "Only fighters have meters.");
        }
        const Meter& source = *world->def->project().meters.find(name);
        *value = {source.name.c_str(),
                  body.fighter ? melee::meterValueAt(source, body.fighter->action, world->world.time) : source.max,
                  source.max};
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_actor_move(const TiltyardWorld* world, TiltyardActorId actor, TiltyardMoveState* move,
                                   TiltyardError* error) {
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        const double t = world->world.time;
        TiltyardMoveState result{.chargeScale = 1, .attackName = "", .guardName = ""};
        if (body.fighter) {
            const melee::ActionState& state = body.fighter->action;
            result.guard = nameIdOf(state.guard);
            result.guardName = state.guard.c_str();
            result.stunned = state.stunnedAt(t);
            result.hitStop = state.inHitStop;
        }
        if (const melee::ActiveAttack swing = currentMoveOf(*world, body)) {
            result.attack = nameIdOf(swing.attack().name);
            result.attackName = swing.attack().name.c_str();
            result.startedAt = swing.startsAt();
            result.endsAt = swing.timeAt(swing.timing->duration());
            result.clipTime = swing.clipTimeAt(t);
            result.chargeScale = swing.chargeScaleAt(t);
        }
        return writeSized(result, move, error);
    });
}

TiltyardStatus tiltyard_actor_windows(const TiltyardWorld* world, TiltyardActorId actor, TiltyardWindow* windows,
                                      size_t capacity, size_t* count, TiltyardError* error) {
    static_assert(static_cast<int>(WindowKind::Cue) == TILTYARD_WINDOW_CUE);
    SizedList list(windows, capacity, count);
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        const double t = world->world.time;
        const melee::ActiveAttack swing = currentMoveOf(*world, body);
        for (TiltyardWindowKind kind = 0; swing && kind <= TILTYARD_WINDOW_CUE; ++kind) {
            for (const melee::TimedWindow& window : swing.timing->windowsOf(static_cast<WindowKind>(kind))) {
                list.add({.kind = kind,
                          .index = static_cast<std::int32_t>(window.index),
                          .name = nameIdOf(swing.sourceOf(window).name),
                          .opensAt = swing.opensAt(window),
                          .closesAt = kind == TILTYARD_WINDOW_CUE ? swing.opensAt(window) : swing.closesAt(window),
                          .open = kind == TILTYARD_WINDOW_STRIKE
                                      ? swing.isOpenAt(window, t)
                                      : kind != TILTYARD_WINDOW_CUE && swing.protectsAt(window, t)});
            }
        }
        return list.finish(error);
    });
}
