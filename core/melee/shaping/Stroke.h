#pragma once

#include "core/melee/CombatAssets.h"

#include <array>

namespace tiltyard::melee {

/// From the bone nearest to the hand to the farthest, which is the tip. It is in weapon space.
Segment bladeOf(const WeaponCollider& collider);

/// What an attack strikes with, and where that goes, for a fighter that stands still but for its root motion.
struct Stroke {
    const Rig& rig;
    const ResolvedAttack& resolved;
    const AttackTiming& timing;
    std::array<const WeaponCollider*, 2> weapons{}; ///< The main one and the other. Null for an empty hand.

    /// The traces and hitboxes that strike, in actor space, at so many even steps through each window.
    std::vector<Capsule> samples(double autoPitch, int steps) const;
};

/// An upright body straight ahead of the fighter.
struct AimTarget {
    double distance = 0;  ///< Between their axes.
    double elevation = 0; ///< Of its feet above the fighter's.
    double height = 0;
    double radius = 0;
};

/// The least pitch within the attack's auto-aim that takes the stroke through the target's middle, between 30 and 80%
/// of its height, or else the one that comes nearest. A target beyond reach is taken to be within it. Without auto-aim
/// it is 0.
double autoPitchFor(const Stroke& stroke, const AimTarget& target);

} // namespace tiltyard::melee
