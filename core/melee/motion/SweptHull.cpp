#include "core/melee/motion/SweptHull.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {
namespace {

/// Seconds. A search of an instant samples just after it.
constexpr double searchOverrun = 1e-6;

/// Metres added for rounding, which is far less.
constexpr double roundingMargin = 1e-4;

/// `axisAt` gives the segment at a time. Its joint may change at a discontinuity.
template <class AxisAt>
Capsule sweptAxis(PoseSampler& sampler, const AxisAt& axisAt, double from, double to) {
    // A pose that jumps as a hit-stop begins stays there, which a bound that ends within the hit-stop does not tell.
    const ActorClock& clock = sampler.state().clock;
    const double stopsAt = clock.toWorld(clock.toLocal(to) - timeEpsilon) + timeEpsilon;
    std::optional<Capsule> swept;
    do {
        const double end = from + timeEpsilon < stopsAt && stopsAt + timeEpsilon < to ? stopsAt : to;
        const JointSegment axis = axisAt(from + timeEpsilon);
        const MotionBound bound = sampler.jointMotionBound(axis.joint, axis.leverArm(), from, end);
        const double until = std::max(bound.until, from + 2 * timeEpsilon);
        const Capsule part{sampler.jointAt(axis.joint, (from + until) / 2) * axis.segment,
                           bound.speed * (until - from) / 2};
        swept = swept ? Capsule{swept->axis,
                                std::max(swept->radius, part.radius + displacementBetween(swept->axis, part.axis))}
                      : part;
        from = until;
    } while (from < to);
    return *swept;
}

/// Of its lowest point, for as long after the path's end as a sweep looks ahead.
Bounds boundsOfPath(const BodyPath& path) {
    constexpr double lookAhead = 0.002;
    Bounds bounds;
    for (const Waypoint& point : path.points()) {
        bounds.include(point.position);
    }
    const Waypoint& last = path.points().back();
    bounds.include(last.position + last.velocity * lookAhead);
    return bounds;
}

} // namespace

SweptHull::SweptHull(const WeaponRef& weapon, double from, double to)
    : radius_(weapon.collider().hull.radius + roundingMargin) {
    if (!followTrack(weapon, from, to + searchOverrun)) {
        const Capsule swept = sweptAxis(
            *weapon.sampler, [&](double t) { return weapon.axisAt(t); }, from, to + searchOverrun);
        axis_ = swept.axis;
        radius_ += swept.radius;
        bounds_ = axis_.bounds().grown(radius_);
    }
}

bool SweptHull::followTrack(const WeaponRef& weapon, double from, double to) {
    PoseSampler& sampler = *weapon.sampler;
    const std::optional<ClipSpan> played = sampler.soleClipBetween(from, to);
    const ChainMotionBound body = sampler.pathMotionBound(from, to);
    if (!played || body.until < to) {
        return false;
    }
    track_ = sampler.moveSet()->weaponTrack(*played->clip, weapon.axisAt(from + timeEpsilon));
    samples_ = track_->between(played->from, played->to);
    if (samples_.empty()) {
        return false;
    }
    Bounds local;
    double error = 0;
    for (const WeaponTrack::Sample& sample : samples_) {
        local.include(sample.axis.from);
        local.include(sample.axis.to);
        error = std::max(error, sample.error);
    }
    const double reach = glm::length(horizontal(glm::max(-local.low, local.high))) + error;
    actor_ = sampler.actorTransformAt((from + to) / 2);
    radius_ += error + (body.speed + body.angularSpeed * reach) * (to - from) / 2;
    bounds_ = (actor_ * local).grown(radius_);
    return true;
}

Capsule SweptHull::capsule() const {
    if (samples_.empty()) {
        return {axis_, radius_};
    }
    const WeaponTrack::Sample& middle = samples_[samples_.size() / 2];
    return {actor_ * middle.axis,
            radius_ + std::max(middle.travel - samples_.front().travel, samples_.back().travel - middle.travel)};
}

bool SweptHull::staysClearOf(const Capsule& target, double distance) const {
    if (!bounds_.overlaps(target.bounds().grown(distance))) {
        return true;
    }
    const double touching = radius_ + target.radius + distance;
    if (samples_.empty()) {
        return closestPoints(axis_, target.axis).distance() > touching;
    }
    // Conservative advancement: the samples that it reaches by less travel than its clearance are clear too.
    const Segment local = actor_.inverse() * target.axis;
    for (auto sample = samples_.begin(); sample != samples_.end();) {
        const double clearance = closestPoints(sample->axis, local).distance() - touching;
        if (!(clearance > 0)) {
            return false;
        }
        sample = std::find_if(sample + 1, samples_.end(), [limit = sample->travel + clearance](const auto& later) {
            return later.travel >= limit;
        });
    }
    return true;
}

Capsule sweptZoneCapsule(PoseSampler& sampler, const ResolvedHurtZone& zone, double from, double to) {
    const auto axisAt = [&](double) { return JointSegment{zone.joint, {zone.zone->from, zone.zone->to}}; };
    const Capsule swept = sweptAxis(sampler, axisAt, from, to + searchOverrun);
    return {swept.axis, swept.radius + zone.zone->radius + roundingMargin};
}

Capsule sweptBodyCapsule(const Combatant& combatant) {
    const Bounds feet = boundsOfPath(*combatant.path);
    return {uprightCapsule(feet.centre(), combatant.radius, combatant.height).axis,
            combatant.radius + glm::length(feet.size()) / 2 + roundingMargin};
}

Bounds boundsInAnyPose(const CombatAssets& assets, const Combatant& combatant) {
    const Bounds feet = boundsOfPath(*combatant.path);
    Bounds body{feet.low - Vec3(combatant.radius, 0, combatant.radius),
                feet.high + Vec3(combatant.radius, std::max(combatant.height, 2 * combatant.radius), combatant.radius)};
    if (const MoveSet* moveSet = moveSetOf(assets, combatant)) {
        const bool holdsWeapons = combatant.actor->kind == ActorKind::Fighter;
        const double supplied = combatant.suppliedPose ? combatant.suppliedPose->reach() + moveSet->maxExtent() : 0;
        body.include(feet.grown(supplied + moveSet->maxExtent() + (holdsWeapons ? assets.maxWeaponExtent() : 0)));
    }
    return body;
}

} // namespace tiltyard::melee
