#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

namespace tiltyard::retarget {

struct BakedProject {
    Project project;
    ModelSet models;
};

/// The project for a runtime, which fits nothing. Each character with fitted clips gets a model of its own that holds
/// every clip that it can play.
BakedProject bakeFittedClips(const Project& project, const ModelSet& models);

} // namespace tiltyard::retarget
