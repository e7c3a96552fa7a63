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

    /// The axis of its hull, on the joint that holds it at `t`.
    JointSegment axisAt(double t) const {
        return hitbox ? JointSegment{hitbox->joint, hitbox->collider.hull.axis} : sampler->weaponAxisAt(hand, t);
    }

    MotionBound motionBound(double from, double to) const {
        return hitbox ? sampler->jointMotionBound(hitbox->joint, hitbox->leverArm, from, to)
                      : sampler->weaponMotionBound(hand, from, to);
    }
};

/// What strikes in a window of the sampler's swing: its hitbox, or the weapon of either hand or of both.
class Strikers {
public:
    Strikers(PoseSampler& sampler, const TimedWindow& window);

    const WeaponRef* begin() const { return refs_.data(); }
    const WeaponRef* end() const { return refs_.data() + count_; }

private:
    std::array<WeaponRef, 2> refs_;
    std::size_t count_ = 0;
};

} // namespace tiltyard::melee
