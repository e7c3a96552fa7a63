#include "core/melee/motion/JointMotionBound.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

namespace {

/// The first and last of the keys that shape a channel between two times.
struct KeyRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

template <class Value>
inline KeyRange keysSpanning(const Channel<Value>& channel, double low, double high) {
    const std::vector<double>& times = channel.times;
    const std::size_t first = channel.keyAt(low);
    KeyRange keys{first, first};
    while (keys.last + 1 < times.size() && times[keys.last] <= high) {
        ++keys.last;
    }
    return keys;
}

/// The derivative of a cubic span is a quadratic Bezier curve, which stays within its three control points.
template <class Value>
double cubicSlope(const Channel<Value>& channel, std::size_t key, double span) {
    const Value& out = channel.values[3 * key + 2];
    const Value& in = channel.values[3 * key + 3];
    const Value middle = (channel.valueOfKey(key + 1) - channel.valueOfKey(key)) * (3 / span) - out - in;
    return std::max({glm::length(out), glm::length(in), glm::length(middle)});
}

/// The fastest change of a vector channel. `visit` gets each key, and how far the curve may overshoot it.
template <class Visitor>
double vectorSlope(const Channel<Vec3>& channel, const Vec3& rest, double low, double high, Visitor visit) {
    if (channel.empty()) {
        visit(rest, 0);
        return 0;
    }
    const KeyRange keys = keysSpanning(channel, low, high);
    double fastest = 0;
    visit(channel.valueOfKey(keys.last), 0);
    for (std::size_t key = keys.first; key < keys.last; ++key) {
        const double span = channel.times[key + 1] - channel.times[key];
        double overshoot = 0;
        if (span > 0 && channel.interpolation == Interpolation::Linear) {
            fastest = std::max(fastest, glm::distance(channel.values[key], channel.values[key + 1]) / span);
        } else if (span > 0 && channel.interpolation == Interpolation::Cubic) {
            fastest = std::max(fastest, cubicSlope(channel, key, span));
            overshoot =
                (glm::length(channel.values[3 * key + 2]) + glm::length(channel.values[3 * key + 3])) * span / 6;
        }
        visit(channel.valueOfKey(key), overshoot);
    }
    return fastest;
}

double rotationSlope(const Channel<Quat>& channel, double low, double high) {
    if (channel.empty() || channel.interpolation == Interpolation::Step) {
        return 0;
    }
    const KeyRange keys = keysSpanning(channel, low, high);
    double fastest = 0;
    for (std::size_t key = keys.first; key < keys.last; ++key) {
        const double span = channel.times[key + 1] - channel.times[key];
        if (span > 0 && channel.interpolation == Interpolation::Linear) {
            fastest = std::max(fastest, angleBound(channel.values[key], channel.values[key + 1]) / span);
        } else if (span > 0) {
            // The curve is normalised afterwards, which speeds it up where it has shrunk.
            const double slope = cubicSlope(channel, key, span);
            fastest = std::max(fastest, 2 * slope / std::max(0.05, 1 - slope * span / 2));
        }
    }
    return fastest;
}

template <class Value>
inline void findDiscontinuity(const Channel<Value>& channel, double from, double to, std::optional<double>& first) {
    if (channel.times.size() < 2) {
        return;
    }
    const double low = std::min(from, to);
    const double high = std::max(from, to);
    const KeyRange keys = keysSpanning(channel, low, high);
    for (std::size_t key = keys.first + 1; key <= keys.last; ++key) {
        const double at = channel.times[key];
        const bool discontinuous = channel.interpolation == Interpolation::Step || at == channel.times[key - 1];
        if (discontinuous && at > low && at <= high && channel.valueOfKey(key) != channel.valueOfKey(key - 1) &&
            (!first || std::abs(at - from) < std::abs(*first - from))) {
            first = at;
        }
    }
}

const Track& trackOrEmpty(const Clip* clip, int joint) {
    static const Track none;
    const auto index = static_cast<std::size_t>(joint);
    return clip && index < clip->tracks.size() ? clip->tracks[index] : none;
}

} // namespace

void JointMotionBound::include(const JointMotionBound& other) {
    speed += other.speed;
    angularSpeed += other.angularSpeed;
    scaleSpeed += other.scaleSpeed;
    maxOffset = std::max(maxOffset, other.maxOffset);
    maxScale = std::max(maxScale, other.maxScale);
    scaleRatio = std::max(scaleRatio, other.scaleRatio);
}

JointMotionBound JointMotionBound::scaledByRate(double rate) const {
    return {speed * rate, angularSpeed * rate, scaleSpeed * rate, maxOffset, maxScale, scaleRatio};
}

void addParentMotion(ChainMotionBound& chain, const JointMotionBound& parent) {
    chain.speed = parent.speed + parent.maxScale * (chain.speed + parent.angularSpeed * chain.distance) +
                  parent.scaleSpeed * chain.distance;
    chain.distance = parent.maxOffset + parent.maxScale * chain.distance;
    chain.angularSpeed = chain.angularSpeed * parent.scaleRatio + parent.angularSpeed;
}

JointMotionBound jointMotionBound(const Skeleton& skeleton, const Clip* clip, int joint, double from, double to) {
    constexpr double maxScaleRatio = 10;
    const Track& track = trackOrEmpty(clip, joint);
    const JointPose& rest = skeleton[joint].rest;
    const double low = std::min(from, to);
    const double high = std::max(from, to);
    JointMotionBound bound;
    double maxOvershoot = 0;
    bound.speed = vectorSlope(track.position, rest.position, low, high, [&](const Vec3& position, double overshoot) {
        bound.maxOffset = std::max(bound.maxOffset, lengthSquared(position));
        maxOvershoot = std::max(maxOvershoot, overshoot);
    });
    bound.maxOffset = std::sqrt(bound.maxOffset) + maxOvershoot;
    maxOvershoot = 0;
    bound.scaleSpeed = vectorSlope(track.scale, rest.scale, low, high, [&](const Vec3& scale, double overshoot) {
        const Vec3 size = glm::abs(scale);
        const double largest = std::max({size.x, size.y, size.z});
        const double smallest = std::max(std::min({size.x, size.y, size.z}), largest / maxScaleRatio);
        bound.maxScale = std::max(bound.maxScale, largest);
        bound.scaleRatio = std::max(bound.scaleRatio, smallest > 0 ? largest / smallest : 1);
        maxOvershoot = std::max(maxOvershoot, overshoot);
    });
    bound.maxScale += maxOvershoot;
    bound.angularSpeed = rotationSlope(track.rotation, low, high);
    return bound;
}

std::optional<double> firstDiscontinuity(const Clip* clip, int joint, double from, double to) {
    const Track& track = trackOrEmpty(clip, joint);
    std::optional<double> first;
    findDiscontinuity(track.position, from, to, first);
    findDiscontinuity(track.rotation, from, to, first);
    findDiscontinuity(track.scale, from, to, first);
    return first;
}

double angleBound(const Quat& a, const Quat& b) {
    // The angle is 4 asin(c / 2) for a chord c between the quaternions, which is at most the square root of 2.
    const Quat chord = glm::dot(a, b) < 0 ? a + b : a - b;
    const double chordSquared = glm::dot(chord, chord);
    return 2 * std::sqrt(chordSquared) * (1 + chordSquared / 16);
}

} // namespace tiltyard::melee
