#pragma once

#include "core/model/Path.h"

#include <optional>

namespace tiltyard {

struct Project;

/// Where each of `paths` in `before` has got to in `after`, leaving out those that are gone.
/// An element is known by its name or, if it has none, by its value. One that changed in place stays where it is.
std::vector<Path> followed(const std::vector<Path>& paths, const Project& before, const Project& after);

/// Where `project` has a `field` of `other`, which may hold only some of its items. Nothing unless it has the item
/// under the same name.
std::optional<Path> namesakeOf(const Path& field, const Project& other, const Project& project);

} // namespace tiltyard
