#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/Lineup.h"

namespace tiltyard {

/// The `classic` rule: what the striker's open windows meet on the pose of one moment. Blocks go from bone to bone.
/// Then each trace is a plain line, in the weapon's order, and the first that meets a solid is the last.
std::vector<Contact> classicContacts(Lineup& lineup, std::size_t striker, double t);

} // namespace tiltyard
