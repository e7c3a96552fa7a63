#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/Lineup.h"

namespace tiltyard {

/// What a swing meets first if nobody's state changes.
struct Foresight {
    double first = never;            ///< The time of its earliest contact.
    std::vector<Contact> contacts;   ///< That one, and at least those that are within an instant of it.
    std::vector<std::size_t> nearby; ///< A change to any of these combatants makes it out of date.
};

/// The `swept` rule: sweeps the striker's open windows through the time against everything near.
Foresight sweepContacts(Lineup& lineup, std::size_t striker, double from, double to);

} // namespace tiltyard
