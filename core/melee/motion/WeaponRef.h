#pragma once

#include "core/melee/motion/PoseSampler.h"

namespace tiltyard::melee {

/// The weapon in one hand of a combatant, which must hold one, or the hitbox that strikes in its place.
struct WeaponRef {
    PoseSampler* sampler = nullptr;
    Hand hand = Hand::Right;
    const ResolvedHitbox* hitbox = nullptr;

    const WeaponCollider& collider() const { return hitbox ? hitbox->collider : *sampler->collider(hand); }
    Transform at(double t) const {
        return hitbox ? sampler->jointAt(hitbox->joint, t) : sampler->weaponTransformAt(hand, t);
    }

    MotionBound motionBound(double from, double to) const {
        return hitbox ? sampler->jointMotionBound(hitbox->joint, hitbox->leverArm, from, to)
                      : sampler->weaponMotionBound(hand, from, to);
    }
};

/// What strikes in a window of the sampler's swing.
std::vector<WeaponRef> strikersOf(PoseSampler& sampler, const TimedWindow& window);

} // namespace tiltyard::melee
