#pragma once

#include "core/geometry/BoundsNode.h"

#include <algorithm>
#include <bit>
#include <cmath>

// The traversals of a `BoundsTree`, for the sources that need them inlined into their own loops.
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

/// The bounds of a whole query, in whole cells. It rules out most of a node's boxes in a few instructions.
class GridRegion {
public:
    explicit GridRegion(const Bounds& cells)
        : lowX_(roundedDown(cells.low.x)), lowY_(roundedDown(cells.low.y)), lowZ_(roundedDown(cells.low.z)),
          highX_(roundedUp(cells.high.x)), highY_(roundedUp(cells.high.y)), highZ_(roundedUp(cells.high.z)) {}

    /// A bit for each of the node's boxes that overlaps it.
    unsigned overlapMask(const BoundsTree::Node& node) const {
        const auto side = [&node](std::size_t index) { return Short8(node.planes[index]); };
        return ((above(side(0), highX_) | above(lowX_, side(3))) | (above(side(1), highY_) | above(lowY_, side(4))) |
                (above(side(2), highZ_) | above(lowZ_, side(5))))
            .nonNegativeMask();
    }

private:
    static int wholeCells(double cells) { return static_cast<int>(std::min(std::max(cells, -32500.0), 32500.0)); }
    static std::int16_t roundedDown(double cells) { return static_cast<std::int16_t>(wholeCells(cells) - 1); }
    static std::int16_t roundedUp(double cells) { return static_cast<std::int16_t>(wholeCells(cells) + 1); }

    Short8 lowX_;
    Short8 lowY_;
    Short8 lowZ_;
    Short8 highX_;
    Short8 highY_;
    Short8 highZ_;
};

/// Ranks boxes by the fraction of a move at which a moving box hits them. Lengths are in cells.
class SweepMetric {
public:
    SweepMetric(const Bounds& start, const Vec3& move)
        : x_(0, start.low.x, start.high.x, move.x), y_(1, start.low.y, start.high.y, move.y),
          z_(2, start.low.z, start.high.z, move.z) {}

    float limitOf(double fraction) const { return static_cast<float>(fraction * (1 + floatTolerance)); }

    /// Ranks one half of a node, and returns a bit for each box within the limit.
    unsigned operator()(const BoundsTree::Node& node, std::size_t half, float limit, float* ranks) const {
        const Float4 enter =
            laneMax(laneMax(x_.enter(node, half), y_.enter(node, half)), laneMax(z_.enter(node, half), Float4(0)));
        const Float4 leave =
            laneMin(laneMin(x_.leave(node, half), y_.leave(node, half)), laneMin(z_.leave(node, half), Float4(limit)));
        enter.store(ranks);
        return atMost(enter, leave);
    }

private:
    class Slab {
    public:
        Slab(std::size_t axis, double low, double high, double move) {
            // Indexing by `backwards` keeps a branch that cannot be predicted out of every query.
            const auto backwards = static_cast<std::size_t>(std::signbit(move));
            const double margin = (std::abs(low) + std::abs(high) + std::abs(move) + gridHalfExtent) * floatTolerance;
            const std::array<double, 2> ends{high + margin, low - margin};
            nearSide_ = axis + 3 * backwards;
            farSide_ = axis + 3 - 3 * backwards;
            front_ = Float4(static_cast<float>(ends[backwards]));
            back_ = Float4(static_cast<float>(ends[1 - backwards]));
            perCell_ = Float4(1 / static_cast<float>(move + std::copysign(1e-15, move)));
        }

        Float4 enter(const BoundsTree::Node& node, std::size_t half) const {
            return (Float4(node.planes[nearSide_], half) - front_) * perCell_;
        }
        Float4 leave(const BoundsTree::Node& node, std::size_t half) const {
            return (Float4(node.planes[farSide_], half) - back_) * perCell_;
        }

    private:
        std::size_t nearSide_ = 0;
        std::size_t farSide_ = 0;
        Float4 front_{0};
        Float4 back_{0};
        Float4 perCell_{0};
    };

    Slab x_;
    Slab y_;
    Slab z_;
};

/// Ranks boxes by the square of their distance in cells from a box.
class DistanceMetric {
public:
    DistanceMetric(const Bounds& cells, double scale)
        : low_(cells.low - (branchlessAbs(cells.low) + gridHalfExtent) * floatTolerance),
          high_(cells.high + (branchlessAbs(cells.high) + gridHalfExtent) * floatTolerance), scale_(scale) {}

    float limitOf(double maxDistance) const {
        const double squared = maxDistance * maxDistance * scale_ * scale_ * (1 + 2 * floatTolerance);
        return squared < 1e38 ? static_cast<float>(squared) : std::numeric_limits<float>::infinity();
    }

    unsigned operator()(const BoundsTree::Node& node, std::size_t half, float limit, float* ranks) const {
        const auto squaredDistance = [&](std::size_t axis, float low, float high) {
            const Float4 over = Float4(node.planes[axis], half) - Float4(high);
            const Float4 under = Float4(low) - Float4(node.planes[axis + 3], half);
            const Float4 distance = laneMax(laneMax(over, under), Float4(0));
            return distance * distance;
        };
        const Float4 squared = squaredDistance(0, low_.x, high_.x) + squaredDistance(1, low_.y, high_.y) +
                               squaredDistance(2, low_.z, high_.z);
        squared.store(ranks);
        return atMost(squared, Float4(limit));
    }

private:
    glm::vec3 low_;
    glm::vec3 high_;
    double scale_;
};

/// A visitor with its own data for each node. `expect` announces an upcoming node, so that the visitor can prefetch
/// that data along with it. Each box is passed with its slot: node index * 8 + child index.
template <class Visitor>
concept PrefetchingVisitor = requires(const Visitor& visit, std::uint32_t index) { visit.expect(index); };

