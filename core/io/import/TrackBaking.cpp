#include "core/io/import/TrackBaking.h"

#include "core/geometry/Slerp.h"

#include <algorithm>

namespace tiltyard::io {
namespace {

struct PoseKey {
    double time = 0;
    JointPose pose;
};

/// Adds the keys that lie strictly between two.
void refineBetween(const PoseKey& a, const PoseKey& b, const std::function<JointPose(double)>& poseAt,
                   std::vector<PoseKey>& keys) {
    constexpr double shortestSpan = 1.0 / 240;
    const auto isStraightAt = [&](double s) {
        return posesAgree(poseAt(glm::mix(a.time, b.time, s)),
                          {glm::mix(a.pose.position, b.pose.position, s), slerp(a.pose.rotation, b.pose.rotation, s),
                           glm::mix(a.pose.scale, b.pose.scale, s)});
    };
    // Far from zero, there may be no number between two times.
    const double time = (a.time + b.time) / 2;
    const bool divisible = b.time - a.time >= shortestSpan && a.time < time && time < b.time;
    // An ease or a whole number of turns is straight at the middle alone.
    if (!divisible || (isStraightAt(0.5) && isStraightAt(0.23) && isStraightAt(0.81))) {
        return;
    }
    const PoseKey middle{time, poseAt(time)};
    refineBetween(a, middle, poseAt, keys);
    keys.push_back(middle);
    refineBetween(middle, b, poseAt, keys);
}

} // namespace

bool posesAgree(const JointPose& a, const JointPose& b) {
    const auto agree = [](const Vec3& u, const Vec3& v) { return glm::distance(u, v) <= 1e-4 * glm::length(u) + 1e-6; };
    const Quat turn = glm::conjugate(a.rotation) * b.rotation;
    return agree(a.position, b.position) && agree(a.scale, b.scale) &&
           glm::length(Vec3(turn.x, turn.y, turn.z)) <= 2.5e-4;
}

Track bakeTrack(const std::function<JointPose(double)>& poseAt, std::vector<double> breaks, double start, double end) {
    std::erase_if(breaks, [&](double time) { return !(time > start && time < end); });
    breaks.insert(breaks.end(), {start, end});
    std::ranges::sort(breaks);
    breaks.erase(std::unique(breaks.begin(), breaks.end()), breaks.end());
    std::vector<PoseKey> keys;
    for (const double time : breaks) {
        const PoseKey key{time, poseAt(time)};
        if (!keys.empty() && time - keys.back().time > longestFrame) {
            refineBetween(PoseKey(keys.back()), key, poseAt, keys);
        }
        keys.push_back(key);
    }
    Track track;
    for (const PoseKey& key : keys) {
        track.position.times.push_back(key.time - start);
        track.position.values.push_back(key.pose.position);
        track.rotation.values.push_back(key.pose.rotation);
        track.scale.values.push_back(key.pose.scale);
    }
    track.rotation.times = track.scale.times = track.position.times;
    return track;
}

} // namespace tiltyard::io
