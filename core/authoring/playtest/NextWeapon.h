#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"
#include "core/text/Message.h"

namespace tiltyard::authoring {

struct WeaponSwitch {
    std::string weapon; ///< Empty if there is no other that the fighter can use.
    Message warning;    ///< Names a weapon that was skipped, or else a clip that is missing for the new one.
};

/// The weapon after `current` in the project's list, wrapping around. It skips shields, and weapons whose table has
/// attacks but none for which the character has the clip.
WeaponSwitch nextWeapon(const Project& project, const ModelSet& models, const std::string& character,
                        const std::string& current);

} // namespace tiltyard::authoring
