#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/WeaponSweep.h"

namespace tiltyard::melee {

/// The earliest contacts of a swing.
struct SweepResult {
    double firstContactAt = never;
    std::vector<Contact> contacts;   ///< The first, and at least those that are simultaneous with it.
    std::vector<std::size_t> nearby; ///< The opponents that the search considered.
    bool staysClear = true;          ///< It touches nothing, grazes nobody, and is near no wall.
};

/// Searches for one weapon's contacts with the opponents and walls near it, and adds them to the result.
void searchContacts(MeleeScene& scene, WeaponSweep& sweep, SweepResult& result);

} // namespace tiltyard::melee
