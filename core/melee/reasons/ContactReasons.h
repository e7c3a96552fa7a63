#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/MeleeScene.h"

// Reasons for contact events. Call these before the contacts have changed any combatant's state.
namespace tiltyard::melee {

/// The factors of one hit's damage.
struct DamageFactors {
    double weapon = 0;
    double stance = 1;
    double attack = 1;
    double zone = 1;

    double total() const { return weapon * stance * attack * zone; }
};

Reason explainHit(MeleeScene& scene, const Contact& contact, const DamageFactors& damage);
Reason explainBlock(MeleeScene& scene, const Contact& contact);
Reason explainWallHit(MeleeScene& scene, const Contact& contact);
Reason explainTouch(MeleeScene& scene, const Contact& contact);

} // namespace tiltyard::melee
