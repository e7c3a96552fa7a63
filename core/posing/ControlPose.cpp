#include "core/posing/ControlPose.h"

#include "core/animation/TwoBoneIk.h"
#include "core/geometry/Slerp.h"
#include "core/posing/MannequinSkeleton.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::posing {
namespace {

double lengthTo(Limb limb) {
    return glm::length(mannequinSkeleton()[jointOf(limb, Left)].rest.position);
}

/// From the hips to the point that a tumble turns about.
constexpr Vec3 toTumblePivot(0, 0, 0.22);

/// A control may lie exactly on a joint.
Vec3 unitOrDown(const Vec3& v) {
    return lengthSquared(v) > 1e-24 ? glm::normalize(v) : -worldUp;
}

/// Poses the skeleton from the root outward, by each joint's rotation in model space.
class IkSolver {
public:
    explicit IkSolver(const ControlPose& controls) : pose_(restPose(mannequinSkeleton())) {
        const Quat pelvis = rotationFromDegrees(controls.pelvis);
        const Quat chest = rotationFromDegrees(controls.chest);
        const Quat head = rotationFromDegrees(controls.head);
        pose_[Hips].position += controls.hipOffset;
        setModelRotation(Pelvis, pelvis);
        setModelRotation(Spine, slerp(pelvis, chest, 0.6));
        setModelRotation(Chest, chest);
        setModelRotation(Neck, slerp(chest, head, 0.45));
        setModelRotation(Head, slerp(chest, head, headShare));
        placeLeg(Right, controls.rightFoot);
        placeLeg(Left, controls.leftFoot);
        placeArms(controls);

        const Quat spin = yawRotation(controls.spin);
        if (controls.tumble != 0) {
            const Quat tumble = rotationFromDegrees({controls.tumble, 0, 0});
            pose_[Hips].position += toTumblePivot - tumble * toTumblePivot;
            pose_[Hips].rotation = spin * tumble * glm::conjugate(spin);
        }
        pose_[Hips].position = spin * pose_[Hips].position;
        for (const Trunk joint : {Pelvis, Spine}) {
            pose_[joint].rotation = spin * pose_[joint].rotation;
        }
        pose_[Root].position = controls.travel;
    }

    const Pose& pose() const { return pose_; }

private:
    Transform modelTransformOf(int joint) const { return mannequinJoint(pose_, joint); }

    void setModelRotation(int joint, const Quat& inModel) {
        pose_[static_cast<std::size_t>(joint)].rotation =
            glm::conjugate(modelTransformOf(mannequinSkeleton()[joint].parent).rotation) * inModel;
    }

    /// Two-bone IK from the joint `top` to `target`, with the middle joint toward `pole`. In the T-pose it points
    /// toward `restPole`.
    void reach(int top, const Vec3& target, const Vec3& pole, const Vec3& restPole) {
        const Vec3& upper = mannequinSkeleton()[top + 1].rest.position;
        const double a = glm::length(upper);
        const double b = glm::length(mannequinSkeleton()[top + 2].rest.position);
        const TwoBoneSolution bent =
            solveTwoBoneIk({a, b, 0.12, 0.995 * (a + b)}, target - modelTransformOf(top).position, pole);
        const Vec3 restHinge = glm::cross(upper, restPole);
        setModelRotation(top, boneRotation(upper, restHinge, bent.upper, bent.hinge));
        setModelRotation(top + 1, boneRotation(upper, restHinge, bent.lower, bent.hinge));
    }

    void placeLeg(Side side, const FootControl& control) {
        const int foot = jointOf(Limb::Foot, side);
        const Quat flat = yawRotation(control.yaw);
        const Quat tipped = rotationFromDegrees({control.heel, control.yaw, 0});
        const Vec3 forward = modelTransformOf(Pelvis).rotation * Vec3(0, 0, 1);
        reach(jointOf(Limb::Thigh, side), ankleOf(control), flat * Vec3(0, 0.2, 1) + forward * 0.7, {0, 0, 1});
        setModelRotation(foot, tipped);
    }

    static Transform wristOf(Side side, const Transform& socket) {
        const JointPose& rest = mannequinSkeleton()[jointOf(Limb::Socket, side)].rest;
        return socket * Transform{rest.position, rest.rotation}.inverse();
    }

