#pragma once

#include "core/geometry/Math.h"

namespace tiltyard {

/// `a` at share 0 and `b` at 1, turning evenly the short way, as `glm::slerp` does to within 1e-13.
/// It calls no sine or arc cosine, so it is several times as fast between two keys, and the same on every processor.
Quat turnedBetween(const Quat& a, const Quat& b, double share);

} // namespace tiltyard
