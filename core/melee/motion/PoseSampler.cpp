#include "core/melee/motion/PoseSampler.h"

#include "core/melee/SwingPath.h"
#include "core/melee/motion/AnimTracks.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

PoseSampler::PoseSampler(const CombatAssets& assets, const Combatant& combatant)
    : combatant_(&combatant), moveSet_(moveSetOf(assets, combatant)) {
    if (!moveSet_) {
        return;
    }
    swing_ = combatant.timeline ? combatant.timeline->swing() : activeAttackOf(moveSet_, state());
    zones_ = moveSet_->zones();
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        hands_[indexOf(hand)].collider = colliderInHand(assets, *combatant.actor, state(), hand);
    }
}

const PoseSampler::Attachment& PoseSampler::attachmentAt(Hand hand, double t) {
    const bool mirrored = poses().mirroredAt(t);
    HandCache& cache = hands_[indexOf(hand)];
    if (!cache.attachment || cache.attachment->mirrored != mirrored) {
        const WeaponAttachment attachment = moveSet_->rig().attachment(hand, mirrored, cache.collider->grip);
        cache.attachment = {attachment, mirrored, {attachment.joint, attachment.offset * cache.collider->hull.axis}};
    }
    return *cache.attachment;
}

const Animator& PoseSampler::animator() {
    if (!animator_) {
        animator_.emplace(*moveSet_, state());
    }
    return *animator_;
}

const PoseSource& PoseSampler::poses() {
    if (combatant_->suppliedPose) {
        return supplied_.emplace(*combatant_->suppliedPose, moveSet_->rig(), animator());
    }
    return animator();
}

Waypoint PoseSampler::waypointAt(double t) const {
    Waypoint point = combatant_->path->at(t);
    point.position += point.velocity * std::max(0.0, t - combatant_->path->points().back().t);
    return point;
}

Vec3 PoseSampler::centreAt(double t) const {
    return waypointAt(t).position + Vec3(0, combatant_->height / 2, 0);
}

Transform PoseSampler::actorTransformAt(double t) {
    const Waypoint point = waypointAt(t);
    if (point.yaw != lastYaw_) {
        lastYaw_ = point.yaw;
        lastYawRotation_ = yawRotation(point.yaw);
    }
    return {point.position, lastYawRotation_};
}

Transform PoseSampler::jointAt(int joint, double t) {
    return actorTransformAt(t) * poses().jointAt(joint, t);
}

Transform PoseSampler::weaponTransformAt(Hand hand, double t) {
    HandCache& cache = hands_[indexOf(hand)];
    if (cache.transformTime == t) {
        return cache.transform;
    }
    const Attachment& attachment = attachmentAt(hand, t);
    const Transform transform = jointAt(attachment.joint, t) * attachment.offset;
    if (!cache.transformTime || cache.boundFrom.value_or(never) + timeEpsilon == t) {
        cache.transformTime = t;
        cache.transform = transform;
    }
    return transform;
}

Capsule PoseSampler::hurtboxAt(std::size_t hurtbox, double t) {
    if (const HurtZone* hurtZone = zone(hurtbox)) {
        return {jointAt(zones_[hurtbox].joint, t) * Segment{hurtZone->from, hurtZone->to}, hurtZone->radius};
    }
    return uprightCapsule(waypointAt(t).position, combatant_->radius, combatant_->height);
}

ChainMotionBound PoseSampler::pathMotionBound(double from, double to) const {
    const std::span<const Waypoint> points = combatant_->path->points();
    ChainMotionBound bound{.until = to};
    for (std::size_t i = 1; i < points.size() && points[i - 1].t < to; ++i) {
        const Waypoint& last = points[i - 1];
        const Waypoint& next = points[i];
        const double time = next.t - last.t;
        if (next.t <= from + timeEpsilon || (next.position == last.position && next.yaw == last.yaw)) {
            continue;
        }
        if (next.discontinuous || time < timeEpsilon) {
            bound.until = std::min(to, next.t);
            return bound;
        }
        bound.speed = std::max(bound.speed, glm::distance(last.position, next.position) / time);
        bound.angularSpeed =
            std::max(bound.angularSpeed, glm::radians(std::abs(wrapDegrees(next.yaw - last.yaw))) / time);
    }
    if (to > points.back().t) {
        bound.speed = std::max(bound.speed, glm::length(points.back().velocity));
    }
    return bound;
}

MotionBound PoseSampler::jointMotionBound(int joint, double leverArm, double from, double to) {
    const ChainMotionBound body = pathMotionBound(from, to);
    const ChainMotionBound chain = poses().motionBoundOf(joint, from, body.until);
    return {body.speed + body.angularSpeed * (chain.distance + leverArm) + chain.speed + chain.angularSpeed * leverArm,
            chain.until};
}

MotionBound PoseSampler::weaponMotionBound(Hand hand, double from, double to) {
    HandCache& cache = hands_[indexOf(hand)];
    if (cache.boundFrom != from || cache.boundTo < to || cache.boundTo - from > 2 * (to - from)) {
        const Attachment& attachment = attachmentAt(hand, from + timeEpsilon);
        cache.bound =
            jointMotionBound(attachment.joint, attachment.axis.leverArm() + cache.collider->hull.radius, from, to);
        cache.boundFrom = from;
        cache.boundTo = to;
    }
    return {cache.bound.speed, std::min(to, cache.bound.until)};
}

MotionBound PoseSampler::hurtboxMotionBound(std::size_t hurtbox, double from, double to) {
    if (const HurtZone* hurtZone = zone(hurtbox)) {
        const JointSegment axis{zones_[hurtbox].joint, {hurtZone->from, hurtZone->to}};
        return jointMotionBound(axis.joint, axis.leverArm(), from, to);
    }
    const ChainMotionBound body = pathMotionBound(from, to);
    return {body.speed, body.until};
}

std::optional<ClipSpan> PoseSampler::soleClipBetween(double from, double to) {
    return combatant_->suppliedPose ? std::nullopt : animator().soleClipBetween(from, to);
}

} // namespace tiltyard::melee
