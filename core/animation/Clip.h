#pragma once

#include "core/animation/Skeleton.h"

#include <algorithm>
#include <cstdint>

namespace tiltyard::inline animation {

enum class Interpolation : std::uint8_t { Linear, Step, Cubic };

/// The keys of one property. Before the first key and after the last, that key holds.
template <class Value>
struct Channel {
    Interpolation interpolation = Interpolation::Linear;
    std::vector<double> times; ///< Seconds, in non-decreasing order.
    std::vector<Value> values; ///< One a key, or for `Cubic` three: in-tangent, value, out-tangent.

    bool empty() const { return times.empty(); }

    const Value& valueOfKey(std::size_t key) const {
        return values[interpolation == Interpolation::Cubic ? 3 * key + 1 : key];
    }

    /// The last key at or before a time, or else the first. It must have one.
    [[gnu::always_inline]] std::size_t keyAt(double time) const {
        // Most exporters space keys evenly, which makes this guess right.
        const double even =
            (time - times.front()) / (times.back() - times.front()) * static_cast<double>(times.size() - 1);
        if (even >= 0 && even < static_cast<double>(times.size() - 1)) {
            if (const auto key = static_cast<std::size_t>(even); times[key] <= time && time < times[key + 1]) {
                return key;
            }
        }
        return static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end(), time) - times.begin()) - 1;
    }

    bool operator==(const Channel&) const = default;
};

/// What a clip does to one joint. An empty channel leaves the joint's rest value.
struct Track {
    Channel<Vec3> position;
    Channel<Quat> rotation;
    Channel<Vec3> scale;

    bool empty() const { return position.empty() && rotation.empty() && scale.empty(); }
    bool operator==(const Track&) const = default;
};

struct Clip {
    std::string name;
    double duration = 0;       ///< The time of the last key, in the file's own seconds. It may be 0.
    std::vector<Track> tracks; ///< One for each joint of the skeleton, in its order.

    bool operator==(const Clip&) const = default;
};

/// One joint of `clip` at `time`.
JointPose sampleJoint(const Skeleton& skeleton, const Clip& clip, int joint, double time);

/// `time` wrapped into the clip, for one that loops.
double loopedTime(const Clip& clip, double time);

/// The times of the keys of all three channels, in order and each once.
std::vector<double> keyTimesOf(const Track& track);

/// A clip made for the skeleton `from`, for the joints of `to` that have the same names. The two files may differ in
/// units, in up axis and in a prefix such as `mixamorig:`, but their joints must have the same axes.
Clip retargeted(const Clip& clip, const Skeleton& from, const Skeleton& to);

} // namespace tiltyard::inline animation
