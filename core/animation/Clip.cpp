#include "core/animation/Clip.h"

#include "core/animation/Pose.h"
#include "core/geometry/Slerp.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

Vec3 betweenKeys(const Vec3& a, const Vec3& b, double share) {
    return a + (b - a) * share;
}

Quat betweenKeys(const Quat& a, const Quat& b, double share) {
    return turnedBetween(a, b, share);
}

Vec3 asKeyValue(const Vec3& value) {
    return value;
}

Quat asKeyValue(const Quat& value) {
    return glm::normalize(value);
}

template <class Value>
Value valueAt(const Channel<Value>& channel, double time, const Value& rest) {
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
        return betweenKeys(key(last), key(next), s);
    }
    const double arrived = s * s * (3 - 2 * s);
    return asKeyValue(key(last) * (1 - arrived) + key(next) * arrived +
                      channel.values[3 * last + 2] * (span * s * (1 - s) * (1 - s)) +
                      channel.values[3 * next] * (span * s * s * (s - 1)));
}

/// The joint whose position keys are the clip's root motion, and the space that those keys are in.
struct Carrier {
    int joint = noJoint;
    glm::dmat3 toModel{1};
    Vec3 start{0};
};

int skinJointsWithin(const Skeleton& skeleton, int top) {
    int count = 0;
    for (int joint = std::max(top, 0); joint < skeleton.size(); ++joint) {
        count += skeleton[joint].inSkin && skeleton.isWithin(joint, top) ? 1 : 0;
    }
    return count;
}

Carrier carrierOf(const Skeleton& skeleton, const Clip& clip) {
    constexpr double leastTravel = 1e-4;
    const int skinJoints = skinJointsWithin(skeleton, noJoint);
    const Layer opening[] = {{&clip}};
    for (int joint = 0; joint < std::min(skeleton.size(), static_cast<int>(clip.tracks.size())); ++joint) {
        const Channel<Vec3>& keys = clip.tracks[static_cast<std::size_t>(joint)].position;
        if (keys.times.size() < 2 || 2 * skinJointsWithin(skeleton, joint) < skinJoints) {
            continue;
        }
        const Carrier carrier{joint, glm::dmat3(modelMatrix(skeleton, opening, skeleton[joint].parent)),
                              valueAt(keys, keys.times.front(), Vec3(0))};
        const auto hasLeft = [&](double time) {
            return glm::length(horizontal(carrier.toModel * (valueAt(keys, time, Vec3(0)) - carrier.start))) >
                   leastTravel;
        };
        if (glm::determinant(carrier.toModel) != 0 && std::ranges::any_of(keys.times, hasLeft)) {
            return carrier;
        }
    }
    return {};
}

} // namespace

JointPose sampleJoint(const Skeleton& skeleton, const Clip& clip, int joint, double time) {
    const JointPose& rest = skeleton[joint].rest;
    if (static_cast<std::size_t>(joint) >= clip.tracks.size()) {
        return rest;
    }
    const Track& track = clip.tracks[static_cast<std::size_t>(joint)];
    return {valueAt(track.position, time, rest.position), valueAt(track.rotation, time, rest.rotation),
            valueAt(track.scale, time, rest.scale)};
}

double loopedTime(const Clip& clip, double time) {
    return clip.duration > 0 ? time - clip.duration * std::floor(time / clip.duration) : 0;
}

Vec3 travelAt(const Skeleton& skeleton, const Clip& clip, double time) {
    const Carrier carrier = carrierOf(skeleton, clip);
    if (carrier.joint == noJoint) {
        return Vec3(0);
    }
    return horizontal(carrier.toModel * (sampleJoint(skeleton, clip, carrier.joint, time).position - carrier.start));
}

Clip withoutTravel(const Skeleton& skeleton, const Clip& clip) {
    Clip result = clip;
    const Carrier carrier = carrierOf(skeleton, clip);
    if (carrier.joint == noJoint) {
        return result;
    }
    const glm::dmat3 fromModel = glm::inverse(carrier.toModel);
    Channel<Vec3>& keys = result.tracks[static_cast<std::size_t>(carrier.joint)].position;
    for (std::size_t i = 0; i < keys.values.size(); ++i) {
        const bool slope = keys.interpolation == Interpolation::Cubic && i % 3 != 1;
        keys.values[i] -=
            fromModel * horizontal(carrier.toModel * (keys.values[i] - (slope ? Vec3(0) : carrier.start)));
    }
    return result;
}

} // namespace tiltyard
