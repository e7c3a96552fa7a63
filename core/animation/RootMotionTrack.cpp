#include "core/animation/RootMotionTrack.h"

#include "core/animation/ChannelValue.h"
#include "core/animation/Pose.h"

#include <algorithm>

namespace tiltyard::inline animation {
namespace {

int skinJointsWithin(const Skeleton& skeleton, int top) {
    int count = 0;
    for (int joint = std::max(top, 0); joint < skeleton.size(); ++joint) {
        count += skeleton[joint].inSkin && skeleton.isInSubtree(joint, top) ? 1 : 0;
    }
    return count;
}

} // namespace

RootMotionTrack::RootMotionTrack(const Skeleton& skeleton, const Clip& clip, const Quat& facing, double scale)
    : facing_(facing), scale_(scale) {
    constexpr double minTravel = 1e-4;
    const int skinJoints = skinJointsWithin(skeleton, noJoint);
    const Layer firstFrame[] = {{&clip}};
    for (int joint = 0; joint < std::min(skeleton.size(), static_cast<int>(clip.tracks.size())); ++joint) {
        const Channel<Vec3>& keys = clip.tracks[static_cast<std::size_t>(joint)].position;
        if (keys.times.size() < 2 || 2 * skinJointsWithin(skeleton, joint) < skinJoints) {
            continue;
        }
        toModel_ = glm::dmat3(modelMatrix(skeleton, firstFrame, skeleton[joint].parent));
        start_ = valueAt(keys, keys.times.front());
        const auto hasMoved = [&](double time) {
            return glm::length(horizontal(toModel_ * (valueAt(keys, time) - start_))) > minTravel;
        };
        if (glm::determinant(toModel_) != 0 && std::ranges::any_of(keys.times, hasMoved)) {
            joint_ = joint;
            keys_ = &keys;
            return;
        }
    }
}

Vec3 RootMotionTrack::at(double time) const {
    return keys_ ? facing_ * (horizontal(toModel_ * (valueAt(*keys_, time) - start_)) * scale_) : Vec3(0);
}

Clip withoutRootMotion(const Skeleton& skeleton, const Clip& clip) {
    Clip result = clip;
    const RootMotionTrack root(skeleton, clip);
    if (root.joint_ == noJoint) {
        return result;
    }
    const glm::dmat3 fromModel = glm::inverse(root.toModel_);
    Channel<Vec3>& keys = result.tracks[static_cast<std::size_t>(root.joint_)].position;
    for (std::size_t i = 0; i < keys.values.size(); ++i) {
        const bool isTangent = keys.interpolation == Interpolation::Cubic && i % 3 != 1;
        keys.values[i] -=
            fromModel * horizontal(root.toModel_ * (keys.values[i] - (isTangent ? Vec3(0) : root.start_)));
    }
    return result;
}

} // namespace tiltyard::inline animation
