#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/Lineup.h"

namespace tiltyard {

/// Applies the contacts of one instant, all judged on the state before it: blocks, then bodies, then walls, and stuns
/// and deaths last. Returns whether a projectile was told, which may have changed anything in the world.
bool applyInstant(Lineup& lineup, double t, std::vector<Contact> contacts);

} // namespace tiltyard