    /// How far the socket must move for that arm to reach it.
    Vec3 shortfall(Side side, const Transform& socket) const {
        const Vec3 back = modelTransformOf(jointOf(Limb::UpperArm, side)).position - wristOf(side, socket).position;
        return unitOrDown(back) *
               std::max(0.0, glm::length(back) - 0.99 * (lengthTo(Limb::Forearm) + lengthTo(Limb::Hand)));
    }

    void placeArms(const ControlPose& controls) {
        Transform right{controls.right.position + controls.hipOffset, controls.right.rotation};
        const Transform below{{0, -controls.handSpacing, 0}};
        const auto left = [&] {
            const Transform joined = right * below;
            return Transform{glm::mix(controls.left.position + controls.hipOffset, joined.position, controls.bothHands),
                             slerp(controls.left.rotation, joined.rotation, controls.bothHands)};
        };
        placeShoulder(Right, right.position);
        placeShoulder(Left, left().position);
        for (int pass = 0; pass < 6; ++pass) {
            right.position += shortfall(Left, right * below) * controls.bothHands * controls.bothHands;
            right.position += shortfall(Right, right);
        }
        placeArm(Right, right);
        placeArm(Left, left());
    }

    /// A shoulder follows its hand a little, forward and up.
    void placeShoulder(Side side, const Vec3& hand) {
        const int shoulder = jointOf(Limb::Shoulder, side);
        const Vec3 direction = modelTransformOf(shoulder).inverse() * hand;
        pose_[static_cast<std::size_t>(shoulder)].rotation = rotationFromDegrees(
            {0, -32 * signOf(side) * direction.z, 40 * signOf(side) * std::max(direction.y, -0.08)});
    }

    /// An elbow hangs down and out, and gives way toward where the wrist would be straight.
    void placeArm(Side side, const Transform& socket) {
        const Transform wrist = wristOf(side, socket);
        const Quat chest = modelTransformOf(Chest).rotation;
        const int upperArm = jointOf(Limb::UpperArm, side);
        const Vec3 line = unitOrDown(wrist.position - modelTransformOf(upperArm).position);
        // The hanging elbow is carried along from an arm held forward, which keeps it from flipping as the arm rises.
        const Quat carried(chest * glm::normalize(Vec3(0.3 * signOf(side), -0.2, 1)), line);
        const Vec3 hanging = carried * (chest * Vec3(0.62 * signOf(side), -0.75, -0.3));
        reach(upperArm, wrist.position, hanging - wrist.rotation * Vec3(0.55 * signOf(side), 0, 0), {0, 0, -1});
        setModelRotation(jointOf(Limb::Hand, side), wrist.rotation);
    }

    Pose pose_;
};

} // namespace

Transform handTransform(const Vec3& position, const Vec3& blade, const Vec3& edge) {
    return {position, socketRotation(blade, edge)};
}

Transform mirroredHand(const Transform& hand) {
    const Vec3 flip(-1, 1, 1);
    return handTransform(hand.position * flip, hand.rotation * worldUp * flip, hand.rotation * Vec3(-1, 0, 0) * flip);
}

Vec3 ankleOf(const FootControl& foot) {
    const Vec3 pivot(0, 0, foot.heel > 0 ? 0.17 : -0.06);
    const Vec3 aboveSole(0, restPosition(jointOf(Limb::Foot, Left)).y, 0);
    return foot.at + yawRotation(foot.yaw) * pivot +
           rotationFromDegrees({foot.heel, foot.yaw, 0}) * (aboveSole - pivot);
}

Transform bodyTransformOf(const ControlPose& controls) {
    const Vec3 pivot = restPosition(Hips) + controls.hipOffset + toTumblePivot;
    const Quat tumble = rotationFromDegrees({controls.tumble, 0, 0});
    return Transform{controls.travel, yawRotation(controls.spin)} * Transform{pivot - tumble * pivot, tumble};
}

Transform mannequinJoint(const Pose& pose, int joint) {
    if (joint == noJoint) {
        return {};
    }
    const JointPose& local = pose[static_cast<std::size_t>(joint)];
    return mannequinJoint(pose, mannequinSkeleton()[joint].parent) * Transform{local.position, local.rotation};
}

Pose solvePose(const ControlPose& controls) {
    return IkSolver(controls).pose();
}

} // namespace tiltyard::posing
