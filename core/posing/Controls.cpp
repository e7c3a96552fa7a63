#include "core/posing/Controls.h"

#include "core/geometry/Slerp.h"
#include "core/posing/MannequinSkeleton.h"
#include "core/retarget/body/Frames.h"

#include <algorithm>

namespace tiltyard::posing {
namespace {

Side sideOf(Control control) {
    return control == Control::LeftHand || control == Control::LeftFoot || control == Control::LeftTip ? Left : Right;
}

bool isFoot(Control control) {
    return control == Control::LeftFoot || control == Control::RightFoot;
}

bool followsOtherHand(const ControlPose& controls, Control control) {
    return control == Control::LeftHand && controls.bothHands >= 0.5;
}

/// From a hand's or a foot's control to where the limb got to, in the space of the controls.
Vec3 missOf(const ControlPose& controls, Control control) {
    const Side side = sideOf(control);
    const Vec3 wanted = isFoot(control) ? ankleOf(side == Left ? controls.leftFoot : controls.rightFoot)
                                        : (side == Left ? controls.left : controls.right).position + controls.hipOffset;
    const int joint = jointOf(isFoot(control) ? Limb::Foot : Limb::Socket, side);
    return bodyTransformOf(controls).inverse() * mannequinJoint(solvePose(controls), joint).position - wanted;
}

Quat headRotationOf(const ControlPose& controls) {
    return slerp(rotationFromDegrees(controls.chest), rotationFromDegrees(controls.head), headShare);
}

/// Turns the chest or the head so that a point `height` up its axis moves toward the offset.
void lean(ControlPose& controls, Control control, double height, const Vec3& offset) {
    const Vec3 up = axesOf(controls, control) * worldUp * height;
    turnControl(controls, control, retarget::turnBetween(up, up + offset));
}

} // namespace

void moveControl(ControlPose& controls, Control control, const Vec3& offset) {
    if (offset == Vec3(0)) {
        return;
    }
    const Vec3 local = glm::conjugate(bodyTransformOf(controls).rotation) * offset;
    if (control == Control::Hips) {
        // The pivot of a tumble goes with the hips, so only the spin turns their offset.
        controls.hipOffset += yawRotation(-controls.spin) * offset;
    } else if (control == Control::Chest || control == Control::Head) {
        lean(controls, control, control == Control::Chest ? 0.3 : 0.2, offset);
    } else if (isFoot(control)) {
        const Vec3 miss = missOf(controls, control);
        Vec3& sole = (control == Control::LeftFoot ? controls.leftFoot : controls.rightFoot).at;
        const bool wasBelowGround = sole.y < 0;
        // A foot that is meant to stand stays on the ground, where the hips can still come down to it.
        sole += local + (sole.y == 0 ? horizontal(miss) : miss);
        constexpr double snapsToGround = 0.025;
        if (controls.tumble == 0 && !wasBelowGround && sole.y < snapsToGround) {
            sole.y = 0;
        }
    } else if (followsOtherHand(controls, control)) {
        controls.handSpacing -= glm::dot(local, controls.right.rotation * worldUp);
    } else if (control == Control::LeftHand || control == Control::RightHand) {
        const Vec3 miss = missOf(controls, control);
        (control == Control::LeftHand ? controls.left : controls.right).position += local + miss;
    }
}

void turnControl(ControlPose& controls, Control control, const Quat& turn) {
    if (std::abs(turn.w) > 1 - 1e-12) {
        return;
    }
    const Quat body = bodyTransformOf(controls).rotation;
    const Quat local = glm::conjugate(body) * turn * body;
    if (control == Control::Hips || control == Control::Chest) {
        Vec3& degrees = control == Control::Hips ? controls.pelvis : controls.chest;
        degrees = nearestDegrees(local * rotationFromDegrees(degrees), degrees);
    } else if (control == Control::Head) {
        const Quat head = headControlFor(local * headRotationOf(controls), rotationFromDegrees(controls.chest));
        controls.head = nearestDegrees(head, controls.head);
    } else if (isFoot(control)) {
        FootControl& foot = control == Control::LeftFoot ? controls.leftFoot : controls.rightFoot;
        const Vec3 before(foot.heel, foot.yaw, 0);
        const Vec3 degrees = nearestDegrees(local * rotationFromDegrees(before), before);
        foot.heel = degrees.x;
        foot.yaw = degrees.y;
    } else {
        Quat& rotation = (sideOf(control) == Left ? controls.left : controls.right).rotation;
        rotation = glm::normalize(local * rotation);
    }
}

Quat axesOf(const ControlPose& controls, Control control) {
    const Quat body = bodyTransformOf(controls).rotation;
    if (control == Control::Hips || control == Control::Chest) {
        return body * rotationFromDegrees(control == Control::Hips ? controls.pelvis : controls.chest);
    }
    if (control == Control::Head) {
        return body * headRotationOf(controls);
    }
    if (isFoot(control)) {
        return body * yawRotation((control == Control::LeftFoot ? controls.leftFoot : controls.rightFoot).yaw);
    }
    return body * (sideOf(control) == Left ? controls.left : controls.right).rotation;
}

double shortfallOf(const ControlPose& controls, Control control) {
    const bool isFreeHand = control == Control::RightHand || (control == Control::LeftHand && controls.bothHands == 0);
    return isFoot(control) || isFreeHand ? glm::length(missOf(controls, control)) : 0;
}

Vec3 nearestDegrees(const Quat& rotation, const Vec3& near) {
    const auto unwrapped = [&near](const Vec3& degrees) {
        const Vec3 change = degrees - near;
        return near + Vec3(wrapDegrees(change.x), wrapDegrees(change.y), wrapDegrees(change.z));
    };
    const Vec3 plain = degreesFromRotation(rotation);
    const Vec3 first = unwrapped(plain);
    const Vec3 second = unwrapped({180 - plain.x, plain.y + 180, plain.z + 180});
    return lengthSquared(first - near) <= lengthSquared(second - near) ? first : second;
}

Quat headControlFor(const Quat& head, const Quat& chest) {
    return glm::normalize(slerp(chest, head, 1 / headShare));
}

} // namespace tiltyard::posing
