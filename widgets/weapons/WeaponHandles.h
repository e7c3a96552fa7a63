#pragma once

#include "widgets/tools/Handle.h"

#include <vector>

namespace tiltyard::weapons {

class WeaponsViewModel;

/// The bones and the grip of a weapon, or the sockets and hurt zones of a character.
void addWeaponHandles(std::vector<tools::Handle>& handles, const WeaponsViewModel& viewModel);

} // namespace tiltyard::weapons
