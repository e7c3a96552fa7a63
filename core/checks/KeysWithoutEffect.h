#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

/// Known keys that are set where they do nothing, such as `scale` on a sphere. Each fix removes the key.
std::vector<Problem> findKeysWithoutEffect(const Project& project, const ModelSet& models);

} // namespace tiltyard::checks
