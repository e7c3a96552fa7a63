#pragma once

#include "core/geometry/BoundsTree.h"
#include "core/geometry/Lanes.h"

namespace tiltyard {

/// Up to eight boxes in two cache lines, rounded outwards to a grid about the tree's origin.
/// A place that is not used holds a box that is inside out, which no query meets.
struct alignas(128) BoundsTree::Node {
    /// Marks a child that is one of the caller's boxes, and not another node.
    static constexpr std::uint32_t leaf = 1U << 31U;

    /// Marks a child that is a node with only the caller's boxes in it. Those are too many to stay in the cache.
    static constexpr std::uint32_t lowest = 1U << 30U;
    static constexpr std::uint32_t indexBits = lowest - 1;

    /// Below this depth the builder halves what is left, so no tree is more than 32 deeper.
    static constexpr int deepestFreeSplit = 16;
    static constexpr std::size_t stackSize = 7 * (deepestFreeSplit + 32) + 8;

    /// The low side along x, y and z, and then the high side.
    std::array<EightShorts, 6> sides;
    std::array<std::uint32_t, 8> children;
};

/// Coordinates beyond this are left out, so that no product of floats overflows.
inline constexpr double farthestBox = 1e13;

/// The grid has this many cells either side of the origin along the tree's longest axis.
inline constexpr double gridReach = 32000;

} // namespace tiltyard
