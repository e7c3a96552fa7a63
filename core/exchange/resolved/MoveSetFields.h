#pragma once

#include "core/model/Project.h"
#include "core/model/Type.h"

// Resolved cells and weapons keep the columns that games already read. What move sets add is exported beside them.
namespace tiltyard::exchange {

bool isMoveSetField(const Type& record, const Field& field);

/// Whether the project has anything that the resolved cells cannot tell.
bool usesMoveSets(const Project& project);

} // namespace tiltyard::exchange
