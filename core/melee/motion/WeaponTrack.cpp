#include "core/melee/motion/WeaponTrack.h"

#include "core/melee/motion/JointMotionBound.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {
namespace {

bool jumpsIn(const Skeleton& skeleton, const Clip& clip, int joint) {
    for (; joint != noJoint; joint = skeleton[joint].parent) {
        if (firstDiscontinuity(&clip, joint, -1, clip.duration)) {
            return true;
        }
    }
    return false;
}

double speedBoundOf(const Rig& rig, const Clip& clip, const JointSegment& axis, double from, double to) {
    ChainMotionBound chain;
    for (int joint = axis.joint; joint != noJoint; joint = rig.skeleton()[joint].parent) {
        addParentMotion(chain, jointMotionBound(rig.skeleton(), &clip, joint, from, to));
    }
    return chain.speed * std::abs(rig.character().scale) + chain.angularSpeed * axis.leverArm();
}

} // namespace

WeaponTrack::WeaponTrack(const Rig& rig, const Clip& clip, const JointSegment& axis) {
    constexpr double wantedError = 0.02;
    constexpr double maxStepsPerSecond = 480;
    constexpr double maxSteps = 4096;
    constexpr std::size_t samplesPerBound = 4;
    if (jumpsIn(rig.skeleton(), clip, axis.joint)) {
        return;
    }
    const double stepsPerSecond =
        std::min(maxStepsPerSecond, speedBoundOf(rig, clip, axis, 0, clip.duration) / (2 * wantedError) + 1);
    const double steps = clip.duration > 0 ? std::min(std::ceil(clip.duration * stepsPerSecond), maxSteps) : 0;
    const double step = steps > 0 ? clip.duration / steps : 0;
    samplesPerSecond_ = steps > 0 ? 1 / step : 0;
    samples_.resize(static_cast<std::size_t>(steps) + 1);
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        const Layer pose{&clip, static_cast<double>(i) * step};
        Sample& sample = samples_[i];
        sample.axis = rig.joint({&pose, 1}, axis.joint) * axis.segment;
        const double from = pose.time - step / 2;
        sample.error = i % samplesPerBound == 0
                           ? speedBoundOf(rig, clip, axis, from, from + samplesPerBound * step) * step / 2
                           : samples_[i - 1].error;
        if (i > 0) {
            sample.travel = samples_[i - 1].travel + displacementBetween(samples_[i - 1].axis, sample.axis);
        }
    }
}

std::span<const WeaponTrack::Sample> WeaponTrack::between(double from, double to) const {
    if (samples_.empty()) {
        return {};
    }
    const auto nearestTo = [this](double time) {
        const auto last = static_cast<double>(samples_.size() - 1);
        return static_cast<std::size_t>(std::min(last, std::max(0.0, time * samplesPerSecond_ + 0.5)));
    };
    const std::size_t first = nearestTo(std::min(from, to));
    return std::span(samples_).subspan(first, nearestTo(std::max(from, to)) - first + 1);
}

std::shared_ptr<const WeaponTrack> WeaponTrackCache::trackOf(const Rig& rig, const Clip& clip,
                                                             const JointSegment& axis) const {
    // Each edit of a weapon leaves tracks behind that nothing asks for again.
    constexpr std::size_t maxTracks = 1024;
    const auto& [from, to] = axis.segment;
    const Key key{&clip, axis.joint, {from.x, from.y, from.z, to.x, to.y, to.z}};
    const std::scoped_lock lock(mutex_);
    if (const auto found = tracks_.find(key); found != tracks_.end()) {
        return found->second;
    }
    if (tracks_.size() >= maxTracks) {
        tracks_.clear();
    }
    return tracks_[key] = std::make_shared<const WeaponTrack>(rig, clip, axis);
}

} // namespace tiltyard::melee
