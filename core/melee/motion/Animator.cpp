#include "core/melee/motion/Animator.h"

#include "core/melee/motion/Cues.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tiltyard {

Animator::Animator(const Repertoire& repertoire, const FighterState& state) : rig_(&repertoire.rig()) {
    playing_.reserve(state.gaits.size() + state.actions.size());
    for (std::size_t i = 0; i < state.gaits.size(); ++i) {
        const Cue& cue = state.gaits[i];
        const Clip* clip = repertoire.clip(static_cast<ClipRole>(cue.act));
        const double holdsAt = !clip || clip->duration <= 0 ? 0 : cue.act == Act::Jump ? clip->duration : never;
        playing_.push_back({&cue, clip, nullptr, holdsAt, endOfCue(state.gaits, i), true});
    }
    for (std::size_t i = 0; i < state.actions.size(); ++i) {
        const Cue& cue = state.actions[i];
        Playing action{.cue = &cue,
                       .end = endOfCue(state.actions, i),
                       .sparesLegs = rig_->upperBody() != noJoint && cue.act != Act::Death};
        if (cue.act == Act::Attack) {
            if (const AttackPlay* play = repertoire.attack(cue.name)) {
                action.clip = play->clip;
                action.mirrored = play->attack->mirror;
                action.timing = &repertoire.timing(*play, cue.stance);
                action.sparesLegs = action.sparesLegs && !play->travelling;
            }
        } else if (cue.act == Act::Guard) {
            if (const GuardPlay* play = repertoire.guard(cue.name)) {
                action.clip = play->clip;
                action.mirrored = play->guard->mirror;
                action.holdsAt = std::max(0.0, play->guard->hold);
            }
        } else {
            action.clip = repertoire.clip(static_cast<ClipRole>(cue.act));
            action.holdsAt = action.clip ? action.clip->duration : 0;
        }
        if (action.clip) {
            playing_.push_back(action);
        }
    }
}

double Animator::Playing::clipTimeAt(double t) const {
    const double elapsed = std::max(0.0, std::min({t, cue->release, cue->frozen}) - cue->start);
    if (timing) {
        return timing->clipTimeAt(elapsed);
    }
    return holdsAt == never ? loopedTime(*clip, cue->backwards ? -elapsed : elapsed) : std::min(elapsed, holdsAt);
}

double Animator::Playing::fastestRate(double from, double to) const {
    if (from >= std::min({cue->release, cue->frozen, cue->start + holdsAt})) {
        return 0;
    }
    return timing ? timing->fastestRate(from - cue->start, to - cue->start) : 1;
}

double Animator::Playing::smoothUntil(double from, double to) const {
    for (const double edge : {cue->start, cue->start + cue->fadeIn, cue->release, end}) {
        to = edge > from ? std::min(to, edge) : to;
    }
    if (showsAt(from) && !timing && holdsAt == never) {
        const double time = clipTimeAt(from);
        to = std::min(to, from + (cue->backwards ? time : clip->duration - time));
    }
    return to;
}

double Animator::stillnessAt(double t) const {
    double stillness = 1;
    for (const Playing& each : playing_) {
        if (each.gait && each.showsAt(t)) {
            stillness += ((each.cue->act == Act::Idle ? 1 : 0) - stillness) * weightOf(*each.cue, t);
        }
    }
    return stillness;
}

void Animator::layersAt(double t, std::vector<Layer>& layers) const {
    layers.clear();
    for (const Playing& each : playing_) {
        if (!each.showsAt(t)) {
            continue;
        }
        const double time = each.clipTimeAt(t);
        const double weight = weightOf(*each.cue, t);
        const double onLegs = each.sparesLegs ? weight * stillnessAt(t) : weight;
        if (onLegs > 0) {
            layers.push_back({each.clip, time, onLegs});
        }
        if (onLegs < weight) {
            // Together the two layers give the upper body exactly `weight`.
            layers.push_back({each.clip, time, (weight - onLegs) / (1 - onLegs), rig_->upperBody()});
        }
    }
}

bool Animator::mirroredAt(double t) const {
    const auto top =
        std::find_if(playing_.rbegin(), playing_.rend(), [t](const Playing& each) { return each.showsAt(t); });
    return top != playing_.rend() && top->mirrored;
}

