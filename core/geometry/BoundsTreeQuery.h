#pragma once

#include "core/geometry/BoundsNode.h"

#include <cmath>
#include <limits>
#include <utility>

// A query in the cells of a `BoundsTree`, and its tests against the eight boxes of a node.
namespace tiltyard::inline geometry {

/// The relative margin added when a double becomes a float: a few times a float's precision.
inline constexpr double floatTolerance = 5e-7;

/// As `glm::abs`, which branches on each sign.
inline Vec3 branchlessAbs(const Vec3& v) {
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

/// Whether a query's numbers are small enough to be floats in any tree's grid. False for NaN.
inline bool fitsGrid(const Bounds& box, const Vec3& move) {
    const Vec3 size = branchlessAbs(box.low) + branchlessAbs(box.high) + branchlessAbs(move);
    return size.x + size.y + size.z < 16 * maxTreeCoordinate;
}

/// x, y and z, and then 0.
inline Float4 lanesOf(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// A box in cells, with x, y and z in the first three lanes.
struct CellBox {
    Float4 low;
    Float4 high;

    /// With a cell to spare for dropping the fractions, and clamped to just beyond a tree's bounds.
    CellBox paddedWithin(const BoundsTree::EntryGrid& grid) const {
        const Float4 reach(grid.reach);
        const auto clamped = [&](Float4 cells) { return laneMin(laneMax(cells, Float4(0) - reach), reach); };
        return {clamped(low - Float4(1)), clamped(high + Float4(1))};
    }
};

/// The node at which a padded query starts: the entry node of a tile that holds all of it, or else the root.
inline std::uint32_t firstNodeOf(const BoundsTree::EntryGrid& grid, const CellBox& box) {
    const Float4 reach(grid.reach);
    const Float4 tile = ((box.low + reach) * Float4(grid.tilesPerCell)).truncated();
    const Float4 end = (box.high + reach - Float4(grid.overlap)) * Float4(grid.tilesPerCell);
    std::array<float, 4> steps;
    (tile * Float4(grid.strides)).store(steps.data());
    const auto index = static_cast<std::uint32_t>(steps[0] + steps[1] + steps[2]);
    return atMost(end, tile + Float4(1)) == 15 ? grid.firstNode + index : 0;
}

/// The padded bounds of a whole query, in whole cells. It rules out most of a node's boxes in a few instructions.
class GridRegion {
public:
    explicit GridRegion(const CellBox& box)
        : lowX_(Short8::broadcastOf<0>(box.low)), lowY_(Short8::broadcastOf<1>(box.low)),
          lowZ_(Short8::broadcastOf<2>(box.low)), highX_(Short8::broadcastOf<0>(box.high)),
          highY_(Short8::broadcastOf<1>(box.high)), highZ_(Short8::broadcastOf<2>(box.high)) {}

    /// A bit for each of the node's boxes that overlaps it.
    unsigned overlapMask(const BoundsTree::Node& node) const {
        const auto side = [&node](std::size_t index) { return Short8(node.planes[index]); };
        return ((above(side(0), highX_) | above(lowX_, side(3))) | (above(side(1), highY_) | above(lowY_, side(4))) |
                (above(side(2), highZ_) | above(lowZ_, side(5))))
            .nonNegativeMask();
    }

private:
    Short8 lowX_;
    Short8 lowY_;
    Short8 lowZ_;
    Short8 highX_;
    Short8 highY_;
    Short8 highZ_;
};

/// `box` with a margin for the rounding of floats, in sums of its own size, `move` and a node's planes.
inline CellBox withFloatMargin(const CellBox& box, Float4 move) {
    const Float4 one(1);
    const Float4 size = withSign(box.low, one) + withSign(box.high, one) + withSign(move, one);
    const Float4 margin = (size + Float4(gridHalfExtent)) * Float4(floatTolerance);
    return {box.low - margin, box.high + margin};
}

/// Ranks boxes by the fraction of a move at which a moving box hits them. Lengths are in cells.
class SweepMetric {
public:
    SweepMetric(const CellBox& start, Float4 move)
        : SweepMetric(start, withSign(Float4(1e30F), move), Float4(1) / (move + withSign(Float4(1e-15F), move))) {}

    float limitOf(double fraction) const { return static_cast<float>(fraction * (1 + floatTolerance)); }

    /// Ranks one half of a node, and returns a bit for each box within the limit.
    unsigned operator()(const BoundsTree::Node& node, std::size_t half, float limit, float* ranks) const {
        const auto [enterX, leaveX] = slabOf<0>(node, half);
        const auto [enterY, leaveY] = slabOf<1>(node, half);
        const auto [enterZ, leaveZ] = slabOf<2>(node, half);
        const Float4 enter = laneMax(laneMax(enterX, enterY), laneMax(enterZ, Float4(0)));
        enter.store(ranks);
        return atMost(enter, laneMin(laneMin(leaveX, leaveY), laneMin(leaveZ, Float4(limit))));
    }

private:
    /// Clamping a point far along the move to the box picks its leading side without a branch.
    SweepMetric(const CellBox& start, Float4 farAhead, Float4 perCell)
        : front_(laneMin(laneMax(farAhead, start.low), start.high)),
          back_(laneMin(laneMax(Float4(0) - farAhead, start.low), start.high)), perCell_(perCell),
          backwards_(atMost(farAhead, Float4(0))) {}

    /// The fractions at which it enters and leaves the boxes along one axis.
    template <int axis>
    std::pair<Float4, Float4> slabOf(const BoundsTree::Node& node, std::size_t half) const {
        const std::size_t flip = 3 * (backwards_ >> axis & 1U);
        const Float4 perCell = perCell_.broadcast<axis>();
        return {(Float4(node.planes[axis + flip], half) - front_.broadcast<axis>()) * perCell,
                (Float4(node.planes[axis + 3 - flip], half) - back_.broadcast<axis>()) * perCell};
    }

    Float4 front_;
    Float4 back_;
    Float4 perCell_;
    unsigned backwards_; ///< A bit for each axis.
};

/// Ranks boxes by the square of their distance in cells from a box.
class DistanceMetric {
public:
    DistanceMetric(const CellBox& box, double scale) : box_(box), scale_(scale) {}

    float limitOf(double maxDistance) const {
        const double squared = maxDistance * maxDistance * scale_ * scale_ * (1 + 2 * floatTolerance);
        return squared < 1e38 ? static_cast<float>(squared) : std::numeric_limits<float>::infinity();
    }

    unsigned operator()(const BoundsTree::Node& node, std::size_t half, float limit, float* ranks) const {
        const Float4 squared = squaredAlong<0>(node, half) + squaredAlong<1>(node, half) + squaredAlong<2>(node, half);
        squared.store(ranks);
        return atMost(squared, Float4(limit));
    }

private:
    template <int axis>
    Float4 squaredAlong(const BoundsTree::Node& node, std::size_t half) const {
        const Float4 over = Float4(node.planes[axis], half) - box_.high.broadcast<axis>();
        const Float4 under = box_.low.broadcast<axis>() - Float4(node.planes[axis + 3], half);
        const Float4 distance = laneMax(laneMax(over, under), Float4(0));
        return distance * distance;
    }

    CellBox box_;
    double scale_;
};

} // namespace tiltyard::inline geometry
