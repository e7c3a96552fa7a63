#pragma once

#include "core/animation/Model.h"
#include "core/model/Combat.h"

namespace tiltyard::authoring {

/// Names the strafing and backing clips of `model` in the character's `gaits`, where it has none or only the
/// mannequin's. A character that borrows the mannequin's clips gets the mannequin's for the rest.
void guessGaits(Character& character, const Model& model);

} // namespace tiltyard::authoring
