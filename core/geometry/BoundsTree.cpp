#include "core/geometry/BoundsTreeTraversal.h"

namespace tiltyard::inline geometry {

void BoundsTree::queryOverlaps(const Bounds& region, Callback<void> visit) const {
    if (!root_ || !region.overlaps(bounds_)) {
        return;
    }
    const GridRegion cells({(region.low - origin_) * cellsPerMetre_, (region.high - origin_) * cellsPerMetre_});
    std::array<std::uint32_t, Node::stackSize> stack;
    stack[0] = 0;
    for (std::size_t size = 1; size > 0;) {
        const Node& node = root_[stack[--size]];
        for (unsigned hitMask = cells.overlapMask(node); hitMask; hitMask &= hitMask - 1) {
            const std::uint32_t child = node.children[static_cast<std::size_t>(std::countr_zero(hitMask))];
            if (child & Node::leafBit) {
                visit(child ^ Node::leafBit);
            } else {
                stack[size++] = child & Node::indexMask;
            }
        }
    }
}

void BoundsTree::querySweep(const Bounds& start, const Vec3& move, Callback<double> visit) const {
    traverseSweep(start, move, visit);
}

} // namespace tiltyard::inline geometry
