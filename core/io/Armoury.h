#pragma once

#include "core/model/Project.h"

// The ready-made mannequin, weapons, attacks, guards and tables.
namespace tiltyard::io {

/// All of them, as a project with no level and no scenario.
const Project& armoury();

/// The keys that the mannequin's attacks and guards are baked from, under the names of their clips.
const Items<KeyedClip>& armouryKeys();

/// Adds the armoury's weapon with its table and that table's attacks and guards, and returns its name in `project`.
/// Items that the project already has unchanged are reused, and any other clash gets a unique name. The name is
/// empty if the armoury has no such weapon.
std::string addArmouryWeapon(Project& project, std::string_view weapon);

/// Adds the mannequin in the same way.
std::string addArmouryCharacter(Project& project);

} // namespace tiltyard::io
