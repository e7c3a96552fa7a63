#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/MeleeScene.h"

namespace tiltyard::melee {

/// The earliest contacts of a swing, valid while no combatant's state changes.
struct SweepResult {
    double firstContactAt = never;   ///< The time of its earliest contact.
    std::vector<Contact> contacts;   ///< That one, and at least those that are simultaneous with it.
    std::vector<std::size_t> nearby; ///< A change to any of these combatants invalidates it.
};

/// The `swept` rule: sweeps the striker's open windows between the two times against everything near.
SweepResult sweepContacts(MeleeScene& scene, std::size_t striker, double from, double to);

} // namespace tiltyard::melee
