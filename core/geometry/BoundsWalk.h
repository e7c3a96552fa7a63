#pragma once

#include "core/geometry/BoundsNode.h"

#include <algorithm>
#include <bit>
#include <cmath>

// The walks of a `BoundsTree`, for the sources that need them inlined into their own loops.
namespace tiltyard {

/// How far to widen a number that becomes a float, as a share of it: a few times a float's precision.
inline constexpr double floatSlack = 5e-7;

/// As `glm::abs`, which branches on each sign.
inline Vec3 magnitudes(const Vec3& v) {
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

/// Whether a query's numbers are small enough to be floats in any tree's grid. Not if one is not a number.
inline bool isWalkable(const Bounds& box, const Vec3& move) {
    const Vec3 size = magnitudes(box.low) + magnitudes(box.high) + magnitudes(move);
    return size.x + size.y + size.z < 16 * farthestBox;
}

/// All that a query can reach, in whole cells. It rules out most of a node's boxes in a few instructions.
class GridRegion {
public:
    explicit GridRegion(const Bounds& cells)
        : lowX_(roundedDown(cells.low.x)), lowY_(roundedDown(cells.low.y)), lowZ_(roundedDown(cells.low.z)),
          highX_(roundedUp(cells.high.x)), highY_(roundedUp(cells.high.y)), highZ_(roundedUp(cells.high.z)) {}

    /// A bit for each of the node's boxes that overlaps it.
    unsigned meets(const BoundsTree::Node& node) const {
        const auto side = [&node](std::size_t index) { return ShortLanes(node.sides[index]); };
        return ((above(side(0), highX_) | above(lowX_, side(3))) | (above(side(1), highY_) | above(lowY_, side(4))) |
                (above(side(2), highZ_) | above(lowZ_, side(5))))
            .clearLanes();
    }

private:
    static int wholeCells(double cells) { return static_cast<int>(std::min(std::max(cells, -32500.0), 32500.0)); }
    static std::int16_t roundedDown(double cells) { return static_cast<std::int16_t>(wholeCells(cells) - 1); }
    static std::int16_t roundedUp(double cells) { return static_cast<std::int16_t>(wholeCells(cells) + 1); }

    ShortLanes lowX_;
    ShortLanes lowY_;
    ShortLanes lowZ_;
    ShortLanes highX_;
    ShortLanes highY_;
    ShortLanes highZ_;
};

/// Ranks boxes by the fraction of a move at which a moving box meets them. Lengths are in cells.
class MoveRank {
public:
    MoveRank(const Bounds& start, const Vec3& move)
        : x_(0, start.low.x, start.high.x, move.x), y_(1, start.low.y, start.high.y, move.y),
          z_(2, start.low.z, start.high.z, move.z) {}

    float limitOf(double fraction) const { return static_cast<float>(fraction * (1 + floatSlack)); }

    /// Ranks one half of a node, and returns a bit for each box within the limit.
    unsigned operator()(const BoundsTree::Node& node, std::size_t half, float limit, float* ranks) const {
        const Lanes enter =
            greater(greater(x_.enter(node, half), y_.enter(node, half)), greater(z_.enter(node, half), Lanes(0)));
        const Lanes leave =
            lesser(lesser(x_.leave(node, half), y_.leave(node, half)), lesser(z_.leave(node, half), Lanes(limit)));
        enter.store(ranks);
        return atMost(enter, leave);
    }

private:
    class Slab {
    public:
        Slab(std::size_t axis, double low, double high, double move) {
            // Indexing by `backwards` keeps a branch that cannot be predicted out of every query.
            const auto backwards = static_cast<std::size_t>(std::signbit(move));
            const double slack = (std::abs(low) + std::abs(high) + std::abs(move) + gridReach) * floatSlack;
            const std::array<double, 2> ends{high + slack, low - slack};
            nearSide_ = axis + 3 * backwards;
            farSide_ = axis + 3 - 3 * backwards;
            front_ = Lanes(static_cast<float>(ends[backwards]));
            back_ = Lanes(static_cast<float>(ends[1 - backwards]));
            perCell_ = Lanes(1 / static_cast<float>(move + std::copysign(1e-15, move)));
        }

        Lanes enter(const BoundsTree::Node& node, std::size_t half) const {
            return (Lanes(node.sides[nearSide_], half) - front_) * perCell_;
        }
        Lanes leave(const BoundsTree::Node& node, std::size_t half) const {
            return (Lanes(node.sides[farSide_], half) - back_) * perCell_;
        }

    private:
        std::size_t nearSide_ = 0;
        std::size_t farSide_ = 0;
        Lanes front_{0};
        Lanes back_{0};
        Lanes perCell_{0};
    };

    Slab x_;
    Slab y_;
    Slab z_;
};

/// Ranks boxes by the square of their distance in cells from a box.
class DistanceRank {
public:
    DistanceRank(const Bounds& cells, double scale)
        : low_(cells.low - (magnitudes(cells.low) + gridReach) * floatSlack),
          high_(cells.high + (magnitudes(cells.high) + gridReach) * floatSlack), scale_(scale) {}

    float limitOf(double reach) const {
        const double squared = reach * reach * scale_ * scale_ * (1 + 2 * floatSlack);
        return squared < 1e38 ? static_cast<float>(squared) : std::numeric_limits<float>::infinity();
    }

    unsigned operator()(const BoundsTree::Node& node, std::size_t half, float limit, float* ranks) const {
        const auto squaredGap = [&](std::size_t axis, float low, float high) {
            const Lanes over = Lanes(node.sides[axis], half) - Lanes(high);
            const Lanes under = Lanes(low) - Lanes(node.sides[axis + 3], half);
            const Lanes gap = greater(greater(over, under), Lanes(0));
            return gap * gap;
        };
        const Lanes squared =
            squaredGap(0, low_.x, high_.x) + squaredGap(1, low_.y, high_.y) + squaredGap(2, low_.z, high_.z);
        squared.store(ranks);
        return atMost(squared, Lanes(limit));
    }

private:
    glm::vec3 low_;
    glm::vec3 high_;
    double scale_;
};

/// A visitor that keeps data of its own for each node. It is told which nodes are next, so that it can fetch that data
/// while the node itself is on its way from memory, and it is given each box by its node and place there.
template <class Visitor>
concept VisitsByNode = requires(const Visitor& visit, std::uint32_t index) { visit.expect(index); };

template <class Visitor>
inline void announce(const BoundsTree::Node* nodes, std::uint32_t child, const Visitor& visit) {
    if (child & BoundsTree::Node::lowest) {
        const std::uint32_t index = child & BoundsTree::Node::indexBits;
        prefetch(nodes[index]);
        if constexpr (VisitsByNode<Visitor>) {
            visit.expect(index);
        }
    }
}

/// Goes down for as long as the region meets just one node, as a short query does for most of the way.
/// Nothing if it comes to meet no box at all, which spares such a query the work of ranking.
template <class Visitor>
std::optional<std::uint32_t> firstFork(const BoundsTree::Node* nodes, const GridRegion& region, const Visitor& visit) {
    for (std::uint32_t current = 0;;) {
        const unsigned met = region.meets(nodes[current]);
        if (met == 0) {
            return std::nullopt;
        }
        const std::uint32_t child = nodes[current].children[static_cast<std::size_t>(std::countr_zero(met))];
        announce(nodes, child, visit);
        if (((met & (met - 1)) | (child & BoundsTree::Node::leaf)) != 0) {
            return current;
        }
        current = child & BoundsTree::Node::indexBits;
    }
}

/// Visits the leaves in `region` whose rank is within a limit that `visit` may lower, the lowest rank first.
template <class Rank, class Visitor>
void walkByRank(const BoundsTree::Node* nodes, std::uint32_t current, const GridRegion& region, const Rank& rank,
                double firstLimit, const Visitor& visit) {
    using Node = BoundsTree::Node;
    struct Waiting {
        std::uint32_t slot;
        float rank;
    };
    std::array<Waiting, Node::stackSize> stack;
    std::size_t size = 0;
    float limit = rank.limitOf(firstLimit);
    std::uint32_t slot = 0;
    for (;;) {
        if (current & Node::leaf) {
            double wanted = 0;
            if constexpr (VisitsByNode<Visitor>) {
                wanted = visit(current ^ Node::leaf, slot);
            } else {
                wanted = visit(current ^ Node::leaf);
            }
            if (wanted < 0) {
                return;
            }
            limit = rank.limitOf(wanted);
        } else if (unsigned met = region.meets(nodes[current &= Node::indexBits])) {
            const Node& node = nodes[current];
            const std::uint32_t firstSlot = current * 8;
            current = node.children[static_cast<std::size_t>(std::countr_zero(met))];
            announce(nodes, current, visit);
            if (((met & (met - 1)) | (current & Node::leaf)) == 0) {
                continue;
            }
            std::array<float, 8> ranks;
            if ((met &= rank(node, 0, limit, &ranks[0]) | rank(node, 1, limit, &ranks[4]) << 4U) != 0) {
                auto lane = static_cast<std::uint32_t>(std::countr_zero(met));
                for (met &= met - 1; met; met &= met - 1) {
                    const auto other = static_cast<std::uint32_t>(std::countr_zero(met));
                    announce(nodes, node.children[other], visit);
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
inline bool isLoneLeaf(const BoundsTree::Node& root) {
    return root.children[1] == 0;
}

template <class Visitor>
void BoundsTree::walkAlong(const Bounds& start, const Vec3& move, const Visitor& visit) const {
    if (!root_ || !isWalkable(start, move)) {
        return;
    }
    if constexpr (!VisitsByNode<Visitor>) {
        if (isLoneLeaf(*root_)) {
            visit(root_->children[0] ^ Node::leaf);
            return;
        }
    }
    const Bounds cells{(start.low - origin_) * cellsPerMetre_, (start.high - origin_) * cellsPerMetre_};
    const Vec3 span = move * cellsPerMetre_;
    const Vec3 forwards = (span + magnitudes(span)) * 0.5;
    const GridRegion reached({cells.low + (span - forwards), cells.high + forwards});
    if (const auto fork = firstFork(root_, reached, visit)) {
        walkByRank(root_, *fork, reached, MoveRank(cells, span), 1, visit);
    }
}

template <class Visitor>
void BoundsTree::walkNear(const Bounds& region, double reach, const Visitor& visit) const {
    if (root_ && isWalkable(region, Vec3(0)) && reach >= 0) {
        const Bounds cells{(region.low - origin_) * cellsPerMetre_, (region.high - origin_) * cellsPerMetre_};
        const GridRegion reached(cells.grown(reach * cellsPerMetre_));
        if (const auto fork = firstFork(root_, reached, visit)) {
            walkByRank(root_, *fork, reached, DistanceRank(cells, cellsPerMetre_), reach, visit);
        }
    }
}

} // namespace tiltyard
