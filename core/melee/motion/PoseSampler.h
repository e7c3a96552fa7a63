#pragma once

#include "core/melee/MeleeTick.h"
#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/motion/Animator.h"
#include "core/melee/motion/SuppliedPose.h"

namespace tiltyard::melee {

/// No point of a shape moves faster than `speed` before `until`, where its motion may be discontinuous.
struct MotionBound {
    double speed = 0;
    double until = 0;
};

/// World transforms of a combatant's body, weapons and hurt zones at any time, and bounds on their speed.
/// Past the end of its path it extrapolates at the last velocity. It is valid until the combatant next changes.
class PoseSampler {
public:
    PoseSampler(const CombatAssets& assets, const Combatant& combatant);

    const Combatant& combatant() const { return *combatant_; }

    /// Only of a combatant that has a character.
    const ActionState& state() const { return *combatant_->action; }
    const Animator& animator();

    /// Null for an actor that has no character.
    const MoveSet* moveSet() const { return moveSet_; }

    const ActiveAttack& swing() const { return swing_; }

    /// Null for an empty hand.
    const WeaponCollider* collider(Hand hand) const { return hands_[indexOf(hand)].collider; }

    /// A hurtbox is a hurt zone or, without any, the one capsule of the body.
    std::size_t hurtboxCount() const { return zones_.empty() ? 1 : zones_.size(); }
    const HurtZone* zone(std::size_t hurtbox) const { return zones_.empty() ? nullptr : zones_[hurtbox].zone; }

    Transform actorTransformAt(double t);
    Vec3 centreAt(double t) const;
    Transform jointAt(int joint, double t);
    Transform weaponTransformAt(Hand hand, double t);
    Capsule hurtboxAt(std::size_t hurtbox, double t);

    /// Of the points within `leverArm` of a joint.
    MotionBound jointMotionBound(int joint, double leverArm, double from, double to);
    MotionBound weaponMotionBound(Hand hand, double from, double to);
    MotionBound hurtboxMotionBound(std::size_t hurtbox, double from, double to);

    /// Of the actor's own transform.
    ChainMotionBound pathMotionBound(double from, double to) const;

    /// The clip that alone poses the whole body between the two times, if one does.
    std::optional<ClipSpan> soleClipBetween(double from, double to);

    /// The axis of the weapon's hull, on the joint that holds it at `t`.
    const JointSegment& weaponAxisAt(Hand hand, double t) { return attachmentAt(hand, t).axis; }

private:
    struct Attachment : WeaponAttachment {
        bool mirrored = false;
        JointSegment axis;
    };

    /// Many queries sample the same weapon at the same start time, so the first result is cached.
    struct HandCache {
        const WeaponCollider* collider = nullptr;
        std::optional<Attachment> attachment; ///< The last one used.
        std::optional<double> transformTime;
        Transform transform;
        std::optional<double> boundFrom;
        double boundTo = 0;
        MotionBound bound;
    };

    static std::size_t indexOf(Hand hand) { return hand == Hand::Left ? 1 : 0; }
    const Attachment& attachmentAt(Hand hand, double t);
    Waypoint waypointAt(double t) const;
    const PoseSource& poses();

    const Combatant* combatant_;
    const MoveSet* moveSet_;
    ActiveAttack swing_;
    std::span<const ResolvedHurtZone> zones_;
    std::array<HandCache, 2> hands_;
    double lastYaw_ = 0;
    Quat lastYawRotation_ = noRotation;
    std::optional<Animator> animator_;
    std::optional<SuppliedPoseSource> supplied_;
};

} // namespace tiltyard::melee