double Animator::smoothUntil(int joint, double from, double to) const {
    for (const Playing& each : playing_) {
        to = each.smoothUntil(from, to);
    }
    for (const Playing& each : playing_) {
        if (!each.showsAt(from) || !each.clip) {
            continue;
        }
        const double first = each.clipTimeAt(from);
        const double last = each.clipTimeAt(std::max(from, to - sameTime));
        for (int link = joint; link != noJoint; link = rig_->skeleton()[link].parent) {
            if (const auto jump = firstJump(each.clip, link, first, last)) {
                to = std::min(to, each.timing ? each.cue->start + each.timing->elapsedAt(*jump)
                                              : from + std::abs(*jump - first));
            }
        }
    }
    return to;
}

JointPace Animator::blendedPace(int joint, double from, double to) const {
    const Skeleton& skeleton = rig_->skeleton();
    const auto inLegs = [&](const Playing& each) {
        return each.sparesLegs && !skeleton.isWithin(joint, rig_->upperBody());
    };
    const auto weightAt = [&](const Playing& each) {
        return weightOf(*each.cue, from) * (inLegs(each) ? stillnessAt(from) : 1);
    };
    const auto fadeRate = [&](const Playing& each) {
        double rate = fadeRateOf(*each.cue, from, to);
        for (const Playing& other : playing_) {
            rate += other.gait && inLegs(each) ? fadeRateOf(*other.cue, from, to) : 0;
        }
        return rate;
    };
    const auto paceAlone = [&](const Playing& each) {
        return jointPace(skeleton, each.clip, joint, each.clipTimeAt(from), each.clipTimeAt(to))
            .playedAt(each.fastestRate(from, to));
    };
    const auto poseAlone = [&](const Playing& each) {
        return each.clip ? sampleJoint(skeleton, *each.clip, joint, each.clipTimeAt(from)) : skeleton[joint].rest;
    };

    // Nothing counts below the topmost cue that has its full weight throughout.
    const auto base = std::find_if(playing_.rbegin(), playing_.rend(), [&](const Playing& each) {
        return each.showsAt(from) && weightAt(each) >= 1 && fadeRate(each) == 0;
    });
    const bool onRest = base == playing_.rend();
    JointPace pace = onRest ? jointPace(skeleton, nullptr, joint, 0, 0) : paceAlone(*base);
    std::optional<JointPose> below;
    for (auto each = base.base(); each != playing_.end(); ++each) {
        const double rate = each->showsAt(from) ? fadeRate(*each) : 0;
        if (!each->showsAt(from) || (rate == 0 && weightAt(*each) <= 0)) {
            continue;
        }
        if (!below) {
            below = onRest ? skeleton[joint].rest : poseAlone(*base);
        }
        // A fade adds its rate times the most that the two poses can differ.
        const JointPose own = poseAlone(*each);
        const double time = to - from;
        pace.include(paceAlone(*each));
        pace.speed += rate * (glm::distance(below->position, own.position) + pace.speed * time);
        pace.turn += rate * std::min(std::numbers::pi, angleBound(below->rotation, own.rotation) + pace.turn * time);
        pace.growth += rate * (glm::distance(below->scale, own.scale) + pace.growth * time);
        below = blend(*below, own, weightAt(*each));
    }
    return pace;
}

ChainPace Animator::paceOf(int joint, double from, double to) const {
    const double first = from + sameTime;
    ChainPace chain{.until = std::min(to, std::max(first + sameTime, smoothUntil(joint, first, to)))};
    const double last = std::max(first, chain.until - sameTime);
    for (; joint != noJoint; joint = rig_->skeleton()[joint].parent) {
        const JointPace own = blendedPace(joint, first, last);
        chain.speed =
            own.speed + own.largestScale * (chain.speed + own.turn * chain.distance) + own.growth * chain.distance;
        chain.distance = own.offset + own.largestScale * chain.distance;
        chain.turn = chain.turn * own.unevenness + own.turn;
    }
    const double scale = std::abs(rig_->character().scale);
    chain.speed *= scale;
    chain.distance *= scale;
    return chain;
}

} // namespace tiltyard
