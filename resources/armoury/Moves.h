#pragma once

#include "core/model/Fighting.h"
#include "resources/armoury/Posture.h"

// The mannequin's clips.
namespace tiltyard::forge {

/// At ease, with the weapon low and out of the way. Attacks start and end here.
Posture readyPosture();
Posture crouchedPosture();

/// One for each role. The gaits match the default speeds.
std::vector<Clip> movementClips();

struct Strike {
    Clip clip;
    Attack attack;
};

std::vector<Strike> strikes();

struct Parry {
    Clip clip;
    Guard guard;
};

std::vector<Parry> parries();

/// The name of the clip for an item: `short thrust` plays `shortThrust`.
std::string clipNameFor(std::string_view item);

} // namespace tiltyard::forge
