#include "core/melee/shaping/SampledClip.h"

#include "core/melee/motion/JointMotionBound.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::melee {
namespace {

/// Seconds. Frames are never closer, and the pose before a jump is sampled this much earlier.
constexpr double frameResolution = 1e-6;

std::vector<int> withAncestors(const Skeleton& skeleton, std::span<const int> joints) {
    std::vector<int> all;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (std::ranges::any_of(joints, [&](int each) { return skeleton.isInSubtree(each, joint); })) {
            all.push_back(joint);
        }
    }
    return all;
}

/// Adds the keys and the jumps of the joints to `times`, and divides long gaps.
std::vector<double> frameTimesOf(const Clip& clip, std::span<const int> joints, std::vector<double> times) {
    constexpr double maxFrames = 8000;
    const double first = std::ranges::min(times);
    const double last = std::ranges::max(times);
    std::vector<double> jumps;
    for (const int joint : joints) {
        if (static_cast<std::size_t>(joint) >= clip.tracks.size()) {
            continue;
        }
        const Track& track = clip.tracks[static_cast<std::size_t>(joint)];
        for (const std::vector<double>* keys : {&track.position.times, &track.rotation.times}) {
            times.insert(times.end(), std::ranges::lower_bound(*keys, first), std::ranges::upper_bound(*keys, last));
        }
        for (auto jump = firstDiscontinuity(&clip, joint, first, last); jump;
             jump = firstDiscontinuity(&clip, joint, *jump, last)) {
            jumps.push_back(*jump);
        }
    }
    std::ranges::sort(times);
    std::ranges::sort(jumps);
    const double interval = std::max(1.01 / 120, (last - first) / maxFrames);
    std::vector<double> frames{first};
    for (const double time : times) {
        const double before = frames.back();
        const bool jumpsHere = time > before && std::ranges::binary_search(jumps, time);
        if (time - before < frameResolution && !jumpsHere) {
            continue;
        }
        const int parts = static_cast<int>(std::ceil((time - before) / interval));
        for (int part = 1; part < parts; ++part) {
            frames.push_back(before + (time - before) * part / parts);
        }
        frames.insert(frames.end(), jumpsHere ? 2 : 1, time);
    }
    return frames;
}

template <class Value>
Channel<Value> keysBetween(const Channel<Value>& channel, double from, double to) {
    if (channel.times.size() < 3) {
        return channel;
    }
    const auto first = static_cast<std::ptrdiff_t>(channel.keyAt(from));
    const auto end = static_cast<std::ptrdiff_t>(std::min(channel.keyAt(to) + 2, channel.times.size()));
    const std::ptrdiff_t stride = channel.interpolation == Interpolation::Cubic ? 3 : 1;
    return {channel.interpolation,
            {channel.times.begin() + first, channel.times.begin() + end},
            {channel.values.begin() + stride * first, channel.values.begin() + stride * end}};
}

/// A rotation of actor space, in the space that has these axes. They may be scaled or reflected.
Quat alongAxes(const Quat& rotation, const glm::dmat3& axes) {
    const Vec3 axis(rotation.x, rotation.y, rotation.z);
    const auto along = [&](int i) { return glm::dot(axis, normalisedOr(axes[i], Vec3(0))); };
    return {rotation.w, Vec3(along(0), along(1), along(2)) * (glm::determinant(axes) < 0 ? -1.0 : 1.0)};
}

} // namespace

SampledClip::SampledClip(const Rig& rig, const Clip& clip, std::vector<int> joints, std::vector<double> times)
    : skeleton_(rig.skeleton()), clip_(clip), joints_(std::move(joints)),
      slots_(skeleton_.joints.size(), joints_.size()) {
    for (std::size_t slot = 0; slot < joints_.size(); ++slot) {
        slots_[static_cast<std::size_t>(joints_[slot])] = slot;
    }
    const std::vector<int> needed = withAncestors(skeleton_, joints_);
    times_ = frameTimesOf(clip, needed, std::move(times));
    samples_.reserve(times_.size() * joints_.size());
    const glm::dmat3 toActor(rig.modelToActor());
    const Mat4 identity(1);
    std::vector<Mat4> matrices(skeleton_.joints.size());
    for (std::size_t frame = 0; frame < times_.size(); ++frame) {
        const bool beforeJump = frame + 1 < times_.size() && times_[frame + 1] == times_[frame];
        for (const int joint : needed) {
            const auto index = static_cast<std::size_t>(joint);
            const int parent = skeleton_[joint].parent;
            const Mat4& outer = parent == noJoint ? identity : matrices[static_cast<std::size_t>(parent)];
            const JointPose local =
                sampleJoint(skeleton_, clip, joint, times_[frame] - (beforeJump ? frameResolution : 0));
            matrices[index] = outer * local.matrix();
            if (slots_[index] < joints_.size()) {
                samples_.push_back({local, toActor * glm::dmat3(outer), rig.joint(matrices[index])});
            }
        }
    }
}

SampledClip::Written SampledClip::toClip() const {
    Clip result{clip_.name, clip_.duration};
    result.tracks.reserve(skeleton_.joints.size());
    const double from = times_.front();
    const double to = times_.back();
    for (const Track& track : clip_.tracks) {
        result.tracks.push_back({keysBetween(track.position, from, to), keysBetween(track.rotation, from, to),
                                 keysBetween(track.scale, from, to)});
    }
    result.tracks.resize(skeleton_.joints.size());
    bool movesJoints = false;
    for (const int joint : joints_) {
        movesJoints = writeKeys(joint, result.tracks[static_cast<std::size_t>(joint)]) || movesJoints;
    }
    return {std::move(result), movesJoints};
}

/// A channel in which the joint only follows its parent stays as it is. Returns whether its position has new keys.
bool SampledClip::writeKeys(int joint, Track& track) const {
    int above = skeleton_[joint].parent;
    while (above != noJoint && slots_[static_cast<std::size_t>(above)] == joints_.size()) {
        above = skeleton_[above].parent;
    }
    std::vector<Vec3> positions;
    std::vector<Quat> rotations;
    bool moves = false;
    bool turns = false;
    for (std::size_t frame = 0; frame < times_.size(); ++frame) {
        const Sample& sample = samples_[indexOf(frame, joint)];
        const Transform own =
            above == noJoint ? sample.motion : samples_[indexOf(frame, above)].motion.inverse() * sample.motion;
        const Vec3 shift = own * sample.transform.position - sample.transform.position;
        const bool shifts = lengthSquared(shift) > 1e-12 && glm::determinant(sample.parentAxes) != 0;
        positions.push_back(sample.local.position + (shifts ? glm::inverse(sample.parentAxes) * shift : Vec3(0)));
        const Quat rotation = glm::normalize(alongAxes(own.rotation, sample.parentAxes) * sample.local.rotation);
        rotations.push_back(!rotations.empty() && glm::dot(rotations.back(), rotation) < 0 ? -rotation : rotation);
        moves = moves || shifts;
        turns = turns || lengthSquared({own.rotation.x, own.rotation.y, own.rotation.z}) > 1e-16;
    }
    if (moves) {
        track.position = {Interpolation::Linear, times_, std::move(positions)};
    }
    if (turns) {
        track.rotation = {Interpolation::Linear, times_, std::move(rotations)};
    }
    return moves;
}

} // namespace tiltyard::melee
