#pragma once

#include "core/animation/Model.h"

#include <string_view>

namespace tiltyard::io {

/// A Biovision motion capture: a skeleton and one clip with no name. The format has no unit, so lengths stay as
/// written.
Model readBvh(std::string_view text);

} // namespace tiltyard::io
