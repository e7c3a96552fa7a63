#pragma once

#include "core/model/Path.h"

#include <optional>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::document {

/// Maps each of `paths` in `before` to its path in `after`, leaving out those that were removed.
/// An element is matched by its name or, if it has none, by its value. One that changed in place keeps its index.
std::vector<Path> remapPaths(const std::vector<Path>& paths, const Project& before, const Project& after);

/// Maps `field`, a path in `other`, to `project`. `other` may hold only some of the items. Nothing unless `project` has
/// the item under the same name.
std::optional<Path> matchFieldByName(const Path& field, const Project& other, const Project& project);

} // namespace tiltyard::document
