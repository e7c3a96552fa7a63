#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/contacts/Lineup.h"

// Why a contact was what it was. Ask before the instant has changed anybody's state.
namespace tiltyard {

/// The factors of one hit's damage.
struct Damage {
    double weapon = 0;
    double stance = 1;
    double attack = 1;
    double zone = 1;

    double total() const { return weapon * stance * attack * zone; }
};

Reason whyHit(Lineup& lineup, const Contact& contact, const Damage& damage);
Reason whyBlocked(Lineup& lineup, const Contact& contact);
Reason whyWall(Lineup& lineup, const Contact& contact);
Reason whyTouched(Lineup& lineup, const Contact& contact);

} // namespace tiltyard
