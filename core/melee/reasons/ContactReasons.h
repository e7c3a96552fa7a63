#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/MeleeScene.h"
#include "core/model/Damage.h"

// Reasons for contact events. Call these before the contacts have changed any combatant's state.
namespace tiltyard::melee {

Reason explainHit(MeleeScene& scene, const Contact& contact, const Damage& damage);
Reason explainBlock(MeleeScene& scene, const Contact& contact);
Reason explainParry(MeleeScene& scene, const Contact& contact);
Reason explainEvade(MeleeScene& scene, const Contact& contact);

/// `emptied` is the meter that the block used up. Null if the attack breaks any guard.
Reason explainGuardBreak(MeleeScene& scene, const Contact& contact, const Meter* emptied);
Reason explainWallHit(MeleeScene& scene, const Contact& contact);
Reason explainTouch(MeleeScene& scene, const Contact& contact);

} // namespace tiltyard::melee
