#pragma once

#include "core/melee/contacts/Probe.h"

namespace tiltyard {

/// Contacts this close together in time are one instant.
inline constexpr double instantLength = 0.001;

/// A blade meeting something while a window is open.
struct Contact {
    /// In the order in which those of one instant apply.
    enum class Kind : std::uint8_t { Block, Body, Wall };

    Kind kind = Kind::Body;
    std::size_t striker = 0; ///< Places in the ring's combatants.
    std::size_t target = 0;  ///< Of a wall, the striker again.
    Hand hand = Hand::Right;
    std::size_t window = 0; ///< Its place in the attack's `windows`.
    Reading reading;

    Hand targetHand = Hand::Right;  ///< Of a block.
    const HurtZone* zone = nullptr; ///< Of a body that has any.
    const Solid* solid = nullptr;
    Surface surface = Surface::Default;
    Vec3 normal = worldUp;
};

} // namespace tiltyard
