#pragma once

#include "core/exchange/Export.h"
#include "core/model/Project.h"

namespace tiltyard::exchange {

struct ValidItems {
    Project project;
    std::vector<Problem> skipped; ///< One for each item that it lacks, with a path in the original project.
};

/// Whether the path is under one of the keys, and not in a scenario's expectations or blasts, which are only for tests.
bool isExportedUnder(const ProjectKeys& keys, const Path& path);

/// Removes the items under `keys` that have one of the project's `errors`, and then those that needed them.
/// An error in no item, as in `locomotion`, gives its key the default.
ValidItems validItemsOf(const Project& project, const ModelSet& models, const ProjectKeys& keys,
                        std::vector<Problem> errors);

} // namespace tiltyard::exchange
