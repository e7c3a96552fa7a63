// The part of `Animator` that bounds how fast a pose changes, and finds where it jumps.

#include "core/melee/motion/AnimTracks.h"
#include "core/melee/motion/Animator.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace tiltyard::melee {
namespace {

JointPose poseIn(const Skeleton& skeleton, const Clip* clip, int joint, double time) {
    return clip ? sampleJoint(skeleton, *clip, joint, time) : skeleton[joint].rest;
}

/// Whether a rotation has gone through half a turn on its way from one value to another that is less than that away.
bool passesHalfTurn(const Quat& from, const Quat& to) {
    constexpr double roundingNoise = 1e-28;
    return from.w * to.w * glm::dot(from, to) < -roundingNoise;
}

} // namespace

double Animator::continuousUntil(int joint, double from, double to) const {
    const Skeleton& skeleton = rig_->skeleton();
    for (const ResolvedTrack& each : tracks_) {
        to = each.continuousUntil(from, to);
    }
    for (const ResolvedTrack& each : tracks_) {
        if (!each.isActiveAt(from) || !each.clip) {
            continue;
        }
        const double first = each.clipTimeAt(from);
        const double last = each.clipTimeAt(std::max(from, to - timeEpsilon));
        for (int link = joint; link != noJoint && first != last; link = skeleton[link].parent) {
            if (const auto discontinuity = firstDiscontinuity(each.clip, link, first, last)) {
                to = std::min(to, each.timing ? each.attackTimeAt(*discontinuity, from)
                                              : from + std::abs((*discontinuity - first) / each.loopRate));
            }
        }
    }
    return to;
}

Animator::TrackSpan::Fade Animator::TrackSpan::*Animator::fadeOfJoint(int joint) const {
    return rig_->skeleton().isInSubtree(joint, rig_->upperBody()) ? &TrackSpan::upperBody : &TrackSpan::legs;
}

std::vector<Animator::TrackSpan> Animator::spansBetween(double from, double to) const {
    std::vector<TrackSpan> spans;
    spans.reserve(tracks_.size());
    for (const ResolvedTrack& each : tracks_) {
        if (!each.isActiveAt(from)) {
            continue;
        }
        const TrackSpan::Fade fade{each.weightAt(from), fadeRateOf(*each.track, from, to)};
        TrackSpan::Fade legs = fade;
        if (each.excludesLegs) {
            legs.weight *= idleWeightAt(from);
            for (const ResolvedTrack& other : tracks_) {
                legs.rate += other.isLocomotion ? fadeRateOf(*other.track, from, to) : 0;
            }
        }
        spans.push_back({each.clip, each.clipTimeAt(from), each.clipTimeAt(to), each.maxRate(from, to), fade, legs});
    }
    return spans;
}

Animator::BlendedBound Animator::blendedMotionBound(int joint, std::span<const TrackSpan> spans,
                                                    double duration) const {
    const Skeleton& skeleton = rig_->skeleton();
    const auto fadeOf = fadeOfJoint(joint);
    const auto trackBound = [&](const TrackSpan& span) {
        return jointMotionBound(skeleton, span.clip, joint, span.from, span.to).scaledByRate(span.maxRate);
    };
    const auto trackPose = [&](const TrackSpan& span) { return poseIn(skeleton, span.clip, joint, span.from); };

    // Nothing counts below the topmost track that has its full weight throughout.
    const auto base = std::find_if(spans.rbegin(), spans.rend(), [&](const TrackSpan& span) {
        return (span.*fadeOf).weight >= 1 && (span.*fadeOf).rate == 0;
    });
    const bool baseIsRestPose = base == spans.rend();
    JointMotionBound bound = baseIsRestPose ? jointMotionBound(skeleton, nullptr, joint, 0, 0) : trackBound(*base);
    std::optional<JointPose> below;
    bool mayFlip = false;
    for (auto span = base.base(); span != spans.end(); ++span) {
        const auto [weight, rate] = (*span).*fadeOf;
        if (rate == 0 && weight <= 0) {
            continue;
        }
        if (!below) {
            below = baseIsRestPose ? skeleton[joint].rest : trackPose(*base);
        }
        // A fade adds its rate times the most that the two poses can differ.
        const JointPose own = trackPose(*span);
        bound.include(trackBound(*span));
        bound.speed += rate * (glm::distance(below->position, own.position) + bound.speed * duration);
        const double apart = angleBound(below->rotation, own.rotation) + bound.angularSpeed * duration;
        bound.angularSpeed += rate * std::min(std::numbers::pi, apart);
        mayFlip = mayFlip || apart >= std::numbers::pi;
        bound.scaleSpeed += rate * (glm::distance(below->scale, own.scale) + bound.scaleSpeed * duration);
        if (span + 1 != spans.end()) {
            below = blend(*below, own, weight);
        }
    }
    return {bound, mayFlip};
}

