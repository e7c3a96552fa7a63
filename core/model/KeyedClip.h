#pragma once

#include "core/model/Record.h"

namespace tiltyard::inline model {

/// How the motion goes from a key to the next.
enum class Easing : std::uint8_t { Auto, Linear, EaseIn, EaseOut, EaseInOut };

std::span<const Choice> choicesOf(Easing);

/// A whole pose at one time, as IK controls on the mannequin, which faces +Z with its right at -X. The defaults are the
/// ready stance. Of a rotation, x leans forward, y turns left and z tilts right.
struct KeyPose {
    double at = 0;
    Easing easing = Easing::Auto;
    Vec3 hips{0, -0.055, 0};
    Vec3 pelvis{3, -16, 0};
    Vec3 chest{6, -8, 0};
    Vec3 head{0};
    Vec3 rightHand{-0.34, 0.93, 0.1};
    Vec3 rightBlade{-0.32, -0.2, 1};
    Vec3 rightEdge{0, -1, 0};
    Vec3 leftHand{0.29, 1.02, 0.24};
    Vec3 leftBlade{-0.1, 0.55, 1};
    Vec3 leftEdge{-0.15, -1, 0.5};
    double bothHands = 0;
    double handSpacing = 0.11;
    Vec3 rightFoot{-0.18, 0, -0.19};
    double rightFootYaw = -32;
    double rightHeel = 0;
    Vec3 leftFoot{0.17, 0, 0.15};
    double leftFootYaw = 6;
    double leftHeel = 0;
    double spin = 0;
    double tumble = 0;
    Vec3 travel{0};

    TILTYARD_RECORD(KeyPose);
};

/// A clip that is made of key poses. Every humanoid character has it, under its name.
struct KeyedClip {
    std::string name;
    std::vector<KeyPose> keys;
    bool liftFeet = true;
    std::string note;

    TILTYARD_RECORD(KeyedClip);
};

} // namespace tiltyard::inline model
