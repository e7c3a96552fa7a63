#pragma once

#include "core/geometry/Segment.h"

#include <array>
#include <span>
#include <vector>

namespace tiltyard::authoring {

/// The inside of closed outlines that lie at one height, by the even-odd rule, as trapezoids that face up. The segments
/// may come in any order and direction.
std::vector<std::array<Vec3, 4>> fillSection(std::span<const Segment> outline);

} // namespace tiltyard::authoring
