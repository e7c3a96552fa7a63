#pragma once

#include "core/io/Armoury.h"

namespace tiltyard::test {

/// The mannequin `hero` slashes with the built-in sword at 0.1 s, over the dummy `goblin`, which is 1.1 m ahead.
inline Project shortEnemyProject(double height = 0.9) {
    Project project;
    const std::string sword = io::addArmouryWeapon(project, "sword");
    project.solids = {{.name = "floor", .shape = BoxShape{{40, 1, 40}}, .position = {0, -0.5, 0}}};
    project.scenarios = {
        {.name = "short enemy",
         .duration = 1.5,
         .actors = {
             {.name = "hero", .weapon = sword, .script = {{.at = 0.1, .attack = true}}},
             {.name = "goblin", .kind = ActorKind::Dummy, .position = {0, 0, 1.1}, .radius = 0.25, .height = height}}}};
    return project;
}

inline Attack& slashOf(Project& project) {
    return project.attacks.edit(project.attacks.indexOf("slash").value());
}

} // namespace tiltyard::test
