#include "core/animation/Clip.h"

#include "core/geometry/Slerp.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline animation {
namespace {

Vec3 interpolateKeys(const Vec3& a, const Vec3& b, double fraction) {
    return a + (b - a) * fraction;
}

Quat interpolateKeys(const Quat& a, const Quat& b, double fraction) {
    return slerp(a, b, fraction);
}

Vec3 asKeyValue(const Vec3& value) {
    return value;
}

Quat asKeyValue(const Quat& value) {
    return glm::normalize(value);
}

template <class Value>
Value valueOr(const Channel<Value>& channel, double time, const Value& rest) {
    const std::vector<double>& times = channel.times;
    if (times.empty()) {
        return rest;
    }
    const bool cubic = channel.interpolation == Interpolation::Cubic;
    const auto key = [&](std::size_t i) -> const Value& { return channel.values[cubic ? 3 * i + 1 : i]; };
    if (time >= times.back()) {
        return key(times.size() - 1);
    }
    if (!(time >= times.front())) {
        return key(0);
    }
    const std::size_t last = channel.keyAt(time);
    const std::size_t next = last + 1;
    if (channel.interpolation == Interpolation::Step) {
        return key(last);
    }
    const double span = times[next] - times[last];
    const double s = (time - times[last]) / span;
    if (!cubic) {
        return interpolateKeys(key(last), key(next), s);
    }
    const double hermiteWeight = s * s * (3 - 2 * s);
    return asKeyValue(key(last) * (1 - hermiteWeight) + key(next) * hermiteWeight +
                      channel.values[3 * last + 2] * (span * s * (1 - s) * (1 - s)) +
                      channel.values[3 * next] * (span * s * s * (s - 1)));
}

} // namespace

Vec3 valueAt(const Channel<Vec3>& channel, double time) {
    return valueOr(channel, time, Vec3(0));
}

JointPose sampleJoint(const Skeleton& skeleton, const Clip& clip, int joint, double time) {
    const JointPose& rest = skeleton[joint].rest;
    if (static_cast<std::size_t>(joint) >= clip.tracks.size()) {
        return rest;
    }
    const Track& track = clip.tracks[static_cast<std::size_t>(joint)];
    return {valueOr(track.position, time, rest.position), valueOr(track.rotation, time, rest.rotation),
            valueOr(track.scale, time, rest.scale)};
}

double loopedTime(const Clip& clip, double time) {
    return clip.duration > 0 ? time - clip.duration * std::floor(time / clip.duration) : 0;
}

std::vector<double> keyTimesOf(const Track& track) {
    std::vector<double> times = track.position.times;
    times.insert(times.end(), track.rotation.times.begin(), track.rotation.times.end());
    times.insert(times.end(), track.scale.times.begin(), track.scale.times.end());
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

} // namespace tiltyard::inline animation
