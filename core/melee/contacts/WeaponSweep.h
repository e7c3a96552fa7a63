#pragma once

#include "core/melee/contacts/MeleeScene.h"

namespace tiltyard::melee {

/// One weapon or hitbox through part of a window. Its tests use swept volumes: they are quick, and false only where no
/// search would find a contact.
struct WeaponSweep {
    WeaponSweep(const MeleeScene& scene, std::size_t strikerIndex, const WeaponRef& weaponRef,
                const TimedWindow& timedWindow, double start, double end);

    /// Whether the target is near, and is not among `clearTargets`.
    bool isCandidate(MeleeScene& scene, std::size_t target) const;

    bool mayMeetWeapon(MeleeScene& scene, std::size_t target, Hand hand) const;
    bool mayMeetHurtbox(const Capsule& hurtbox) const;
    bool mayMeetTarget(MeleeScene& scene, std::size_t target) const;
    bool mayMeetWall(const MeleeScene& scene) const;
    bool mayMeetAnything(MeleeScene& scene) const;

    /// Only then can the weapon be wholly inside a wall, since it otherwise meets the wall on the way in.
    bool opensWindow() const;

    std::size_t striker;
    WeaponRef weapon;
    const TimedWindow* window;
    double from;
    double to;
    double margin; ///< How far beyond its bones it can meet anything.
    SweptHull hull;
    Bounds region;                         ///< The bounds of `hull`, grown by the margin.
    std::vector<std::size_t> clearTargets; ///< Searched to the end, and not even grazed.
};

} // namespace tiltyard::melee
