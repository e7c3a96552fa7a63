#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/MeleeScene.h"

namespace tiltyard::melee {

/// The `classic` rule: the striker's contacts on the single pose at `t`. Blocks are tested from bone to bone. Then each
/// trace is tested as a line with no radius, in the weapon's order, stopping at the first that hits a solid.
std::vector<Contact> classicContacts(MeleeScene& scene, std::size_t striker, double t);

} // namespace tiltyard::melee
