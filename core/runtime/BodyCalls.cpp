#include "core/melee/actions/ActiveAttack.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"
#include "core/sim/ActionSystem.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

static_assert(static_cast<int>(ActorKind::Launcher) == TILTYARD_ACTOR_LAUNCHER);

TiltyardActorState actorStateOf(const TiltyardWorld& world, const sim::Body& body) {
    const Actor& actor = body.actor();
    const auto weaponIn = [&](Hand hand) {
        const melee::WeaponCollider* held =
            body.fighter ? melee::colliderInHand(world.def->combatAssets(), actor, body.fighter->action, hand)
                         : nullptr;
        return held ? nameIdOf(held->weapon->name) : 0;
    };
    return {.kind = static_cast<TiltyardActorKind>(body.kind),
            .id = toC(body.id),
            .lockOn = sim::isLockedOn(world.world, body) ? toC(world.world.find(body.controls.lockOn)->id) : 0,
            .position = toC(body.position),
            .velocity = toC(body.velocity),
            .yaw = body.yaw,
            .pitch = body.flight ? body.flight->pitch : 0,
            .bank = body.flight ? body.flight->bank : 0,
            .radius = body.radius,
            .height = body.height,
            .health = body.health,
            .maxHealth = actor.health,
            .character = nameIdOf(actor.character),
            .flyer = nameIdOf(actor.flyer),
            .team = nameIdOf(actor.team),
            .stance = body.kind == ActorKind::Fighter ? nameIdOf(body.stance()) : 0,
            .weapon = weaponIn(Hand::Right),
            .offhand = weaponIn(Hand::Left),
            .mode = static_cast<TiltyardMovementMode>(body.movementMode) + 1,
            .present = body.present(),
            .alive = body.alive(),
            .placed = static_cast<bool>(body.externalMotion),
            // The name of an arrival moves when the next one is spawned, and its definition does not.
            .name = body.launcher ? body.name.c_str() : actor.name.c_str()};
}

} // namespace

bool tiltyard_world_body(const TiltyardWorld* world, size_t index, TiltyardBody* body) {
    if (index >= world->world.bodies.size()) {
        return false;
    }
    const sim::Body& source = world->world.bodies[index];
    *body = {source.name.c_str(),  keyOf(source.kind).data(),
             source.present(),     source.alive(),
             toC(source.position), toC(source.velocity),
             source.yaw,           source.radius,
             source.height,        source.health};
    return true;
}

TiltyardStatus tiltyard_actor_state(const TiltyardWorld* world, TiltyardActorId actor, TiltyardActorState* state,
                                    TiltyardError* error) {
    return withActor(*world, actor, error,
                     [&](const sim::Body& body) { return writeSized(actorStateOf(*world, body), state, error); });
}

TiltyardStatus tiltyard_world_actors(const TiltyardWorld* world, TiltyardActorState* actors, size_t capacity,
                                     size_t* count, TiltyardError* error) {
    SizedList list(actors, capacity, count);
    return inWorld(*world, error, [&] {
        for (const sim::Body& body : world->world.bodies) {
            list.add(actorStateOf(*world, body));
        }
        return list.finish(error);
    });
}
