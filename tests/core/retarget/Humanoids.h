#pragma once

#include "core/animation/Model.h"

// Humanoids that the tests build or alter.
namespace tiltyard::test {

struct HumanoidBuild {
    int spineJoints = 3;
    double legLength = 0.84;
    double armLength = 0.54;
    double headRadius = 0.11;
    double armDrop = 0;       ///< Degrees below the T-pose.
    bool twistJoints = false; ///< One in the middle of each bone of each limb.
    bool looseFeet = false;   ///< They hang from the root.
    bool extras = false;      ///< A tail, wings and IK controls.
    bool hasMesh = true;
    bool siblingTwists = false; ///< Twist joints that carry nothing, as Unreal has them.
    bool metacarpals = false;
    bool biped = false;      ///< The thighs hang from the first spine joint, and the clavicles from the neck.
    bool cloth = false;      ///< Chains for a long skirt and two long braids.
    bool looseLimbs = false; ///< The clavicles, upper arms and thighs hang from the root, as Rigify exports them.
};

/// Each bone's joint is named `key_` and then its name in the profile.
Model builtHumanoid(const HumanoidBuild& build);

/// The ways in which programs name joints.
std::vector<std::string> namingSchemes();

/// A built humanoid under the names of one of those schemes.
Model renamed(Model built, const std::string& scheme);

struct Disguise {
    unsigned seed = 1;
    double scale = 1;
    double yaw = 0;
    bool keepsNames = false;
};

/// The same model and motion with other joint axes, names that mean nothing, and another size and facing.
/// Joints keep their numbers, and the mannequin's sockets their names and axes.
Model disguised(Model model, const Disguise& disguise);

} // namespace tiltyard::test
