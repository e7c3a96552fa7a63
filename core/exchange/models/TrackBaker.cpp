#include "core/exchange/models/TrackBaker.h"

#include <algorithm>
#include <array>

namespace tiltyard::exchange {
namespace {

constexpr double bakeTolerance = 1e-4;
constexpr double noiseTolerance = 2e-5;

Quat onSideOf(const Quat& reference, const Quat& rotation) {
    return glm::dot(reference, rotation) < 0 ? -rotation : rotation;
}

/// Half the angle between them, for small angles.
double chordBetween(const Quat& a, const Quat& b) {
    return glm::length(a - onSideOf(a, b));
}

template <class Value>
void keepEndsIfConstant(Channel<Value>& keys) {
    const Value first = keys.values.front();
    if (keys.times.size() > 2 &&
        std::ranges::all_of(keys.values, [&](const Value& value) { return isSameValue(value, first); })) {
        keys = {Interpolation::Linear, {keys.times.front(), keys.times.back()}, {first, first}};
    }
}

class KeyFitter {
public:
    KeyFitter(const PoseAtTime& poseAt, double minInterval) : poseAt_(poseAt), minInterval_(minInterval) {
        addKey(0, poseAt(0));
    }

    /// Adds keys up to one at `time`.
    void extendTo(double time) {
        const JointPose pose = poseAt_(time);
        if (const double from = track.position.times.back(); time - from > 2 * minInterval_ && !fits(time, pose)) {
            extendTo((from + time) / 2);
            extendTo(time);
        } else {
            addKey(time, pose);
        }
    }

    Track track;

private:
    bool fits(double time, const JointPose& end) const {
        const Quat endRotation = onSideOf(last_.rotation, end.rotation);
        return std::ranges::all_of(std::array{0.25, 0.5, 0.75}, [&](double share) {
            const JointPose pose = poseAt_(glm::mix(track.position.times.back(), time, share));
            const Quat rotation = glm::normalize(last_.rotation * (1 - share) + endRotation * share);
            return !(glm::distance(glm::mix(last_.position, end.position, share), pose.position) > bakeTolerance ||
                     glm::distance(glm::mix(last_.scale, end.scale, share), pose.scale) > bakeTolerance ||
                     chordBetween(rotation, pose.rotation) > bakeTolerance);
        });
    }

    void addKey(double time, const JointPose& pose) {
        last_ = {pose.position, onSideOf(last_.rotation, glm::normalize(pose.rotation)), pose.scale};
        for (std::vector<double>* times : {&track.position.times, &track.rotation.times, &track.scale.times}) {
            times->push_back(time);
        }
        track.position.values.push_back(last_.position);
        track.rotation.values.push_back(last_.rotation);
        track.scale.values.push_back(last_.scale);
    }

    const PoseAtTime& poseAt_;
    double minInterval_;
    JointPose last_;
};

} // namespace

Track bakeTrack(const PoseAtTime& poseAt, double duration, std::vector<double> seeds) {
    // Far enough apart to differ in single precision, and for Godot, which merges keys that nearly coincide.
    const double minInterval = 3e-5 * std::max(1.0, duration);
    KeyFitter fitter(poseAt, minInterval);
    std::ranges::sort(seeds);
    for (const double seed : seeds) {
        if (seed > fitter.track.position.times.back() + minInterval && seed < duration - minInterval) {
            fitter.extendTo(seed);
        }
    }
    if (duration > minInterval) {
        fitter.extendTo(duration);
    }
    keepEndsIfConstant(fitter.track.position);
    keepEndsIfConstant(fitter.track.rotation);
    keepEndsIfConstant(fitter.track.scale);
    return std::move(fitter.track);
}

bool isSameValue(const Vec3& a, const Vec3& b) {
    return glm::distance(a, b) < noiseTolerance;
}

bool isSameValue(const Quat& a, const Quat& b) {
    return chordBetween(a, b) < noiseTolerance;
}

} // namespace tiltyard::exchange
