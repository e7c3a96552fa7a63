#pragma once

#include "tests/support/PivotRig.h"
#include "tests/support/Projects.h"

namespace tiltyard::test {

/// The one-joint fighter's project with one stance, one scenario, and a move set that is written as in the file. An
/// attack's clip is `sweep` unless it names one, and no clip blends. Idle weapons do not block.
inline Project pivotMoveSet(const std::string& members) {
    const Project written = projectFrom(members);
    Project project = pivotProject();
    project.settings.idleWeaponsBlock = false;
    project.stances = {{"medium"}};
    project.meters = written.meters;
    project.reactions = written.reactions;
    project.attacks = {};
    for (Attack each : written.attacks) {
        each.clip = each.clip.empty() ? "sweep" : each.clip;
        each.blend = each.blendOut = 0;
        project.attacks.add(std::move(each));
    }
    if (!written.guards.empty()) {
        project.guards = written.guards;
    }
    project.tables.edit(0).attacks = written.tables.empty()
                                         ? std::vector<AttackRule>{{.attack = project.attacks[0].name}}
                                         : written.tables[0].attacks;
    project.scenarios.add({.name = "yard", .actors = {pivotFighter("red")}});
    return project;
}

} // namespace tiltyard::test
