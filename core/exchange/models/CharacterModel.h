#pragma once

#include "core/animation/Model.h"
#include "core/exchange/resolved/ExportedCharacters.h"

namespace tiltyard::exchange {

/// A character in actor space, with one skin, one root and a clip for each of its animations, in their order.
/// At rest it is in its bind pose, and every joint has its source's axes and a scale of 1, so that sockets, hurt zones
/// and weapons need no correction.
struct CharacterModel {
    /// Its joints are the skin's bones from `actorRootNode` to `weaponNodes`, then `socketNodes`, and then a top-level
    /// node for each mesh.
    Model model;

    /// The bones and sockets.
    int poseJointCount = 0;
};

CharacterModel characterModel(const ExportedCharacter& character);

} // namespace tiltyard::exchange
