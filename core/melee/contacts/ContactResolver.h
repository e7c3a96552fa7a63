#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/MeleeScene.h"

namespace tiltyard::melee {

/// Applies simultaneous contacts, all evaluated against the state before them: blocks, then bodies, then walls, and
/// stuns and deaths last. Returns whether a projectile was touched, whose callback may have changed anything in the
/// world.
bool resolveContacts(MeleeScene& scene, double t, std::vector<Contact> contacts);

} // namespace tiltyard::melee
