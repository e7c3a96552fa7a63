#pragma once

#include "core/geometry/BoundsNode.h"
#include "core/geometry/Lanes.h"

#include <algorithm>
#include <bit>
#include <cmath>

// The walks of a `BoundsTree`, for the sources that need them inlined into their own loops.
namespace tiltyard {

/// A query's box as floats relative to the tree's origin, widened by all that rounding could cost.
struct WalkBox {
    glm::vec3 low;
    glm::vec3 high;
    bool usable;

    WalkBox(const Bounds& box, const Vec3& origin, const Vec3& move) {
        const Vec3 from = box.low - origin;
        const Vec3 to = box.high - origin;
        const Vec3 size = glm::abs(from) + glm::abs(to) + glm::abs(move);
        const Vec3 slack = size * floatSlack + 1e-6;
        usable = size.x + size.y + size.z < 16 * farthestBox;
        low = usable ? from - slack : Vec3(0);
        high = usable ? to + slack : Vec3(0);
    }
};

/// Ranks boxes by the fraction of a move at which a moving box meets them.
class MoveRank {
public:
    MoveRank(const WalkBox& start, const Vec3& move) : x_(start, move, 0), y_(start, move, 1), z_(start, move, 2) {}

    static float limitOf(double fraction) { return static_cast<float>(fraction * (1 + floatSlack)); }

    unsigned operator()(const BoundsTree::Node& node, float limit, std::array<float, 4>& ranks) const {
        const Lanes enter = greater(greater(x_.enter(node), y_.enter(node)), greater(z_.enter(node), Lanes(0)));
        const Lanes leave = lesser(lesser(x_.leave(node), y_.leave(node)), lesser(z_.leave(node), Lanes(limit)));
        enter.store(ranks);
        return atMost(enter, leave);
    }

private:
    struct Slab {
        std::size_t nearSide;
        std::size_t farSide;
        Lanes front;
        Lanes back;
        Lanes perMetre;

        Slab(const WalkBox& start, const Vec3& move, int axis)
            : Slab(static_cast<std::size_t>(axis), {start.high[axis], start.low[axis]}, static_cast<float>(move[axis]),
                   std::signbit(move[axis])) {}

        // Indexing by `backwards` keeps a branch that cannot be predicted out of every query.
        Slab(std::size_t axis, const std::array<float, 2>& ends, float move, std::size_t backwards)
            : nearSide(axis + 3 * backwards), farSide(axis + 3 - 3 * backwards), front(ends[backwards]),
              back(ends[1 - backwards]), perMetre(1 / std::copysign(std::max(std::abs(move), 1e-18F), move)) {}

        Lanes enter(const BoundsTree::Node& node) const { return (Lanes(node.sides[nearSide]) - front) * perMetre; }
        Lanes leave(const BoundsTree::Node& node) const { return (Lanes(node.sides[farSide]) - back) * perMetre; }
    };

    Slab x_;
    Slab y_;
    Slab z_;
};

/// Ranks boxes by the square of their distance from a box.
class DistanceRank {
public:
    explicit DistanceRank(const WalkBox& box) : box_(box) {}

    static float limitOf(double reach) {
        return static_cast<float>(std::min(reach * reach * (1 + 2 * floatSlack), 1e37));
    }

    unsigned operator()(const BoundsTree::Node& node, float limit, std::array<float, 4>& ranks) const {
        const auto squaredGap = [&](int axis) {
            const auto side = static_cast<std::size_t>(axis);
            const Lanes above = Lanes(node.sides[side]) - Lanes(box_.high[axis]);
            const Lanes below = Lanes(box_.low[axis]) - Lanes(node.sides[side + 3]);
            const Lanes gap = greater(greater(above, below), Lanes(0));
            return gap * gap;
        };
        const Lanes squared = squaredGap(0) + squaredGap(1) + squaredGap(2);
        squared.store(ranks);
        return atMost(squared, Lanes(limit));
    }

private:
    WalkBox box_;
};

/// Visits the leaves whose rank is within a limit that `visit` may lower, going down the lowest rank first.
template <class Rank, class Visitor>
void walkByRank(const BoundsTree::Node* nodes, const Rank& rank, double firstLimit, const Visitor& visit) {
    struct Waiting {
        std::uint32_t child;
        float rank;
    };
    std::array<Waiting, BoundsTree::Node::stackSize> stack;
    std::size_t size = 0;
    float limit = Rank::limitOf(firstLimit);
    std::uint32_t current = 0;
    for (;;) {
        if (current & BoundsTree::Node::leaf) {
            const double wanted = visit(current ^ BoundsTree::Node::leaf);
            if (wanted < 0) {
                return;
            }
            limit = Rank::limitOf(wanted);
        } else {
            const BoundsTree::Node& node = nodes[current];
            std::array<float, 4> ranks;
            if (unsigned met = rank(node, limit, ranks)) {
                auto lane = static_cast<std::size_t>(std::countr_zero(met));
                for (met &= met - 1; met; met &= met - 1) {
                    const auto other = static_cast<std::size_t>(std::countr_zero(met));
                    const std::size_t later = ranks[other] < ranks[lane] ? lane : other;
                    lane ^= other ^ later;
                    stack[size++] = {node.children[later], ranks[later]};
                }
                current = node.children[lane];
                continue;
            }
        }
        do {
            if (size == 0) {
                return;
            }
        } while (stack[--size].rank > limit);
        current = stack[size].child;
    }
}

template <class Visitor>
void BoundsTree::walkAlong(const Bounds& start, const Vec3& move, const Visitor& visit) const {
    if (const WalkBox box(start, origin_, move); root_ && box.usable) {
        walkByRank(root_, MoveRank(box, move), 1, visit);
    }
}

template <class Visitor>
void BoundsTree::walkNear(const Bounds& region, double reach, const Visitor& visit) const {
    if (const WalkBox box(region, origin_, Vec3(0)); root_ && box.usable) {
        walkByRank(root_, DistanceRank(box), reach, visit);
    }
}

} // namespace tiltyard
