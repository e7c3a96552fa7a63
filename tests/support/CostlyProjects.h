#pragma once

#include "core/geometry/Random.h"
#include "core/io/Armoury.h"
#include "core/model/Project.h"

#include <cmath>

// Projects of the kinds whose cost can grow faster than their size.
namespace tiltyard::test {

/// Boxes of 5 to 12 m that all overlap near the origin, each with a priority of its own. Every other one is water.
inline Project overlappingVolumes(int count) {
    Project project;
    Random random(11);
    for (int i = 0; i < count; ++i) {
        project.volumes.add({.name = "volume" + std::to_string(i),
                             .shape = BoxShape{{random.between(5, 12), random.between(5, 12), random.between(5, 12)}},
                             .position = {random.between(-3, 3), random.between(-3, 3), random.between(-3, 3)},
                             .priority = i,
                             .water = i % 2 == 0});
    }
    return project;
}

/// Dry rooms of 3 by 2 by 3 m that stand 5 m apart, in rows from x = 30 and z = 0.
inline void addRooms(Project& project, int count) {
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        project.volumes.add({.name = "room" + std::to_string(i),
                             .shape = BoxShape{{3, 2, 3}},
                             .position = {30 + i % columns * 5, 1, row * 5},
                             .priority = 1});
    }
}

/// A floor, and a lake that covers rooms, under the classic splash rule. The lake is the first volume.
inline Project lakeWithRooms(int count) {
    const double span = (std::ceil(std::sqrt(count)) - 1) * 5;
    Project project{.solids = {{"floor", BoxShape{{400, 1, 400}}, {0, -0.5, 0}}},
                    .volumes = {{.name = "lake",
                                 .shape = BoxShape{{span + 10, 6, span + 10}},
                                 .position = {30 + span / 2, 3, span / 2},
                                 .water = true}}};
    project.settings.splashRule = SplashRule::Classic;
    addRooms(project, count);
    return project;
}

/// Bots of two teams, mixed in one crowd with 0.8 m between them.
inline Project brawlOf(int count, double duration, double health = 100) {
    Project project{.solids = {{"floor", BoxShape{{700, 1, 700}}, {0, -0.5, 0}}}};
    const std::string sword = io::addArmouryWeapon(project, "sword");
    Scenario& scenario = project.scenarios.add({.name = "brawl", .duration = duration});
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        scenario.actors.add({.name = "bot" + std::to_string(i),
                             .weapon = sword,
                             .team = (i % columns + row) % 2 == 0 ? "red" : "blue",
                             .position = {i % columns * 0.8, 0, row * 0.8},
                             .health = health,
                             .behaviour = Behaviour::Bot});
    }
    return project;
}

} // namespace tiltyard::test
