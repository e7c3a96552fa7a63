#include "resources/armoury/Posture.h"

#include "resources/armoury/Anatomy.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::forge {
namespace {

double lengthTo(Limb limb) {
    return glm::length(mannequinSkeleton()[jointOf(limb, Left)].rest.position);
}

/// The turn that takes a bone from along `restAlong` with its hinge on `restHinge`, to `along` and `hinge`.
Quat boneTurn(const Vec3& restAlong, const Vec3& restHinge, const Vec3& along, const Vec3& hinge) {
    return aimed(along, hinge) * glm::conjugate(aimed(restAlong, restHinge));
}

/// Poses the skeleton from the root outward, by each joint's turn in model space.
class Puppet {
public:
    explicit Puppet(const Posture& posture) : pose_(restPose(mannequinSkeleton())) {
        const Quat pelvis = rotationFromDegrees(posture.pelvis);
        const Quat chest = rotationFromDegrees(posture.chest);
        const Quat head = rotationFromDegrees(posture.head);
        pose_[Hips].position += posture.shift;
        turn(Pelvis, pelvis);
        turn(Spine, glm::slerp(pelvis, chest, 0.6));
        turn(Chest, chest);
        turn(Neck, glm::slerp(chest, head, 0.45));
        turn(Head, glm::slerp(chest, head, 0.85));
        placeLeg(Right, posture.rightFoot);
        placeLeg(Left, posture.leftFoot);
        placeArms(posture);

        const Quat spin = yawRotation(posture.spin);
        pose_[Hips].position = spin * pose_[Hips].position;
        for (const Trunk joint : {Pelvis, Spine}) {
            pose_[joint].rotation = spin * pose_[joint].rotation;
        }
    }

    const Pose& pose() const { return pose_; }

private:
    Transform placeOf(int joint) const {
        if (joint == noJoint) {
            return {};
        }
        const JointPose& local = pose_[static_cast<std::size_t>(joint)];
        return placeOf(mannequinSkeleton()[joint].parent) * Transform{local.position, local.rotation};
    }

    void turn(int joint, const Quat& inModel) {
        pose_[static_cast<std::size_t>(joint)].rotation =
            glm::conjugate(placeOf(mannequinSkeleton()[joint].parent).rotation) * inModel;
    }

    /// Two-bone IK from the joint `top` to `target`, with the middle joint toward `pole`, as in the T it is toward
    /// `restPole`.
    void reach(int top, const Vec3& target, const Vec3& pole, const Vec3& restPole) {
        const Vec3& upper = mannequinSkeleton()[top + 1].rest.position;
        const double a = glm::length(upper);
        const double b = glm::length(mannequinSkeleton()[top + 2].rest.position);
        const Vec3 start = placeOf(top).position;
        const Vec3 line = glm::normalize(target - start);
        const double span = std::clamp(glm::distance(start, target), 0.12, 0.995 * (a + b));
        const Vec3 hinge = glm::normalize(glm::cross(line, pole));
        const double along = (a * a - b * b + span * span) / (2 * span);
        const Vec3 middle = line * along + glm::cross(hinge, line) * std::sqrt(a * a - along * along);
        const Vec3 restHinge = glm::cross(upper, restPole);
        turn(top, boneTurn(upper, restHinge, middle, hinge));
        turn(top + 1, boneTurn(upper, restHinge, line * span - middle, hinge));
    }

    void placeLeg(Side side, const Stand& stand) {
        const int foot = jointOf(Limb::Foot, side);
        const Quat flat = yawRotation(stand.yaw);
        const Quat tipped = rotationFromDegrees({stand.heel, stand.yaw, 0});
        const Vec3 pivot(0, 0, stand.heel > 0 ? 0.17 : -0.06);
        const Vec3 ankle = stand.at + flat * pivot + tipped * (Vec3(0, restPlace(foot).y, 0) - pivot);
        const Vec3 forward = placeOf(Pelvis).rotation * Vec3(0, 0, 1);
        reach(jointOf(Limb::Thigh, side), ankle, flat * Vec3(0, 0.2, 1) + forward * 0.7, {0, 0, 1});
        turn(foot, tipped);
    }

    static Transform wristOf(Side side, const Transform& socket) {
        const JointPose& rest = mannequinSkeleton()[jointOf(Limb::Socket, side)].rest;
        return socket * Transform{rest.position, rest.rotation}.inverse();
    }

    /// How far the socket must move for that arm to reach it.
    Vec3 shortfall(Side side, const Transform& socket) const {
        const Vec3 back = placeOf(jointOf(Limb::UpperArm, side)).position - wristOf(side, socket).position;
        return glm::normalize(back) *
               std::max(0.0, glm::length(back) - 0.99 * (lengthTo(Limb::Forearm) + lengthTo(Limb::Hand)));
    }

    void placeArms(const Posture& posture) {
        Transform right{posture.right.position + posture.shift, posture.right.rotation};
        const Transform below{{0, -posture.handGap, 0}};
        const auto left = [&] {
            const Transform joined = right * below;
            return Transform{glm::mix(posture.left.position + posture.shift, joined.position, posture.bothHands),
                             glm::slerp(posture.left.rotation, joined.rotation, posture.bothHands)};
        };
        shrug(Right, right.position);
        shrug(Left, left().position);
        for (int pass = 0; pass < 6; ++pass) {
            right.position += shortfall(Left, right * below) * posture.bothHands * posture.bothHands;
            right.position += shortfall(Right, right);
        }
        placeArm(Right, right);
        placeArm(Left, left());
    }

    /// A shoulder follows its hand a little, forward and up.
    void shrug(Side side, const Vec3& hand) {
        const int shoulder = jointOf(Limb::Shoulder, side);
        const Vec3 way = placeOf(shoulder).inverse() * hand;
        pose_[static_cast<std::size_t>(shoulder)].rotation =
            rotationFromDegrees({0, -32 * signOf(side) * way.z, 40 * signOf(side) * std::max(way.y, -0.08)});
    }

    /// An elbow hangs down and out, and gives way toward where the wrist would be straight.
    void placeArm(Side side, const Transform& socket) {
        const Transform wrist = wristOf(side, socket);
        const Quat chest = placeOf(Chest).rotation;
        const int upperArm = jointOf(Limb::UpperArm, side);
        const Vec3 line = glm::normalize(wrist.position - placeOf(upperArm).position);
        // The hanging elbow is carried along from an arm held forward, which keeps it from flipping as the arm rises.
        const Quat carried(chest * glm::normalize(Vec3(0.3 * signOf(side), -0.2, 1)), line);
        const Vec3 hanging = carried * (chest * Vec3(0.62 * signOf(side), -0.75, -0.3));
        reach(upperArm, wrist.position, hanging - wrist.rotation * Vec3(0.55 * signOf(side), 0, 0), {0, 0, -1});
        turn(jointOf(Limb::Hand, side), wrist.rotation);
    }

    Pose pose_;
};

} // namespace

Transform holding(const Vec3& place, const Vec3& blade, const Vec3& edge) {
    return {place, aimed(blade, edge)};
}

Transform otherSide(const Transform& hand) {
    const Vec3 flip(-1, 1, 1);
    return holding(hand.position * flip, hand.rotation * worldUp * flip, hand.rotation * Vec3(-1, 0, 0) * flip);
}

Pose solved(const Posture& posture) {
    return Puppet(posture).pose();
}

} // namespace tiltyard::forge
