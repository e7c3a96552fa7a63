#pragma once

#include "core/animation/Model.h"
#include "core/model/Combat.h"
#include "core/model/KeyedClip.h"
#include "core/posing/ControlPose.h"

// The mannequin's clips.
namespace tiltyard::armoury {

using namespace posing;

/// At ease, with the weapon low and out of the way. Attacks start and end here.
ControlPose readyPose();
ControlPose crouchedPose();

/// One for each role. The gaits match the default speeds.
std::vector<Clip> movementClips();

/// Strafing and backing for each gait, and the `gaits` that name those clips.
std::vector<Clip> directionalClips();
Gaits mannequinGaits();

/// Rolls, a parry, a kick and hit reactions. `body` is the mesh that they keep on the ground.
std::vector<Clip> moveSetClips(const Model& body);

struct AttackAsset {
    Clip clip;
    Attack attack;
    KeyedClip keys; ///< What the clip is baked from.
};

std::vector<AttackAsset> attackAssets();

struct GuardAsset {
    Clip clip;
    Guard guard;
    KeyedClip keys;
};

std::vector<GuardAsset> guardAssets();

/// The name of the clip for an item: `short thrust` plays `shortThrust`.
std::string clipNameFor(std::string_view item);

} // namespace tiltyard::armoury
