#pragma once

#include "core/model/Rig.h"

#include <span>

namespace tiltyard::melee {

/// Some joints of a clip, sampled between two times, to be moved in actor space and written back as keys.
class SampledClip {
public:
    /// `joints` are in ascending order. There is a frame at each of `times`, which are at least the first and the last,
    /// at each key between, and at least every 120th of a second. Where the clip jumps there are two at one time.
    SampledClip(const Rig& rig, const Clip& clip, std::vector<int> joints, std::vector<double> times);

    std::size_t frameCount() const { return times_.size(); }
    double timeOf(std::size_t frame) const { return times_[frame]; }

    /// In actor space, as the clip has it.
    const Transform& joint(std::size_t frame, int joint) const { return samples_[indexOf(frame, joint)].transform; }

    /// Sets a joint's rigid motion in actor space. Joints that are not sampled follow their parents.
    void move(std::size_t frame, int joint, const Transform& motion) {
        samples_[indexOf(frame, joint)].motion = motion;
    }

    struct Written {
        Clip clip;
        bool movesJoints = false; ///< Rotations alone were not enough.
    };

    /// The clip with the motions as keys. It has no keys that only shape times outside the sampled part.
    Written toClip() const;

private:
    struct Sample {
        JointPose local;
        glm::dmat3 parentAxes{1}; ///< In actor space, with their scale.
        Transform transform;
        Transform motion;
    };

    std::size_t indexOf(std::size_t frame, int joint) const {
        return frame * joints_.size() + slots_[static_cast<std::size_t>(joint)];
    }
    bool writeKeys(int joint, Track& track) const;

    const Skeleton& skeleton_;
    const Clip& clip_;
    std::vector<int> joints_;
    std::vector<std::size_t> slots_; ///< For each joint of the skeleton, its index in `joints_`.
    std::vector<double> times_;
    std::vector<Sample> samples_;
};

} // namespace tiltyard::melee
