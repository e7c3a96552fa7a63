#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

namespace tiltyard::authoring {

/// Whether the character can play a weapon's table as it is, or is a humanoid and so can borrow the built-in clips.
bool canSpar(const Project& project, const ModelSet& models, const Character& character);

bool hasBuiltInClips(const Character& character);

/// Makes a humanoid borrow the built-in moves and gaits, unless it does already.
void addBuiltInClips(Character& character, const Model& model);

/// Sets up the scenario in which the player is this character against a bot, and returns its index. The weapon is
/// `preferredWeapon` or another whose table the character can play, or else the armoury's sword, for which it gets the
/// built-in clips. The player starts where that of the scenario `startFrom` does. Requires `canSpar`.
std::size_t setUpSparring(Project& project, const ModelSet& models, std::size_t character,
                          const std::string& preferredWeapon, std::size_t startFrom);

} // namespace tiltyard::authoring
