#include "core/geometry/Elementary.h"
#include "core/melee/motion/Animator.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"
#include "core/sim/ActionSystem.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

/// Calls `list(pose, add)`, where `add(name, matrix)` gives the caller one joint.
template <class List>
TiltyardStatus listJoints(const TiltyardWorld& world, const char* actor, std::span<TiltyardJoint> joints, size_t& count,
                          TiltyardError* error, const List& list) {
    count = 0;
    return withActor(world, actor, error, [&](const sim::Body& body) {
        if (body.present()) {
            list(sim::actorPoseOf(*world.def, body, world.world.time),
                 [&](const std::string& name, const Mat4& matrix) {
                     if (count++ < joints.size()) {
                         joints[count - 1].name = name.c_str();
                         std::copy_n(glm::value_ptr(matrix), 16, joints[count - 1].matrix);
                     }
                 });
        }
        return TILTYARD_OK;
    });
}

/// Calls `read(body, t)` with the time at that fraction of the body's last tick.
template <class Read>
TiltyardStatus withActorAt(const TiltyardWorld& world, TiltyardActorId actor, double fraction, TiltyardError* error,
                           const Read& read) {
    return withActor(world, actor, error, [&](const sim::Body& body) {
        if (!(fraction >= 0 && fraction <= 1)) {
            return failOutOfRange(error);
        }
        return read(body, elementary::lerp(body.path.points().front().t, world.world.time, fraction));
    });
}

TiltyardLayer layerToC(const melee::MoveSet& moveSet, const Layer& layer, const melee::AnimTrack& track) {
    const char* clip = layer.clip ? layer.clip->name.c_str() : "";
    TiltyardLayer result{.clip = nameIdOf(clip),
                         .move = nameIdOf(track.name),
                         .maskJoint = layer.maskRoot,
                         .clipTime = layer.time,
                         .moveTime = layer.time,
                         .weight = layer.weight,
                         .clipName = clip,
                         .moveName = track.name.c_str()};
    if (track.animState == melee::AnimState::Attack) {
        const melee::ResolvedAttack& resolved = *moveSet.attack(track.name);
        result.moveTime = resolved.timings.back().elapsedAt(layer.time);
        result.mirrored = resolved.attack->mirror;
        result.role = "attack";
    } else if (track.animState == melee::AnimState::Guard) {
        result.mirrored = moveSet.guard(track.name)->guard->mirror;
        result.role = "guard";
    } else {
        result.role = keyOf(static_cast<ClipRole>(track.animState)).data();
    }
    return result;
}

void listPose(const melee::ActorPose& pose, TiltyardSpace space, SizedList<TiltyardJointState>& list) {
    const Skeleton& skeleton = pose.rig->skeleton();
    const Pose local = poseOf(skeleton, pose.layers);
    const std::vector<Mat4> matrices =
        space == TILTYARD_SPACE_PARENT ? std::vector<Mat4>() : modelMatrices(skeleton, local);
    const Transform actor = space == TILTYARD_SPACE_WORLD ? pose.transform : Transform();
    for (std::size_t i = 0; i < local.size(); ++i) {
        list.add({.parent = skeleton.joints[i].parent,
                  .transform = toC(matrices.empty() ? Transform{local[i].position, local[i].rotation}
                                                    : actor * pose.rig->joint(matrices[i])),
                  .scale = toC(matrices.empty() ? local[i].scale : Vec3(1)),
                  .name = skeleton.joints[i].name.c_str()});
    }
}

} // namespace

