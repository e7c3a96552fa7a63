#pragma once

#include "core/geometry/BoundsTree.h"

#include <array>

namespace tiltyard {

/// Up to four boxes, relative to the tree's origin. A place that is not used holds an empty box.
struct alignas(64) BoundsTree::Node {
    /// Marks a child that is one of the caller's boxes, and not another node.
    static constexpr std::uint32_t leaf = 1U << 31U;

    /// Below this depth the builder halves what is left, so no tree is more than 16 deeper.
    static constexpr int deepestFreeSplit = 24;
    static constexpr std::size_t stackSize = 3 * (deepestFreeSplit + 32) + 4;

    /// The low side along x, y and z, and then the high side.
    std::array<std::array<float, 4>, 6> sides;
    std::array<std::uint32_t, 4> children;
};

/// Coordinates beyond this are left out, so that no product of floats overflows.
inline constexpr double farthestBox = 1e15;

/// How far to widen a box before rounding it to floats, as a share of the coordinates: a few times their precision.
inline constexpr double floatSlack = 5e-7;

} // namespace tiltyard
