#pragma once

#include "core/model/Project.h"
#include "resources/armoury/MannequinClips.h"
#include "resources/armoury/Weapons.h"

namespace tiltyard::armoury {

/// The ready-made items, with a table for each kind of weapon that fills every cell of the three usual stances.
Project catalogue(const std::vector<WeaponAsset>& weapons, const std::vector<AttackAsset>& attacks,
                  const std::vector<GuardAsset>& guards);

} // namespace tiltyard::armoury
