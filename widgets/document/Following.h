#pragma once

#include "core/model/Path.h"

namespace tiltyard {

struct Project;

/// Where each of `paths` in `before` has got to in `after`, leaving out those that are gone.
/// An element is known by its name or, if it has none, by its value. One that changed in place stays where it is.
std::vector<Path> followed(const std::vector<Path>& paths, const Project& before, const Project& after);

} // namespace tiltyard
