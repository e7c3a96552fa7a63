#pragma once

#include "core/animation/Clip.h"
#include "core/geometry/Slerp.h"

// Sampling of channels, for the sources that need it inlined into their own loops.
namespace tiltyard::inline animation {

inline Vec3 interpolateKeys(const Vec3& a, const Vec3& b, double fraction) {
    return a + (b - a) * fraction;
}

inline Quat interpolateKeys(const Quat& a, const Quat& b, double fraction) {
    return slerp(a, b, fraction);
}

/// The Hermite curve from one key of a cubic channel to the next.
Vec3 interpolateCubic(const Channel<Vec3>& channel, std::size_t key, double fraction);
Quat interpolateCubic(const Channel<Quat>& channel, std::size_t key, double fraction);

/// The channel must have a key.
template <class Value>
[[gnu::always_inline]] inline Value valueAt(const Channel<Value>& channel, double time) {
    const std::vector<double>& times = channel.times;
    if (time >= times.back()) {
        return channel.valueOfKey(times.size() - 1);
    }
    if (!(time >= times.front())) {
        return channel.valueOfKey(0);
    }
    const std::size_t key = channel.keyAt(time);
    const double fraction = (time - times[key]) / (times[key + 1] - times[key]);
    if (channel.interpolation == Interpolation::Linear) {
        return interpolateKeys(channel.values[key], channel.values[key + 1], fraction);
    }
    return channel.interpolation == Interpolation::Step ? channel.values[key]
                                                        : interpolateCubic(channel, key, fraction);
}

/// Replaces each part of `pose` that the track has keys for.
[[gnu::always_inline]] inline void applyTrack(const Track& track, double time, JointPose& pose) {
    if (!track.position.empty()) {
        pose.position = valueAt(track.position, time);
    }
    if (!track.rotation.empty()) {
        pose.rotation = valueAt(track.rotation, time);
    }
    if (!track.scale.empty()) {
        pose.scale = valueAt(track.scale, time);
    }
}

} // namespace tiltyard::inline animation
