#include "core/geometry/BoundsWalk.h"

namespace tiltyard {

void BoundsTree::overlapping(const Bounds& region, Visit<void> visit) const {
    if (!root_ || !region.overlaps(bounds_)) {
        return;
    }
    const GridRegion cells({(region.low - origin_) * cellsPerMetre_, (region.high - origin_) * cellsPerMetre_});
    std::array<std::uint32_t, Node::stackSize> stack;
    stack[0] = 0;
    for (std::size_t size = 1; size > 0;) {
        const Node& node = root_[stack[--size]];
        for (unsigned met = cells.meets(node); met; met &= met - 1) {
            const std::uint32_t child = node.children[static_cast<std::size_t>(std::countr_zero(met))];
            if (child & Node::leaf) {
                visit(child ^ Node::leaf);
            } else {
                stack[size++] = child & Node::indexBits;
            }
        }
    }
}

void BoundsTree::along(const Bounds& start, const Vec3& move, Visit<double> visit) const {
    walkAlong(start, move, visit);
}

void BoundsTree::near(const Bounds& region, double reach, Visit<double> visit) const {
    walkNear(region, reach, visit);
}

} // namespace tiltyard
