#include "tests/support/PivotRig.h"

#include "core/animation/Model.h"

namespace tiltyard::test {

namespace {

Clip pivotClip(std::string name, const Vec3& fromDegrees, const Vec3& toDegrees) {
    Track arm;
    for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const Vec3 degrees = fromDegrees + (toDegrees - fromDegrees) * t;
        arm.rotation.times.push_back(t);
        arm.rotation.values.push_back(rotationFromDegrees(degrees));
    }
    return {std::move(name), 1, {Track{}, arm}};
}

} // namespace

ModelSet pivotModels() {
    Model model;
    model.skeleton.joints = {{"root", noJoint, {}, true}, {"arm", 0, {{0, 1.2, 0}, yawRotation(180)}, true}};
    Clip upright = pivotClip("upright", {-90, 0, 0}, {-90, 0, 0});
    upright.tracks[1].position = {.times = {0}, .values = {{0, 0.3, 0.6}}};
    Clip lunge = pivotClip("lunge", Vec3(0), Vec3(0));
    lunge.tracks[0].position = {.times = {0, 1}, .values = {Vec3(0), {0, 0, 1}}};
    model.clips = {pivotClip("sweep", {0, -90, 0}, {0, 90, 0}), pivotClip("chop", {-90, 0, 0}, {90, 0, 0}), upright,
                   lunge};
    ModelSet models;
    models.set("pivot", SharedModel(std::make_shared<const Model>(std::move(model))));
    return models;
}

Project pivotProject() {
    Project project;
    project.solids.add({.name = "floor", .shape = BoxShape{{60, 1, 60}}, .position = {0, -0.5, 0}});
    project.characters.add({.name = "pivot",
                            .source = "pivot",
                            .radius = 0.25,
                            .sockets = {.right = {.joint = "arm"}, .left = {.joint = "arm", .rotation = {0, 180, 0}}}});
    project.weapons.add({.name = "sword", .bones = {{"base", {0, 0, 0.3}}, {"tip", {0, 0, 1.5}}}, .table = "sword"});
    project.attacks.add({.name = "sweep", .clip = "sweep", .blend = 0, .blendOut = 0});
    project.guards.add({.name = "upright", .clip = "upright", .blend = 0});
    project.tables.add({.name = "sword", .attacks = {{.attack = "sweep"}}, .guards = {{.guard = "upright"}}});
    return project;
}

Actor pivotFighter(std::string name, const Vec3& position, double yaw) {
    return {.name = std::move(name), .character = "pivot", .weapon = "sword", .position = position, .yaw = yaw};
}

Actor dummyAt(std::string name, const Vec3& position, double radius) {
    return {.name = std::move(name), .kind = ActorKind::Dummy, .position = position, .radius = radius, .height = 1.8};
}

Actor attacking(Actor actor, double at) {
    actor.script.push_back({.at = at, .attack = true});
    return actor;
}

Actor guarding(Actor actor, double at) {
    actor.script.push_back({.at = at, .block = true});
    return actor;
}

} // namespace tiltyard::test
