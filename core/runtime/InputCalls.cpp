#include "core/codec/ProjectJson.h"
#include "core/model/Defaults.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"
#include "core/runtime/snapshot/StateChecks.h"

#include <cmath>

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

enum class Control : std::uint8_t { Shared, TakenOver };

/// Queues the step that `fill(step)` makes, unless that fails.
template <class Fill>
TiltyardStatus queueStep(TiltyardWorld& world, const ActorKey& actor, Control control, TiltyardError* error,
                         const Fill& fill) {
    return withActor(world, actor, error, [&](const sim::Body& body) {
        ScriptStep step;
        const TiltyardStatus status = fill(step);
        // An actor that is about to depart may already have given its name to another.
        if (status == TILTYARD_OK && findActor(world, body.name.c_str()) == &body) {
            world.inputs.push_back({body.name, std::move(step), control == Control::TakenOver});
        }
        return status;
    });
}

TiltyardStatus queueInput(TiltyardWorld& world, const ActorKey& actor, const TiltyardInput& input,
                          TiltyardError* error) {
    return queueStep(world, actor, Control::TakenOver, error, [&](ScriptStep& step) {
        step = {.move = Vec2(input.right, input.forward),
                .rise = input.rise,
                .block = input.block,
                .crouch = input.crouch,
                .walk = input.walk,
                .yaw = wrapDegrees(input.yaw),
                .attack = input.attack,
                .jump = input.jump};
        // The full check is slow, and only its message is needed.
        const bool plain = std::abs(input.right) <= 1 && std::abs(input.forward) <= 1 && std::abs(input.rise) <= 1 &&
                           std::isfinite(input.yaw);
        return plain ? TILTYARD_OK : checkStep(world.def->project(), step, error);
    });
}

TiltyardStatus queueLockOn(TiltyardWorld& world, const ActorKey& actor, const std::optional<ActorKey>& target,
                           TiltyardError* error) {
    return queueStep(world, actor, Control::Shared, error, [&](ScriptStep& step) {
        const sim::Body* other = target ? findActor(world, *target) : nullptr;
        step.lockOn = other ? other->name : std::string();
        return target && !other ? failUnknownActor(error, *target) : TILTYARD_OK;
    });
}

TiltyardStatus queueOrder(TiltyardWorld& world, const ActorKey& actor, const char* json, TiltyardError* error) {
    return queueStep(world, actor, Control::Shared, error, [&](ScriptStep& step) {
        if (const Status read = codec::readValue(fromC(json), ValueRef(step)); !read) {
            return failWith(error, TILTYARD_BAD_ARGUMENT, toString(read.error().message()));
        }
        return checkStep(world.def->project(), step, error);
    });
}

} // namespace

TiltyardStatus tiltyard_world_input(TiltyardWorld* world, const char* actor, const TiltyardInput* input,
                                    TiltyardError* error) {
    return queueInput(*world, actor, *input, error);
}

TiltyardStatus tiltyard_actor_input(TiltyardWorld* world, TiltyardActorId actor, const TiltyardInput* input,
                                    TiltyardError* error) {
    return queueInput(*world, actor, *input, error);
}

TiltyardStatus tiltyard_world_button(TiltyardWorld* world, const char* actor, const char* button, bool down,
                                     TiltyardError* error) {
    return queueStep(*world, actor, Control::TakenOver, error, [&](ScriptStep& step) {
        (down ? step.hold : step.release) = fromC(button);
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_actor_button(TiltyardWorld* world, TiltyardActorId actor, TiltyardNameId button, bool down,
                                     TiltyardError* error) {
    return queueStep(*world, actor, Control::TakenOver, error, [&](ScriptStep& step) {
        return world->catalogue->findName(TILTYARD_ITEM_BUTTON, button, down ? step.hold : step.release, error);
    });
}

TiltyardStatus tiltyard_world_lock_on(TiltyardWorld* world, const char* actor, const char* target,
                                      TiltyardError* error) {
    return queueLockOn(*world, actor, target ? std::optional<ActorKey>(target) : std::nullopt, error);
}

TiltyardStatus tiltyard_actor_lock_on(TiltyardWorld* world, TiltyardActorId actor, TiltyardActorId target,
                                      TiltyardError* error) {
    return queueLockOn(*world, actor, target != 0 ? std::optional<ActorKey>(target) : std::nullopt, error);
}

TiltyardStatus tiltyard_world_order(TiltyardWorld* world, const char* actor, const char* json, TiltyardError* error) {
    return queueOrder(*world, actor, json, error);
}

TiltyardStatus tiltyard_actor_order(TiltyardWorld* world, TiltyardActorId actor, const char* json,
                                    TiltyardError* error) {
    return queueOrder(*world, actor, json, error);
}

TiltyardStatus tiltyard_actor_equip(TiltyardWorld* world, TiltyardActorId actor, TiltyardNameId weapon,
                                    TiltyardNameId stance, TiltyardError* error) {
    return queueStep(*world, actor, Control::Shared, error, [&](ScriptStep& step) {
        const Catalogue& names = *world->catalogue;
        const TiltyardStatus status =
            weapon == 0 ? TILTYARD_OK : names.findName(TILTYARD_ITEM_WEAPON, weapon, step.weapon, error);
        return status != TILTYARD_OK || stance == 0 ? status
                                                    : names.findName(TILTYARD_ITEM_STANCE, stance, step.stance, error);
    });
}

TiltyardStatus tiltyard_actor_goal(TiltyardWorld* world, TiltyardActorId actor, TiltyardActorId target,
                                   TiltyardVec3 point, TiltyardError* error) {
    return queueStep(*world, actor, Control::Shared, error, [&](ScriptStep& step) {
        const sim::Body* other = findActor(*world, target);
        if (target != 0 && !other) {
            return failUnknownActor(error, target);
        }
        step.goal = other ? Target(other->name) : Target(fromC(point));
        return checkStep(world->def->project(), step, error);
    });
}

TiltyardStatus tiltyard_actor_damage(TiltyardWorld* world, TiltyardActorId actor, const TiltyardDamage* damage,
                                     TiltyardError* error) {
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        TiltyardDamage given;
        if (!readSized(damage, given)) {
            return failStructSize(error);
        }
        const sim::GameEffect effect{body.id, given.amount, fromC(given.impulse), given.stun, given.hitStop};
        if (!isPlausible(effect)) {
            return failOutOfRange(error);
        }
        if (given.amount != 0 && !isPawn(body.kind)) {
            return failWith(error, TILTYARD_BAD_ARGUMENT, "Only fighters, dummies and flyers have health.");
        }
        world->world.effects.push_back(effect);
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_actor_change_meter(TiltyardWorld* world, TiltyardActorId actor, TiltyardNameId meter,
                                           double amount, TiltyardError* error) {
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        sim::GameEffect effect{.target = body.id, .meterChange = amount};
        if (!isPlausible(effect)) {
            return failOutOfRange(error);
        }
        if (body.kind != ActorKind::Fighter) {
            return failWith(error, TILTYARD_BAD_ARGUMENT, "Only fighters have meters.");
        }
        const TiltyardStatus status = world->catalogue->findName(TILTYARD_ITEM_METER, meter, effect.meter, error);
        if (status == TILTYARD_OK) {
            world->world.effects.push_back(std::move(effect));
        }
        return status;
    });
}