template <class Visitor>
inline void prefetchChild(const BoundsTree::Node* nodes, std::uint32_t child, const Visitor& visit) {
    if (child & BoundsTree::Node::leafParentBit) {
        const std::uint32_t index = child & BoundsTree::Node::indexMask;
        prefetch(nodes[index]);
        if constexpr (PrefetchingVisitor<Visitor>) {
            visit.expect(index);
        }
    }
}

/// Descends while the region overlaps just one child node, as a short query does for most levels. Returns nothing if it
/// overlaps no box at all, which saves such a query the work of ranking.
template <class Visitor>
std::optional<std::uint32_t> findFirstBranch(const BoundsTree::Node* nodes, const GridRegion& region,
                                             const Visitor& visit) {
    for (std::uint32_t current = 0;;) {
        const unsigned hitMask = region.overlapMask(nodes[current]);
        if (hitMask == 0) {
            return std::nullopt;
        }
        const std::uint32_t child = nodes[current].children[static_cast<std::size_t>(std::countr_zero(hitMask))];
        prefetchChild(nodes, child, visit);
        if (((hitMask & (hitMask - 1)) | (child & BoundsTree::Node::leafBit)) != 0) {
            return current;
        }
        current = child & BoundsTree::Node::indexMask;
    }
}

/// Visits the leaves in `region` whose rank is within a limit that `visit` may lower, the lowest rank first.
template <class Metric, class Visitor>
void traverseOrdered(const BoundsTree::Node* nodes, std::uint32_t current, const GridRegion& region,
                     const Metric& metric, double firstLimit, const Visitor& visit) {
    using Node = BoundsTree::Node;
    struct StackEntry {
        std::uint32_t slot;
        float rank;
    };
    std::array<StackEntry, Node::stackSize> stack;
    std::size_t size = 0;
    float limit = metric.limitOf(firstLimit);
    std::uint32_t slot = 0;
    for (;;) {
        if (current & Node::leafBit) {
            double newLimit = 0;
            if constexpr (PrefetchingVisitor<Visitor>) {
                newLimit = visit(current ^ Node::leafBit, slot);
            } else {
                newLimit = visit(current ^ Node::leafBit);
            }
            if (newLimit < 0) {
                return;
            }
            limit = metric.limitOf(newLimit);
        } else if (unsigned hitMask = region.overlapMask(nodes[current &= Node::indexMask])) {
            const Node& node = nodes[current];
            const std::uint32_t firstSlot = current * 8;
            current = node.children[static_cast<std::size_t>(std::countr_zero(hitMask))];
            prefetchChild(nodes, current, visit);
            if (((hitMask & (hitMask - 1)) | (current & Node::leafBit)) == 0) {
                continue;
            }
            std::array<float, 8> ranks;
            if ((hitMask &= metric(node, 0, limit, &ranks[0]) | metric(node, 1, limit, &ranks[4]) << 4U) != 0) {
                auto lane = static_cast<std::uint32_t>(std::countr_zero(hitMask));
                for (hitMask &= hitMask - 1; hitMask; hitMask &= hitMask - 1) {
                    const auto other = static_cast<std::uint32_t>(std::countr_zero(hitMask));
                    prefetchChild(nodes, node.children[other], visit);
                    const std::uint32_t later =
                        other ^ ((lane ^ other) * static_cast<std::uint32_t>(ranks[other] < ranks[lane]));
                    lane ^= other ^ later;
                    stack[size++] = {firstSlot + later, ranks[later]};
                }
                current = node.children[lane];
                slot = firstSlot + lane;
                continue;
            }
        }
        do {
            if (size == 0) {
                return;
            }
        } while (stack[--size].rank > limit);
        slot = stack[size].slot;
        current = nodes[slot / 8].children[slot % 8];
    }
}

/// Whether the tree holds only one box, as that of a level which is one model does.
inline bool isSingleLeaf(const BoundsTree::Node& root) {
    return root.children[1] == 0;
}

template <class Visitor>
void BoundsTree::traverseSweep(const Bounds& start, const Vec3& move, const Visitor& visit) const {
    if (!root_ || !fitsGrid(start, move)) {
        return;
    }
    if constexpr (!PrefetchingVisitor<Visitor>) {
        if (isSingleLeaf(*root_)) {
            visit(root_->children[0] ^ Node::leafBit);
            return;
        }
    }
    const Bounds cells{(start.low - origin_) * cellsPerMetre_, (start.high - origin_) * cellsPerMetre_};
    const Vec3 span = move * cellsPerMetre_;
    const Vec3 forwards = (span + branchlessAbs(span)) * 0.5;
    const GridRegion queryRegion({cells.low + (span - forwards), cells.high + forwards});
    if (const auto branch = findFirstBranch(root_, queryRegion, visit)) {
        traverseOrdered(root_, *branch, queryRegion, SweepMetric(cells, span), 1, visit);
    }
}

template <class Visitor>
void BoundsTree::traverseNearest(const Bounds& region, double maxDistance, const Visitor& visit) const {
    if (root_ && fitsGrid(region, Vec3(0)) && maxDistance >= 0) {
        const Bounds cells{(region.low - origin_) * cellsPerMetre_, (region.high - origin_) * cellsPerMetre_};
        const GridRegion queryRegion(cells.grown(maxDistance * cellsPerMetre_));
        if (const auto branch = findFirstBranch(root_, queryRegion, visit)) {
            traverseOrdered(root_, *branch, queryRegion, DistanceMetric(cells, cellsPerMetre_), maxDistance, visit);
        }
    }
}

} // namespace tiltyard::inline geometry
