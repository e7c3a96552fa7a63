#include "core/melee/actions/ActiveAttack.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"
#include "core/runtime/snapshot/StateChecks.h"
#include "core/sim/motion/ExternalMovement.h"

#include <algorithm>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

static_assert(static_cast<int>(MovementMode::Swim) + 1 == TILTYARD_MODE_SWIM);

TiltyardStatus placeBody(sim::Body& body, const TiltyardPlacement& given, TiltyardError* error) {
    if (!areInRange({fromC(given.position)}) || !std::isfinite(given.yaw) || given.mode < TILTYARD_MODE_AUTO ||
        given.mode > TILTYARD_MODE_SWIM) {
        return failOutOfRange(error);
    }
    if (!body.externalMotion) {
        body.externalMotion = sim::ExternalMotion();
    }
    sim::Placement& target = body.externalMotion->target;
    target = {fromC(given.position), wrapDegrees(given.yaw), std::nullopt, given.teleport || target.teleport};
    if (given.mode != TILTYARD_MODE_AUTO) {
        target.movementMode = static_cast<MovementMode>(given.mode - 1);
    }
    return TILTYARD_OK;
}

const Skeleton* skeletonOfBody(const TiltyardWorld& world, const sim::Body& body) {
    const melee::MoveSet* moveSet = world.def->combatAssets().moveSetOf(body.actor());
    return moveSet ? &moveSet->rig().skeleton() : nullptr;
}

} // namespace

TiltyardStatus tiltyard_world_place(TiltyardWorld* world, const char* actor, TiltyardVec3 position, double yaw,
                                    TiltyardError* error) {
    return withActor(*world, actor, error,
                     [&](sim::Body& body) { return placeBody(body, {.position = position, .yaw = yaw}, error); });
}

TiltyardStatus tiltyard_actor_place(TiltyardWorld* world, TiltyardActorId actor, const TiltyardPlacement* placement,
                                    TiltyardError* error) {
    return withActor(*world, actor, error, [&](sim::Body& body) {
        if (!placement) {
            sim::endExternalMovement(body);
            return TILTYARD_OK;
        }
        TiltyardPlacement given;
        return readSized(placement, given) ? placeBody(body, given, error) : failStructSize(error);
    });
}

TiltyardStatus tiltyard_actor_motion(const TiltyardWorld* world, TiltyardActorId actor, TiltyardMotion* motion,
                                     TiltyardError* error) {
    return withActor(*world, actor, error, [&](const sim::Body& body) {
        TiltyardMotion result{.wantedYaw = body.controls.yaw.value_or(body.yaw), .moveScale = 1, .turnRate = -1};
        if (body.externalMotion) {
            result.rootMotion = toC(body.externalMotion->rootMotion);
            result.impulse = toC(body.externalMotion->impulse);
        }
        if (body.fighter) {
            const melee::ActionState& state = body.fighter->action;
            result.stunned = state.stunnedAt(world->world.time);
            if (const auto swing = melee::activeAttackOf(world->def->combatAssets().moveSetOf(body.actor()), state)) {
                result.moveScale = swing.attack().moveScale;
                result.turnRate = swing.attack().turnRate.value_or(-1);
            }
        }
        result.wantedVelocity = toC(sim::wantedVelocityOf(body) * result.moveScale);
        return writeSized(result, motion, error);
    });
}

TiltyardStatus tiltyard_actor_set_pose(TiltyardWorld* world, TiltyardActorId actor, const TiltyardJointPose* joints,
                                       size_t count, TiltyardError* error) {
    return withActor(*world, actor, error, [&](sim::Body& body) {
        const Skeleton* skeleton = skeletonOfBody(*world, body);
        std::vector<melee::JointTarget> targets;
        for (std::size_t i = 0; i < count; ++i) {
            TiltyardJointPose given;
            if (!readSized(joints, given, i)) {
                return failStructSize(error);
            }
            if (!skeleton || given.joint < 0 || given.joint >= skeleton->size() ||
                std::ranges::count(targets, given.joint, &melee::JointTarget::joint) > 0) {
                return failWith(error, TILTYARD_BAD_ARGUMENT,
                                toString(say(Text{"", "\"%1\" has no joint %2, or it is given twice."}, body.name,
                                             static_cast<double>(given.joint))));
            }
            const std::optional<Transform> transform = checkedTransform(given.transform);
            if (!transform || !isPlausibleJoint(*transform)) {
                return failOutOfRange(error);
            }
            targets.push_back({given.joint, *transform});
        }
        if (!body.suppliedPose) {
            body.suppliedPose = melee::SuppliedPose();
        }
        body.suppliedPose->targets = std::move(targets);
        return TILTYARD_OK;
    });
}

int32_t tiltyard_actor_find_joint(const TiltyardWorld* world, TiltyardActorId actor, const char* joint) {
    const sim::Body* body = findActor(*world, actor);
    const Skeleton* skeleton = body ? skeletonOfBody(*world, *body) : nullptr;
    return skeleton ? skeleton->find(fromC(joint)) : noJoint;
}
