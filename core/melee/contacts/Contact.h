#pragma once

#include "core/melee/contacts/DistanceQuery.h"

namespace tiltyard::melee {

/// Contacts within this many seconds of each other are simultaneous.
inline constexpr double simultaneityTolerance = 0.001;

/// A weapon touching something while a window is open.
struct Contact {
    /// In the order in which simultaneous contacts apply.
    enum class Kind : std::uint8_t { Parry, Block, Evade, Body, Wall };

    Kind kind = Kind::Body;
    std::size_t striker = 0; ///< Indices into `MeleeTick::combatants`.
    std::size_t target = 0;  ///< For a wall, the striker again.
    Hand hand = Hand::Right;
    const ResolvedHitbox* hitbox = nullptr; ///< Strikes in place of the weapon in `hand`.
    std::size_t window = 0;                 ///< Its index in the attack's `windows`.
    DistanceSample sample;

    Hand targetHand = Hand::Right;             ///< Of a block.
    bool byArc = false;                        ///< Of a block: the blow met the body, within the arc of a guard.
    const TimedWindow* targetWindow = nullptr; ///< Of a parry or an evade.
    const HurtZone* zone = nullptr;            ///< Of a body that has any.
    const Solid* solid = nullptr;
    Surface surface = Surface::Default;
    Vec3 normal = worldUp;
};

} // namespace tiltyard::melee
