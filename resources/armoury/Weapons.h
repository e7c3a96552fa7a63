#pragma once

#include "core/animation/Model.h"
#include "core/model/Combat.h"

// A weapon is held at its origin and points along +Y, with its edge toward -X. A shield faces +Z.
namespace tiltyard::armoury {

struct WeaponAsset {
    Model model; ///< Its one joint has the name of its file.
    Weapon weapon;
};

std::vector<WeaponAsset> weaponAssets();

} // namespace tiltyard::armoury
