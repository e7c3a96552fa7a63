#pragma once

#include "core/geometry/BoundsTree.h"
#include "core/geometry/Simd.h"

namespace tiltyard::inline geometry {

/// Up to eight boxes in two cache lines, rounded outwards to a grid about the tree's origin.
/// An unused slot holds an inverted box, which no query overlaps.
struct alignas(128) BoundsTree::Node {
    /// Marks a child that is one of the caller's boxes, and not another node.
    static constexpr std::uint32_t leafBit = 1U << 31U;

    /// Marks a child node that has only leaves. Such nodes are too many to stay in the cache, so they are prefetched.
    static constexpr std::uint32_t leafParentBit = 1U << 30U;
    static constexpr std::uint32_t indexMask = leafParentBit - 1;

    /// Below this depth the builder splits at the median, so no tree is more than 32 levels deeper.
    static constexpr int maxSahDepth = 16;
    static constexpr std::size_t stackSize = 7 * (maxSahDepth + 33) + 8;

    /// The low side along x, y and z, and then the high side.
    std::array<ShortArray8, 6> planes;
    std::array<std::uint32_t, 8> children;
};

/// Coordinates beyond this are left out, so that no product of floats overflows.
inline constexpr double maxTreeCoordinate = 1e13;

/// The grid has this many cells either side of the origin along the tree's longest axis.
inline constexpr double gridHalfExtent = 32000;

} // namespace tiltyard::inline geometry
