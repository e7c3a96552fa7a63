#pragma once

#include "core/melee/motion/PoseSource.h"

#include <optional>
#include <vector>

namespace tiltyard::inline model {
class Rig;
} // namespace tiltyard::inline model

namespace tiltyard::melee {

/// A joint in actor space, without scale.
struct JointTarget {
    int joint = 0;
    Transform transform;

    bool operator==(const JointTarget&) const = default;
};

/// A joint that moves and turns evenly through a tick.
struct SuppliedJoint {
    int joint = 0;
    Transform from;
    Transform to;

    bool operator==(const SuppliedJoint&) const = default;
};

/// The joints that a game poses with its own animation system.
struct SuppliedPose {
    std::vector<JointTarget> targets;  ///< For the end of the next tick.
    std::vector<SuppliedJoint> joints; ///< Through the last tick.
    double from = 0;
    double to = 0;

    /// Heads for the targets from where the joints are. A joint that is new is at its target from the start.
    void beginTick(double tickFrom, double tickTo);

    /// No supplied joint is farther than this from the actor's lowest point.
    double reach() const;

    bool operator==(const SuppliedPose&) const = default;
};

/// A joint below a supplied one follows it rigidly, as in the rest pose. Any other is posed by `animated`.
class SuppliedPoseSource final : public PoseSource {
public:
    SuppliedPoseSource(const SuppliedPose& pose, const Rig& rig, const PoseSource& animated)
        : pose_(&pose), rig_(&rig), animated_(&animated) {}

    Transform jointAt(int joint, double t) const override;
    bool mirroredAt(double t) const override { return animated_->mirroredAt(t); }
    ChainMotionBound motionBoundOf(int joint, double from, double to) const override;

private:
    struct Anchor {
        const SuppliedJoint* supplied = nullptr;
        Transform offset;
    };

    std::optional<Anchor> anchorOf(int joint) const;

    const SuppliedPose* pose_;
    const Rig* rig_;
    const PoseSource* animated_;
};

} // namespace tiltyard::melee