TiltyardStatus tiltyard_world_pose(const TiltyardWorld* world, const char* actor, TiltyardJoint* joints,
                                   size_t capacity, size_t* count, TiltyardError* error) {
    return listJoints(*world, actor, {joints, capacity}, *count, error,
                      [](const melee::ActorPose& pose, const auto& add) {
                          if (pose.rig) {
                              const Skeleton& skeleton = pose.rig->skeleton();
                              const Mat4 toWorld = pose.transform.matrix() * pose.rig->modelToActor();
                              const std::vector<Mat4> matrices = modelMatrices(skeleton, poseOf(skeleton, pose.layers));
                              for (std::size_t i = 0; i < matrices.size(); ++i) {
                                  add(skeleton.joints[i].name, toWorld * matrices[i]);
                              }
                          }
                      });
}

TiltyardStatus tiltyard_world_weapon_bones(const TiltyardWorld* world, const char* actor, TiltyardJoint* bones,
                                           size_t capacity, size_t* count, TiltyardError* error) {
    return listJoints(
        *world, actor, {bones, capacity}, *count, error, [](const melee::ActorPose& pose, const auto& add) {
            for (const melee::HeldWeapon& held : pose.weapons) {
                for (std::size_t i = 0; i < held.bones.size(); ++i) {
                    add(held.weapon->bones[i].name, Transform{held.bones[i], held.transform.rotation}.matrix());
                }
            }
        });
}

TiltyardStatus tiltyard_actor_transform(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                        TiltyardTransform* transform, TiltyardError* error) {
    return withActorAt(*world, actor, fraction, error, [&](const sim::Body& body, double t) {
        *transform = toC(body.transformAt(t));
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_actor_layers(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                     TiltyardLayer* layers, size_t capacity, size_t* count, TiltyardError* error) {
    SizedList list(layers, capacity, count);
    return withActorAt(*world, actor, fraction, error, [&](const sim::Body& body, double t) {
        if (const melee::MoveSet* moveSet = world->def->combatAssets().moveSetOf(body.actor());
            moveSet && body.fighter) {
            const melee::Animator animator(*moveSet, body.fighter->action);
            std::vector<const melee::AnimTrack*> tracks;
            const std::span<const Layer> playing = animator.layersAt(t, &tracks);
            for (std::size_t i = 0; i < playing.size(); ++i) {
                list.add(layerToC(*moveSet, playing[i], *tracks[i]));
            }
        }
        return list.finish(error);
    });
}

TiltyardStatus tiltyard_actor_pose(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                   TiltyardSpace space, TiltyardJointState* joints, size_t capacity, size_t* count,
                                   TiltyardError* error) {
    SizedList list(joints, capacity, count);
    return withActorAt(*world, actor, fraction, error, [&](const sim::Body& body, double t) {
        if (space < TILTYARD_SPACE_WORLD || space > TILTYARD_SPACE_PARENT) {
            return failOutOfRange(error);
        }
        if (const melee::MoveSet* moveSet = world->def->combatAssets().moveSetOf(body.actor())) {
            melee::ActorPose pose = sim::actorPoseOf(*world->def, body, t);
            pose.rig = &moveSet->rig(); // One that has yet to appear is in its rest pose.
            listPose(pose, space, list);
        }
        return list.finish(error);
    });
}

TiltyardStatus tiltyard_actor_weapons(const TiltyardWorld* world, TiltyardActorId actor, double fraction,
                                      TiltyardHeldWeapon* weapons, size_t capacity, size_t* count,
                                      TiltyardError* error) {
    SizedList list(weapons, capacity, count);
    return withActorAt(*world, actor, fraction, error, [&](const sim::Body& body, double t) {
        const melee::ActorPose pose = sim::actorPoseOf(*world->def, body, t);
        for (const melee::HeldWeapon& held : pose.weapons) {
            list.add({.weapon = nameIdOf(held.weapon->name),
                      .transform = toC(held.transform),
                      .scale = held.weapon->scale,
                      .base = toC(held.bones.empty() ? held.transform.position : held.bones.front()),
                      .tip = toC(held.bones.empty() ? held.transform.position : held.bones.back()),
                      .offhand = held.hand == Hand::Left,
                      .striking = held.striking});
        }
        return list.finish(error);
    });
}
