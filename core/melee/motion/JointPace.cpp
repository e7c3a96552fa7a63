#include "core/melee/motion/JointPace.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

/// The first and last of the keys that shape a channel between two times.
struct KeyRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

template <class Value>
KeyRange keysRound(const Channel<Value>& channel, double low, double high) {
    const std::vector<double>& times = channel.times;
    const std::size_t first = channel.keyAt(low);
    KeyRange keys{first, first};
    while (keys.last + 1 < times.size() && times[keys.last] <= high) {
        ++keys.last;
    }
    return keys;
}

template <class Value>
const Value& keyValue(const Channel<Value>& channel, std::size_t key) {
    return channel.values[channel.interpolation == Interpolation::Cubic ? 3 * key + 1 : key];
}

/// The derivative of a cubic span is a quadratic Bezier curve, which stays within its three control points.
template <class Value>
double cubicSlope(const Channel<Value>& channel, std::size_t key, double span) {
    const Value& out = channel.values[3 * key + 2];
    const Value& in = channel.values[3 * key + 3];
    const Value middle = (keyValue(channel, key + 1) - keyValue(channel, key)) * (3 / span) - out - in;
    return std::max({glm::length(out), glm::length(in), glm::length(middle)});
}

/// The fastest change of a vector channel. `see` is shown its keys, and how far it may stray from them.
template <class See>
double vectorSlope(const Channel<Vec3>& channel, const Vec3& rest, double low, double high, See see) {
    if (channel.empty()) {
        see(rest, 0);
        return 0;
    }
    const KeyRange keys = keysRound(channel, low, high);
    double fastest = 0;
    see(keyValue(channel, keys.last), 0);
    for (std::size_t key = keys.first; key < keys.last; ++key) {
        const double span = channel.times[key + 1] - channel.times[key];
        double stray = 0;
        if (span > 0 && channel.interpolation == Interpolation::Linear) {
            fastest = std::max(fastest, glm::distance(channel.values[key], channel.values[key + 1]) / span);
        } else if (span > 0 && channel.interpolation == Interpolation::Cubic) {
            fastest = std::max(fastest, cubicSlope(channel, key, span));
            stray = (glm::length(channel.values[3 * key + 2]) + glm::length(channel.values[3 * key + 3])) * span / 6;
        }
        see(keyValue(channel, key), stray);
    }
    return fastest;
}

double rotationSlope(const Channel<Quat>& channel, double low, double high) {
    if (channel.empty() || channel.interpolation == Interpolation::Step) {
        return 0;
    }
    const KeyRange keys = keysRound(channel, low, high);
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
void findJump(const Channel<Value>& channel, double from, double to, std::optional<double>& first) {
    if (channel.times.size() < 2) {
        return;
    }
    const double low = std::min(from, to);
    const double high = std::max(from, to);
    const KeyRange keys = keysRound(channel, low, high);
    for (std::size_t key = keys.first + 1; key <= keys.last; ++key) {
        const double at = channel.times[key];
        const bool abrupt = channel.interpolation == Interpolation::Step || at == channel.times[key - 1];
        if (abrupt && at > low && at <= high && keyValue(channel, key) != keyValue(channel, key - 1) &&
            (!first || std::abs(at - from) < std::abs(*first - from))) {
            first = at;
        }
    }
}

const Track& trackOrNone(const Clip* clip, int joint) {
    static const Track none;
    const auto index = static_cast<std::size_t>(joint);
    return clip && index < clip->tracks.size() ? clip->tracks[index] : none;
}

} // namespace

void JointPace::include(const JointPace& other) {
    speed += other.speed;
    turn += other.turn;
    growth += other.growth;
    offset = std::max(offset, other.offset);
    largestScale = std::max(largestScale, other.largestScale);
    unevenness = std::max(unevenness, other.unevenness);
}

JointPace JointPace::playedAt(double rate) const {
    return {speed * rate, turn * rate, growth * rate, offset, largestScale, unevenness};
}

JointPace jointPace(const Skeleton& skeleton, const Clip* clip, int joint, double from, double to) {
    constexpr double mostUneven = 10;
    const Track& track = trackOrNone(clip, joint);
    const JointPose& rest = skeleton[joint].rest;
    const double low = std::min(from, to);
    const double high = std::max(from, to);
    JointPace pace;
    double strays = 0;
    pace.speed = vectorSlope(track.position, rest.position, low, high, [&](const Vec3& position, double stray) {
        pace.offset = std::max(pace.offset, lengthSquared(position));
        strays = std::max(strays, stray);
    });
    pace.offset = std::sqrt(pace.offset) + strays;
    strays = 0;
    pace.growth = vectorSlope(track.scale, rest.scale, low, high, [&](const Vec3& scale, double stray) {
        const Vec3 size = glm::abs(scale);
        const double largest = std::max({size.x, size.y, size.z});
        const double smallest = std::max(std::min({size.x, size.y, size.z}), largest / mostUneven);
        pace.largestScale = std::max(pace.largestScale, largest);
        pace.unevenness = std::max(pace.unevenness, smallest > 0 ? largest / smallest : 1);
        strays = std::max(strays, stray);
    });
    pace.largestScale += strays;
    pace.turn = rotationSlope(track.rotation, low, high);
    return pace;
}

std::optional<double> firstJump(const Clip* clip, int joint, double from, double to) {
    const Track& track = trackOrNone(clip, joint);
    std::optional<double> first;
    findJump(track.position, from, to, first);
    findJump(track.rotation, from, to, first);
    findJump(track.scale, from, to, first);
    return first;
}

double angleBound(const Quat& a, const Quat& b) {
    // The angle is 4 asin(c / 2) for a chord c between the quaternions, which is at most the square root of 2.
    const Quat gap = glm::dot(a, b) < 0 ? a + b : a - b;
    const double chordSquared = glm::dot(gap, gap);
    return 2 * std::sqrt(chordSquared) * (1 + chordSquared / 16);
}

} // namespace tiltyard
