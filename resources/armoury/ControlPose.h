#pragma once

#include "core/animation/Pose.h"

// A pose as IK controls: the hips, the trunk, the hands and the feet. Arms and legs follow by IK. The mannequin faces
// +Z with its right at -X. Rotations are in degrees: x leans forward, y turns left and z tilts right.
namespace tiltyard::armoury {

struct FootControl {
    Vec3 at{0}; ///< The sole under the ankle, were the foot flat.
    double yaw = 0;
    double heel = 0; ///< Raises the heel about the toes or, below 0, the toes about the heel.
};

struct ControlPose {
    Vec3 hipOffset{0}; ///< Of the hips from where they rest. The hands go with it, and the feet do not.
    Vec3 pelvis{0};
    Vec3 chest{0};
    Vec3 head{0};
    Transform right; ///< The socket.
    Transform left;
    double bothHands = 0;      ///< At 1 the left hand holds the right hand's weapon...
    double handSpacing = 0.11; ///< ...this far below it.
    FootControl rightFoot;
    FootControl leftFoot;
    double tumble = 0; ///< Pitches all of the above forward, about a point in front of the hips.
    double spin = 0;   ///< Turns all of the above about the vertical.
};

/// A hand at `position` whose weapon points along `blade`, with its edge and knuckles toward `edge`.
Transform handTransform(const Vec3& position, const Vec3& blade, const Vec3& edge);

/// The same position and aim on the other side of the body.
Transform mirroredHand(const Transform& hand);

Pose solvePose(const ControlPose& controls);

} // namespace tiltyard::armoury
