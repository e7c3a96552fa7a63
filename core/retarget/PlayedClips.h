#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

namespace tiltyard::retarget {

/// Puts the clips that each character's roles, gaits, attacks and guards borrow into the `FitCache`, so that setting up
/// a simulation fits none. It is a `tasks::SlowTask`. The project must be valid.
void fitPlayedClips(const Project& project, const ModelSet& models);

/// Whether that has nothing left to do for this character. It fits no clip.
bool arePlayedClipsFitted(const Project& project, const Character& character, const ModelSet& models);

} // namespace tiltyard::retarget
