#include "core/melee/motion/Animator.h"

#include "core/melee/motion/AnimTracks.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::melee {
namespace {

/// Seconds. A hit-stop holds the clock at the instant at which the hit changed the tracks, but for this much rounding,
/// which must not undo the change.
constexpr double clockRounding = 1e-10;

} // namespace

Animator::Animator(const MoveSet& moveSet, const ActionState& state) : rig_(&moveSet.rig()), clock_(state.clock) {
    tracks_.reserve(state.locomotion.size() + state.actions.size());
    for (std::size_t i = 0; i < state.locomotion.size(); ++i) {
        addLocomotion(moveSet, state.locomotion[i], trackEndTime(state.locomotion, i));
    }
    for (std::size_t i = 0; i < state.actions.size(); ++i) {
        const AnimTrack& track = state.actions[i];
        ResolvedTrack action{.track = &track,
                             .end = trackEndTime(state.actions, i),
                             .excludesLegs = rig_->upperBody() != noJoint && track.animState != AnimState::Death};
        if (track.animState == AnimState::Attack) {
            if (const ResolvedAttack* resolved = moveSet.attack(track.name)) {
                action.clip = resolved->clipWith(track.autoPitch);
                action.mirrored = resolved->attack->mirror;
                action.timing = &moveSet.timing(*resolved, track.stance);
                action.excludesLegs = action.excludesLegs && !resolved->movesBody;
            }
        } else if (track.animState == AnimState::Guard) {
            if (const ResolvedGuard* resolved = moveSet.guard(track.name)) {
                action.clip = resolved->clip;
                action.mirrored = resolved->guard->mirror;
                action.holdTime = std::max(0.0, resolved->guard->hold);
            }
        } else {
            action.clip = moveSet.clip(static_cast<ClipRole>(track.animState));
            action.holdTime = action.clip ? action.clip->duration : 0;
        }
        if (action.clip) {
            tracks_.push_back(action);
        }
    }
}

void Animator::addLocomotion(const MoveSet& moveSet, const AnimTrack& track, double end) {
    const auto role = static_cast<ClipRole>(track.animState);
    ResolvedTrack resolved{.track = &track, .clip = moveSet.clip(role), .end = end, .isLocomotion = true};
    const DirectionalGait* gait = moveSet.gait(role);
    if (!gait) {
        resolved.holdTime = !resolved.clip || resolved.clip->duration <= 0 ? 0
                            : track.animState == AnimState::Jump           ? resolved.clip->duration
                                                                           : never;
        resolved.loopRate = track.backwards ? -1 : 1;
        tracks_.push_back(resolved);
        return;
    }
    const GaitBlend gaitBlend = gait->blendAt(track.heading);
    for (const auto& [part, share] : {std::pair(gaitBlend.first, 1.0), {gaitBlend.second, gaitBlend.secondWeight}}) {
        resolved.clip = part.clip;
        resolved.share = share;
        resolved.loopStart = part.timeAt(track.phase);
        resolved.loopRate = part.direction * part.clip->duration / gaitBlend.period();
        if (share > 0) {
            tracks_.push_back(resolved);
        }
    }
}

double Animator::ResolvedTrack::weightAt(double t) const {
    return share * weightOf(*track, t);
}

double Animator::ResolvedTrack::clipTimeAt(double t) const {
    const double elapsed = std::max(0.0, std::min({t, track->releaseAt, track->frozenAt}) - track->start);
    if (timing) {
        return timing->clipTimeAt(timing->elapsedAfter(elapsed, track->wait));
    }
    return holdTime == never ? loopedTime(*clip, loopStart + loopRate * elapsed) : std::min(elapsed, holdTime);
}

double Animator::ResolvedTrack::maxRate(double from, double to) const {
    if (from >= std::min({track->releaseAt, track->frozenAt, track->start + holdTime})) {
        return 0;
    }
    if (!timing) {
        return std::abs(loopRate);
    }
    return timing->maxRate(timing->elapsedAfter(from - track->start, track->wait),
                           timing->elapsedAfter(to - track->start, track->wait));
}

double Animator::ResolvedTrack::attackTimeAt(double clipTime, double after) const {
    const double elapsed = timing->elapsedAt(clipTime);
    const double first = track->start + timing->secondsUntilFirst(elapsed, track->wait);
    return first > after ? first : track->start + timing->secondsUntilLast(elapsed, track->wait);
}

