#pragma once

#include "core/exchange/level/LevelModels.h"

namespace tiltyard::exchange {

/// Adds `level/level.glb`, if the project has a level.
void addLevelGlb(Export& result, const Project& project, const LevelModels& levelModels, const ModelSet& models);

} // namespace tiltyard::exchange
