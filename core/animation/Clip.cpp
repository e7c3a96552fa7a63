#include "core/animation/Clip.h"

#include "core/animation/Pose.h"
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
        return interpolateKeys(key(last), key(next), s);
    }
    const double hermiteWeight = s * s * (3 - 2 * s);
    return asKeyValue(key(last) * (1 - hermiteWeight) + key(next) * hermiteWeight +
                      channel.values[3 * last + 2] * (span * s * (1 - s) * (1 - s)) +
                      channel.values[3 * next] * (span * s * s * (s - 1)));
}

/// The joint whose position keys are the clip's root motion, and the space that those keys are in.
struct RootMotionJoint {
    int joint = noJoint;
    glm::dmat3 toModel{1};
    Vec3 start{0};
};

int skinJointsWithin(const Skeleton& skeleton, int top) {
    int count = 0;
    for (int joint = std::max(top, 0); joint < skeleton.size(); ++joint) {
        count += skeleton[joint].inSkin && skeleton.isInSubtree(joint, top) ? 1 : 0;
    }
    return count;
}

RootMotionJoint findRootMotionJoint(const Skeleton& skeleton, const Clip& clip) {
    constexpr double minTravel = 1e-4;
    const int skinJoints = skinJointsWithin(skeleton, noJoint);
    const Layer firstFrame[] = {{&clip}};
    for (int joint = 0; joint < std::min(skeleton.size(), static_cast<int>(clip.tracks.size())); ++joint) {
        const Channel<Vec3>& keys = clip.tracks[static_cast<std::size_t>(joint)].position;
        if (keys.times.size() < 2 || 2 * skinJointsWithin(skeleton, joint) < skinJoints) {
            continue;
        }
        const RootMotionJoint root{joint, glm::dmat3(modelMatrix(skeleton, firstFrame, skeleton[joint].parent)),
                                   valueAt(keys, keys.times.front(), Vec3(0))};
        const auto hasMoved = [&](double time) {
            return glm::length(horizontal(root.toModel * (valueAt(keys, time, Vec3(0)) - root.start))) > minTravel;
        };
        if (glm::determinant(root.toModel) != 0 && std::ranges::any_of(keys.times, hasMoved)) {
            return root;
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

Vec3 rootMotionAt(const Skeleton& skeleton, const Clip& clip, double time) {
    const RootMotionJoint root = findRootMotionJoint(skeleton, clip);
    if (root.joint == noJoint) {
        return Vec3(0);
    }
    return horizontal(root.toModel * (sampleJoint(skeleton, clip, root.joint, time).position - root.start));
}

Clip withoutRootMotion(const Skeleton& skeleton, const Clip& clip) {
    Clip result = clip;
    const RootMotionJoint root = findRootMotionJoint(skeleton, clip);
    if (root.joint == noJoint) {
        return result;
    }
    const glm::dmat3 fromModel = glm::inverse(root.toModel);
    Channel<Vec3>& keys = result.tracks[static_cast<std::size_t>(root.joint)].position;
    for (std::size_t i = 0; i < keys.values.size(); ++i) {
        const bool isTangent = keys.interpolation == Interpolation::Cubic && i % 3 != 1;
        keys.values[i] -= fromModel * horizontal(root.toModel * (keys.values[i] - (isTangent ? Vec3(0) : root.start)));
    }
    return result;
}

} // namespace tiltyard::inline animation
