#pragma once

#include "core/baking/BakeInput.h"
#include "core/navigation/NavMesh.h"

namespace tiltyard::baking {

/// Adds the drops from ledges, and the ways back up where a swimmer can take them.
void addOffMeshLinks(const BakeInput& input, navigation::NavMesh& mesh);

} // namespace tiltyard::baking
