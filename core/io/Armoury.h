#pragma once

#include "core/model/Project.h"

// The ready-made mannequin, weapons, attacks, guards and tables.
namespace tiltyard {

/// All of them, as a project with no level and no scenario.
const Project& armoury();

/// Adds the armoury's weapon with its table and that table's attacks and guards, and returns its name in `project`.
/// What the project already has unchanged is used again, and any other clash of names gets a free one. The name is
/// empty if the armoury has no such weapon.
std::string addArmouryWeapon(Project& project, std::string_view weapon);

/// Adds the mannequin in the same way.
std::string addArmouryCharacter(Project& project);

} // namespace tiltyard
