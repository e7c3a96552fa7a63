#pragma once

#include "core/melee/Fighter.h"

// What a bot reckons before it presses anything. These are estimates from a few poses: the contacts are the ring's.
namespace tiltyard {

/// A fighter as a bot sees it.
struct Contender {
    const Armament& armament;
    const Actor& actor;
    const FighterState& state;
    Transform place;
};

/// The attack that a press would start in that cell, or null.
const AttackPlay* attackFor(const Contender& fighter, Physics physics, Movement movement);

/// The farthest ahead that the middle of an upright body can stand and still be struck. It is 0 if none would be.
double strikingDistance(const Contender& fighter, const AttackPlay& play, double targetRadius, double targetHeight);

/// The movement whose guard would be nearest to the rest of the foe's swing. Nothing if the fighter has no guard.
std::optional<Movement> bestGuard(const Contender& fighter, const Contender& foe, double now);

} // namespace tiltyard
