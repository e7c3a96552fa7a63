#include "core/melee/motion/SuppliedPose.h"

#include "core/geometry/Slerp.h"
#include "core/melee/motion/JointMotionBound.h"
#include "core/model/Rig.h"

#include <algorithm>

namespace tiltyard::melee {

void SuppliedPose::beginTick(double tickFrom, double tickTo) {
    std::vector<SuppliedJoint> moving;
    moving.reserve(targets.size());
    for (const JointTarget& target : targets) {
        const auto last = std::ranges::find(joints, target.joint, &SuppliedJoint::joint);
        moving.push_back({target.joint, last == joints.end() ? target.transform : last->to, target.transform});
    }
    joints = std::move(moving);
    from = tickFrom;
    to = tickTo;
}

double SuppliedPose::reach() const {
    double farthest = 0;
    for (const SuppliedJoint& each : joints) {
        farthest = std::max({farthest, glm::length(each.from.position), glm::length(each.to.position)});
    }
    return farthest;
}

std::optional<SuppliedPoseSource::Anchor> SuppliedPoseSource::anchorOf(int joint) const {
    for (int link = joint; link != noJoint; link = rig_->skeleton()[link].parent) {
        if (const auto found = std::ranges::find(pose_->joints, link, &SuppliedJoint::joint);
            found != pose_->joints.end()) {
            return Anchor{&*found,
                          link == joint ? Transform{} : rig_->joint({}, link).inverse() * rig_->joint({}, joint)};
        }
    }
    return std::nullopt;
}

Transform SuppliedPoseSource::jointAt(int joint, double t) const {
    const std::optional<Anchor> anchor = anchorOf(joint);
    if (!anchor) {
        return animated_->jointAt(joint, t);
    }
    const SuppliedJoint& supplied = *anchor->supplied;
    const double fraction = std::clamp((t - pose_->from) / (pose_->to - pose_->from), 0.0, 1.0);
    return Transform{glm::mix(supplied.from.position, supplied.to.position, fraction),
                     tiltyard::slerp(supplied.from.rotation, supplied.to.rotation, fraction)} *
           anchor->offset;
}

ChainMotionBound SuppliedPoseSource::motionBoundOf(int joint, double from, double to) const {
    const std::optional<Anchor> anchor = anchorOf(joint);
    if (!anchor) {
        return animated_->motionBoundOf(joint, from, to);
    }
    const SuppliedJoint& supplied = *anchor->supplied;
    const double duration = pose_->to - pose_->from;
    const double angle = angleBound(supplied.from.rotation, supplied.to.rotation);
    const double leverArm = glm::length(anchor->offset.position);
    // The animator's bound ends wherever the weapons may change hands.
    return {(glm::distance(supplied.from.position, supplied.to.position) + angle * leverArm) / duration,
            angle / duration,
            std::max(glm::length(supplied.from.position), glm::length(supplied.to.position)) + leverArm,
            animated_->motionBoundOf(noJoint, from, to).until};
}

} // namespace tiltyard::melee