std::vector<Quat> Animator::blendArcsAt(int joint, double t) const {
    const Skeleton& skeleton = rig_->skeleton();
    std::vector<Quat> arcs;
    JointPose below = skeleton[joint].rest;
    for (const TrackSpan& span : spansBetween(t, t)) {
        const JointPose own = poseIn(skeleton, span.clip, joint, span.from);
        const double weight = (span.*fadeOfJoint(joint)).weight;
        if (weight >= 1) {
            std::ranges::fill(arcs, noRotation);
        }
        arcs.push_back(weight > 0 && weight < 1 ? glm::conjugate(below.rotation) * own.rotation : noRotation);
        below = blend(below, own, weight);
    }
    return arcs;
}

double Animator::firstFlipOfBlend(int joint, double from, double to) const {
    // In steps that are short enough for no arc to turn half way round in one.
    constexpr double step = 0.004;
    std::vector<Quat> before = blendArcsAt(joint, from);
    const auto hasFlipped = [&](const std::vector<Quat>& arcs) {
        return !std::ranges::equal(before, arcs, std::not_fn(passesHalfTurn));
    };
    for (double early = from; early < to;) {
        double late = std::min(to, early + step);
        if (std::vector<Quat> arcs = blendArcsAt(joint, late); !hasFlipped(arcs)) {
            before = std::move(arcs);
            early = late;
            continue;
        }
        // 24 halvings leave a quarter of `timeEpsilon`.
        for (int i = 0; i < 24; ++i) {
            const double middle = (early + late) / 2;
            (hasFlipped(blendArcsAt(joint, middle)) ? late : early) = middle;
        }
        return late;
    }
    return never;
}

ChainMotionBound Animator::motionBoundOf(int joint, double from, double to) const {
    // The local clock never runs faster than the world's, so its bounds on speed hold.
    const double localTo = clock_.toLocal(to);
    ChainMotionBound chain = localMotionBoundOf(joint, clock_.toLocal(from), localTo);
    chain.until = chain.until < localTo ? clock_.toWorld(chain.until) : to;
    return chain;
}

ChainMotionBound Animator::localMotionBoundOf(int joint, double from, double to) const {
    const double first = from + timeEpsilon;
    ChainMotionBound chain{.until = std::min(to, std::max(first + timeEpsilon, continuousUntil(joint, first, to)))};
    const double last = std::max(first, chain.until - timeEpsilon);
    const std::vector<TrackSpan> spans = spansBetween(first, last);
    for (const Skeleton& skeleton = rig_->skeleton(); joint != noJoint; joint = skeleton[joint].parent) {
        const auto [bound, mayFlip] = blendedMotionBound(joint, spans, last - first);
        addParentMotion(chain, bound);
        if (mayFlip) {
            chain.until = std::min(chain.until, firstFlipOfBlend(joint, first, last));
        }
    }
    const double scale = std::abs(rig_->character().scale);
    chain.speed *= scale;
    chain.distance *= scale;
    return chain;
}

} // namespace tiltyard::melee
