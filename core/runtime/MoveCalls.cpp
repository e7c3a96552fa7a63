#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/actions/Meters.h"
#include "core/runtime/WorldHandle.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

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
    return catchExceptions(error, [&] {
        const sim::Body* body = world->world.find(fromC(actor));
        if (!body) {
            return failUnknownName(error, "actor", actor);
        }
        if (!body->fighter) {
            return TILTYARD_OK;
        }
        const double t = world->world.time;
        const melee::ActionState& state = body->fighter->action;
        action->guard = state.guard.empty() ? nullptr : state.guard.c_str();
        action->stunned = state.stunnedAt(t);
        action->hitStop = state.inHitStop;
        if (const melee::ActiveAttack swing =
                melee::activeAttackOf(world->def->combatAssets().moveSetOf(body->actor()), state)) {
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
