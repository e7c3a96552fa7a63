#pragma once

#include "core/model/Rig.h"

#include <array>
#include <optional>

namespace tiltyard::melee {

/// An arm, and the socket that its corrections move.
struct Arm {
    int upper = noJoint;
    int lower = noJoint;
    int hand = noJoint;
    WeaponAttachment socket;      ///< The hand itself, if the character has no socket on this arm.
    bool socketOnForearm = false; ///< So the wrist cannot turn it.
    bool isLeft = false;
};

/// The joints that aim and corrections move. A rig that is no humanoid has none of them.
struct UpperBody {
    /// `mirrored` says that the weapons have changed hands.
    UpperBody(const Rig& rig, bool mirrored);

    /// From the waist up. It leaves out joints that carry the legs, or that a gait keeps while the fighter walks.
    std::vector<int> spine;
    std::vector<int> carried;               ///< The neck, head and clavicles, which some rigs hang from the root.
    std::array<std::optional<Arm>, 2> arms; ///< The main weapon's, and then the other.

    const std::optional<Arm>& arm(Hand hand) const { return arms[hand == Hand::Left ? 1 : 0]; }

    /// All of the above, parents first.
    std::vector<int> joints() const;
};

} // namespace tiltyard::melee
