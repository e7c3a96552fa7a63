#pragma once

#include "core/melee/motion/WeaponRef.h"
#include "core/melee/motion/WeaponTrack.h"

// Volumes that enclose a moving shape. They cost far less than a search, and rule most contacts out.
namespace tiltyard::melee {

/// Encloses a weapon's bones between two times. It follows the arc of a clip that plays alone, by its `WeaponTrack`.
/// In a blend, or under a game's own pose, it is one capsule.
class SweptHull {
public:
    SweptHull(const WeaponRef& weapon, double from, double to);

    const Bounds& bounds() const { return bounds_; }

    /// One capsule that encloses it.
    Capsule capsule() const;

    /// False if it may come within `distance` of the capsule.
    bool staysClearOf(const Capsule& target, double distance) const;

private:
    bool followTrack(const WeaponRef& weapon, double from, double to);

    std::shared_ptr<const WeaponTrack> track_; ///< Owns `samples_`.
    std::span<const WeaponTrack::Sample> samples_;
    Transform actor_; ///< Places `samples_`.
    Segment axis_;    ///< Of the one capsule, if there are no samples.
    double radius_ = 0;
    Bounds bounds_;
};

/// Encloses a hurt zone between two times.
Capsule sweptZoneCapsule(PoseSampler& sampler, const ResolvedHurtZone& zone, double from, double to);

/// Encloses the body's own capsule along its whole path.
Capsule sweptBodyCapsule(const Combatant& combatant);

/// Encloses the body along its whole path, and its weapons and hurt zones in any pose.
Bounds boundsInAnyPose(const CombatAssets& assets, const Combatant& combatant);

} // namespace tiltyard::melee
