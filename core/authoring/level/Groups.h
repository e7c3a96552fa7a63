#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"

#include <span>

namespace tiltyard::authoring {

struct CopiedItem {
    Path copy;
    std::string originalName;
};

/// Gives a new group to the copies of each group that was copied whole. A copy of only some members stays with them.
void regroupCopies(Project& project, std::span<const CopiedItem> copies);

} // namespace tiltyard::authoring
