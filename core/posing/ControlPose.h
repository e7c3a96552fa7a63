#pragma once

#include "core/animation/Pose.h"

// A pose as IK controls: the hips, the trunk, the hands and the feet. Arms and legs follow by IK. The mannequin faces
// +Z with its right at -X. Rotations are in degrees: x leans forward, y turns left and z tilts right.
namespace tiltyard::posing {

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
    Vec3 travel{0};    ///< Root motion, which moves all of the above.
};

/// A hand at `position` whose weapon points along `blade`, with its edge and knuckles toward `edge`.
Transform handTransform(const Vec3& position, const Vec3& blade, const Vec3& edge);

/// The same position and aim on the other side of the body.
Transform mirroredHand(const Transform& hand);

/// The head turns this share of the way from the chest's rotation to its own control's.
inline constexpr double headShare = 0.85;

Vec3 ankleOf(const FootControl& foot);

/// From the space of the controls to the model's: the tumble, the spin and the travel.
Transform bodyTransformOf(const ControlPose& controls);

/// A joint of the mannequin in model space.
Transform mannequinJoint(const Pose& pose, int joint);

/// A limb that cannot reach its control goes as far as it can.
Pose solvePose(const ControlPose& controls);

} // namespace tiltyard::posing
