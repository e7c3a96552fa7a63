#include "core/animation/Clip.h"

#include "core/animation/ChannelValue.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline animation {

JointPose sampleJoint(const Skeleton& skeleton, const Clip& clip, int joint, double time) {
    JointPose pose = skeleton[joint].rest;
    if (static_cast<std::size_t>(joint) < clip.tracks.size()) {
        applyTrack(clip.tracks[static_cast<std::size_t>(joint)], time, pose);
    }
    return pose;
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