double Animator::ResolvedTrack::continuousUntil(double from, double to) const {
    for (const double edge : {track->start, track->start + track->fadeIn, track->releaseAt, end}) {
        to = edge > from ? std::min(to, edge) : to;
    }
    if (isActiveAt(from) && !timing && holdTime == never) {
        const double time = clipTimeAt(from);
        to = std::min(to, from + (loopRate < 0 ? time : clip->duration - time) / std::abs(loopRate));
    }
    return to;
}

bool Animator::ResolvedTrack::hidesAllBelow(double from, double to) const {
    return isActiveAt(from) && isActiveAt(to) && weightAt(from) >= 1 && weightAt(to) >= 1 &&
           continuousUntil(from, to) >= to;
}

double Animator::localTimeAt(double worldTime) const {
    double local = clock_.toLocal(worldTime);
    if (worldTime <= clock_.resumesAt()) {
        for (const ResolvedTrack& each : tracks_) {
            for (const double edge : {each.track->start + each.track->fadeIn, each.end}) {
                local = edge - local < clockRounding ? std::max(local, edge) : local;
            }
        }
    }
    return local;
}

std::optional<ClipSpan> Animator::soleClipBetween(double from, double to) const {
    from = localTimeAt(from + timeEpsilon);
    to = localTimeAt(to);
    const auto plays = [&](const ResolvedTrack& each) { return each.track->start <= to && each.end > from; };
    const auto top = std::find_if(tracks_.rbegin(), tracks_.rend(), plays);
    if (top == tracks_.rend() || !top->clip || !top->hidesAllBelow(from, to)) {
        return std::nullopt;
    }
    if (top->excludesLegs) {
        const auto legs = std::find_if(top, tracks_.rend(),
                                       [&](const ResolvedTrack& each) { return each.isLocomotion && plays(each); });
        if (legs == tracks_.rend() || legs->track->animState != AnimState::Idle || legs->weightAt(from) < 1 ||
            legs->weightAt(to) < 1 || !legs->isActiveAt(from) || !legs->isActiveAt(to)) {
            return std::nullopt;
        }
    }
    return ClipSpan{top->clip, top->clipTimeAt(from), top->clipTimeAt(to)};
}

double Animator::idleWeightAt(double t) const {
    double idleWeight = 1;
    for (const ResolvedTrack& each : tracks_) {
        if (each.isLocomotion && each.isActiveAt(t)) {
            idleWeight += ((each.track->animState == AnimState::Idle ? 1 : 0) - idleWeight) * each.weightAt(t);
        }
    }
    return idleWeight;
}

std::span<const Layer> Animator::layersAt(double worldTime, std::vector<const AnimTrack*>* sources) const {
    const double t = localTimeAt(worldTime);
    layers_.clear();
    layers_.reserve(2 * tracks_.size());
    for (const ResolvedTrack& each : tracks_) {
        if (!each.isActiveAt(t)) {
            continue;
        }
        const double time = each.clipTimeAt(t);
        const double weight = each.weightAt(t);
        const double legWeight = each.excludesLegs ? weight * idleWeightAt(t) : weight;
        if (legWeight > 0) {
            layers_.push_back({each.clip, time, legWeight});
        }
        if (legWeight < weight) {
            // Together the two layers give the upper body exactly `weight`.
            layers_.push_back({each.clip, time, (weight - legWeight) / (1 - legWeight), rig_->upperBody()});
        }
        if (sources) {
            sources->resize(layers_.size(), each.track);
        }
    }
    return layers_;
}

Transform Animator::jointAt(int joint, double t) const {
    const double local = localTimeAt(t);
    const ResolvedTrack* top = topTrackAt(local);
    if (top && top->weightAt(local) == 1 && (!top->excludesLegs || idleWeightAt(local) == 1)) {
        const Layer only{top->clip, top->clipTimeAt(local)};
        return rig_->joint({&only, 1}, joint);
    }
    return rig_->joint(layersAt(t), joint);
}

bool Animator::mirroredAt(double worldTime) const {
    const ResolvedTrack* top =
        topTrackAt(clock_.toLocal(worldTime) + (worldTime <= clock_.resumesAt() ? clockRounding : 0));
    return top && top->mirrored;
}

const Animator::ResolvedTrack* Animator::topTrackAt(double t) const {
    const auto top =
        std::find_if(tracks_.rbegin(), tracks_.rend(), [t](const ResolvedTrack& each) { return each.isActiveAt(t); });
    return top == tracks_.rend() ? nullptr : &*top;
}

} // namespace tiltyard::melee
