#pragma once

#include "core/geometry/BoundsTreeQuery.h"

#include <algorithm>
#include <bit>

// The traversals of a `BoundsTree`, for the sources that need them inlined into their own loops.
namespace tiltyard::inline geometry {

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

/// Returns the limit that is still of interest.
template <class Visitor>
double visitLeaf(const Visitor& visit, std::uint32_t child, std::uint32_t slot) {
    if constexpr (PrefetchingVisitor<Visitor>) {
        return visit(child ^ BoundsTree::Node::leafBit, slot);
    } else {
        return visit(child ^ BoundsTree::Node::leafBit);
    }
}

/// A child of a node, as node index * 8 + child index.
struct RankedSlot {
    std::uint32_t slot;
    float rank;
};

/// Lists the few leaves of a small query breadth first, so that the waits for memory overlap, and only then visits
/// them. Returns false, having visited none, if there are too many.
template <class Metric, class Visitor>
bool traverseFew(const BoundsTree::Node* nodes, std::uint32_t first, const GridRegion& region, const Metric& metric,
                 double firstLimit, const Visitor& visit) {
    using Node = BoundsTree::Node;
    constexpr std::size_t few = 24;
    std::array<std::uint32_t, few + 8> branches;
    std::array<std::uint32_t, few + 8> leafParents;
    std::array<RankedSlot, few + 8> leaves;
    std::size_t leafParentCount = 0;
    std::size_t leafCount = 0;
    float limit = metric.limitOf(firstLimit);
    branches[0] = first;
    for (std::size_t next = 0, size = 1; next < size; ++next) {
        if (size > few || leafParentCount > few || leafCount > few) {
            return false;
        }
        const std::uint32_t index = branches[next];
        const Node& node = nodes[index];
        for (unsigned hitMask = region.overlapMask(node); hitMask; hitMask &= hitMask - 1) {
            const auto lane = static_cast<std::uint32_t>(std::countr_zero(hitMask));
            const std::uint32_t child = node.children[lane];
            if (child & Node::leafBit) {
                leaves[leafCount++] = {index * 8 + lane, 0};
                continue;
            }
            // Written to both lists and kept in one, since a branch here cannot be predicted.
            const bool isLeafParent = (child & Node::leafParentBit) != 0;
            branches[size] = leafParents[leafParentCount] = child & Node::indexMask;
            leafParentCount += static_cast<std::size_t>(isLeafParent);
            size += static_cast<std::size_t>(!isLeafParent);
            prefetch(nodes[child & Node::indexMask]);
            if constexpr (PrefetchingVisitor<Visitor>) {
                visit.expect((child & Node::indexMask) * static_cast<std::uint32_t>(isLeafParent));
            }
        }
    }
    for (const std::uint32_t index : std::span(leafParents).first(leafParentCount)) {
        if (leafCount > few) {
            return false;
        }
        std::array<float, 8> ranks;
        const Node& node = nodes[index];
        unsigned hitMask =
            region.overlapMask(node) & (metric(node, 0, limit, &ranks[0]) | metric(node, 1, limit, &ranks[4]) << 4U);
        for (; hitMask; hitMask &= hitMask - 1) {
            const auto lane = static_cast<std::uint32_t>(std::countr_zero(hitMask));
            leaves[leafCount++] = {index * 8 + lane, ranks[lane]};
        }
    }
    for (const auto [slot, rank] : std::span(leaves).first(leafCount)) {
        if (rank <= limit) {
            const double newLimit = visitLeaf(visit, nodes[slot / 8].children[slot % 8], slot);
            if (newLimit < 0) {
                break;
            }
            limit = metric.limitOf(newLimit);
        }
    }
    return true;
}

/// Visits the leaves in `padded` whose rank is within a limit that `visit` may lower, the lowest rank first.
/// It is kept out of line, so that a small query does not pay for its stack and registers.
template <class Metric, class Visitor>
[[gnu::noinline]] void traverseOrdered(const BoundsTree::Node* nodes, std::uint32_t current, CellBox padded,
                                       Metric metric, double firstLimit, const Visitor& visit) {
    using Node = BoundsTree::Node;
    const GridRegion region(padded);
    std::array<RankedSlot, Node::stackSize> stack;
    std::size_t size = 0;
    float limit = metric.limitOf(firstLimit);
    std::uint32_t slot = 0;
    for (;;) {
        if (current & Node::leafBit) {
            const double newLimit = visitLeaf(visit, current, slot);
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

/// Visits the leaves in `box` whose rank is within a limit that `visit` may lower.
template <class Metric, class Visitor>
void traverseBox(const BoundsTree::Node* nodes, const BoundsTree::EntryGrid& entries, const CellBox& box,
                 const Metric& metric, double firstLimit, const Visitor& visit) {
    const Float4 reach(entries.reach);
    if ((atMost(box.low, reach) & atMost(Float4(0) - reach, box.high) & 7U) != 7) {
        return;
    }
    const CellBox padded = box.paddedWithin(entries);
    const GridRegion region(padded);
    const std::uint32_t first = firstNodeOf(entries, padded);
    if (first == 0 || !traverseFew(nodes, first, region, metric, firstLimit, visit)) {
        traverseOrdered(nodes, first, padded, metric, firstLimit, visit);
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
    const Float4 span = lanesOf(move * cellsPerMetre_);
    const CellBox box = withFloatMargin(
        {lanesOf((start.low - origin_) * cellsPerMetre_), lanesOf((start.high - origin_) * cellsPerMetre_)}, span);
    const CellBox swept{box.low + laneMin(span, Float4(0)), box.high + laneMax(span, Float4(0))};
    traverseBox(root_, entries_, swept, SweepMetric(box, span), 1, visit);
}

template <class Visitor>
void BoundsTree::traverseNearest(const Bounds& region, double maxDistance, const Visitor& visit) const {
    if (root_ && fitsGrid(region, Vec3(0)) && maxDistance >= 0) {
        const CellBox box = withFloatMargin(
            {lanesOf((region.low - origin_) * cellsPerMetre_), lanesOf((region.high - origin_) * cellsPerMetre_)},
            Float4(0));
        const Float4 reach(static_cast<float>(std::min(maxDistance * cellsPerMetre_ * (1 + floatTolerance), 1e30)));
        traverseBox(root_, entries_, {box.low - reach, box.high + reach}, DistanceMetric(box, cellsPerMetre_),
                    maxDistance, visit);
    }
}

} // namespace tiltyard::inline geometry
