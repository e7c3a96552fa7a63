#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/ContactEffects.h"
#include "core/melee/contacts/MeleeScene.h"

namespace tiltyard::melee {

/// Evaluates simultaneous contacts, all against the state before them: parries, blocks, bodies, then walls. It logs
/// them and adds them to their swings' records.
ContactEffects resolveContacts(MeleeScene& scene, double t, std::vector<Contact> contacts);

} // namespace tiltyard::melee
