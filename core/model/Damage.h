#pragma once

#include "core/model/Combat.h"

namespace tiltyard::inline model {

/// The factors of one hit's damage. The simulation, the editor, the exports and the runtime all ask here.
struct Damage {
    /// What is null counts as 1. Without a weapon, the total is the scale that a table exports.
    Damage(const Weapon* byWeapon, const Stance* inStance, const Attack* withAttack, const HurtZone* onZone = nullptr)
        : weapon(byWeapon ? byWeapon->damage : 1), stance(inStance ? inStance->damageScale : 1),
          attack(withAttack ? withAttack->damageScale : 1), zone(onZone ? onZone->damageScale : 1) {}

    double weapon;
    double stance;
    double attack;
    double zone;
    double window = 1;
    double trace = 1;
    double charge = 1;

    double total() const { return weapon * stance * attack * zone * window * trace * charge; }
};

} // namespace tiltyard::inline model
