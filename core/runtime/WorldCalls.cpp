#include "core/codec/EventJson.h"
#include "core/codec/ProjectJson.h"
#include "core/model/Rig.h"
#include "core/model/invariants/Invariants.h"
#include "core/runtime/WorldHandle.h"
#include "core/sim/ActionSystem.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

TiltyardStatus queueInput(TiltyardWorld& world, const char* actor, const ScriptStep& step, bool takesOver,
                          TiltyardError* error) {
    if (!world.world.find(fromC(actor))) {
        return failUnknownName(error, "actor", actor);
    }
    const Project& project = world.def->project();
    if (!step.stance.empty() && !project.stances.find(step.stance)) {
        return failUnknownName(error, "stance", step.stance.c_str());
    }
    if (!step.weapon.empty() && !project.weapons.find(step.weapon)) {
        return failUnknownName(error, "weapon", step.weapon.c_str());
    }
    if (const auto problems = valuesOutOfRange(ConstValueRef(step)); !problems.empty()) {
        return failWith(error, TILTYARD_BAD_ARGUMENT, problems[0].path.text() + ": " + toString(problems[0].message));
    }
    world.inputs.push_back({actor, step, takesOver});
    return TILTYARD_OK;
}

/// Calls `list(pose, add)`, where `add(name, matrix)` gives the caller one joint.
template <class List>
TiltyardStatus listJoints(const TiltyardWorld& world, const char* actor, std::span<TiltyardJoint> joints, size_t& count,
                          TiltyardError* error, const List& list) {
    count = 0;
    return catchExceptions(error, [&] {
        const sim::Body* body = world.world.find(fromC(actor));
        if (!body) {
            return failUnknownName(error, "actor", actor);
        }
        if (body->present()) {
            list(sim::actorPoseOf(*world.def, *body, world.world.time),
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

} // namespace

TiltyardStatus tiltyard_world_create(const TiltyardBundle* bundle, const char* scenario, TiltyardWorld** world,
                                     TiltyardError* error) {
    *world = nullptr;
    return catchExceptions(error, [&] {
        const sim::WorldDef& level = bundle->level;
        const Items<Scenario>& scenarios = level.project().scenarios;
        const Scenario* chosen = scenario            ? scenarios.find(scenario)
                                 : scenarios.empty() ? &level.scenario()
                                                     : &scenarios[0];
        if (!chosen) {
            return failUnknownName(error, "scenario", scenario);
        }
        const auto def = std::make_shared<const sim::WorldDef>(level.project(), level.models(), *chosen, &level);
        *world = new TiltyardWorld{def, sim::startWorld(*def)};
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_world_copy(const TiltyardWorld* original, TiltyardWorld** world, TiltyardError* error) {
    *world = nullptr;
    return catchExceptions(error, [&] {
        *world = new TiltyardWorld(*original);
        return TILTYARD_OK;
    });
}

void tiltyard_world_free(TiltyardWorld* world) {
    delete world;
}

TiltyardStatus tiltyard_world_input(TiltyardWorld* world, const char* actor, const TiltyardInput* input,
                                    TiltyardError* error) {
    return catchExceptions(error, [&] {
        const ScriptStep step{.move = Vec2(input->right, input->forward),
                              .rise = input->rise,
                              .block = input->block,
                              .crouch = input->crouch,
                              .walk = input->walk,
                              .yaw = wrapDegrees(input->yaw),
                              .attack = input->attack,
                              .jump = input->jump};
        return queueInput(*world, actor, step, true, error);
    });
}

TiltyardStatus tiltyard_world_button(TiltyardWorld* world, const char* actor, const char* button, bool down,
                                     TiltyardError* error) {
    return catchExceptions(error, [&] {
        ScriptStep step;
        (down ? step.hold : step.release) = fromC(button);
        return queueInput(*world, actor, step, true, error);
    });
}

TiltyardStatus tiltyard_world_lock_on(TiltyardWorld* world, const char* actor, const char* target,
                                      TiltyardError* error) {
    return catchExceptions(error, [&] {
        if (target && !world->world.find(fromC(target))) {
            return failUnknownName(error, "actor", target);
        }
        return queueInput(*world, actor, {.lockOn = std::string(fromC(target))}, false, error);
    });
}

TiltyardStatus tiltyard_world_order(TiltyardWorld* world, const char* actor, const char* json, TiltyardError* error) {
    return catchExceptions(error, [&] {
        ScriptStep step;
        if (const Status read = codec::readValue(fromC(json), ValueRef(step)); !read) {
            return failWith(error, TILTYARD_BAD_ARGUMENT, toString(read.error().message()));
        }
        if (!step.unknown.empty()) {
            return failUnknownName(error, "key of a script step", step.unknown[0].key.c_str());
        }
        return queueInput(*world, actor, step, false, error);
    });
}

TiltyardStatus tiltyard_world_step(TiltyardWorld* world, TiltyardError* error) {
    return catchExceptions(error, [&] {
        const std::vector<Event> events = sim::step(*world->def, world->world, world->inputs, {.reasons = false});
        world->inputs.clear();
        world->events = world->sorter.addTick(events, world->world.time, tiltyard_world_finished(world));
        world->lines.clear();
        world->targets.clear();
        for (const Event& event : world->events) {
            world->targets.emplace_back(targetOf(event));
            world->lines.push_back(codec::writeEvent(event));
        }
        return TILTYARD_OK;
    });
}

double tiltyard_world_time(const TiltyardWorld* world) {
    return world->world.time;
}

double tiltyard_world_tick_rate(const TiltyardWorld* world) {
    return world->def->settings().tickRate;
}

bool tiltyard_world_finished(const TiltyardWorld* world) {
    return sim::finished(*world->def, world->world);
}

bool tiltyard_world_event(const TiltyardWorld* world, size_t index, TiltyardEvent* event) {
    if (index >= world->lines.size()) {
        return false;
    }
    const Event& source = world->events[index];
    const auto* hit = source.as<HitEvent>();
    const auto* block = source.as<BlockEvent>();
    const auto* pain = source.as<PainEvent>();
    const auto point = pointOf(source);
    *event = {.t = source.t,
              .kind = keyOf(source.kind()).data(),
              .actor = source.actor.c_str(),
              .target = world->targets[index].c_str(),
              .damage = hit     ? hit->damage
                        : block ? block->damage
                        : pain  ? pain->damage
                                : 0,
              .hasPoint = point.has_value(),
              .point = toC(point.value_or(Vec3(0))),
              .json = world->lines[index].c_str()};
    return true;
}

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
