#pragma once

#include "core/model/Project.h"
#include "resources/armoury/Moves.h"
#include "resources/armoury/Weapons.h"

namespace tiltyard::forge {

/// The ready-made items, with a table for each kind of weapon that fills every cell of the three usual stances.
Project catalogue(const std::vector<ForgedWeapon>& weapons, const std::vector<Strike>& attacks,
                  const std::vector<Parry>& guards);

} // namespace tiltyard::forge
