#include "core/geometry/BoundsTreeTraversal.h"

namespace tiltyard::inline geometry {

void BoundsTree::queryOverlaps(const Bounds& region, Callback<void> visit) const {
    if (!root_ || !region.overlaps(bounds_)) {
        return;
    }
    // The fractions are dropped in doubles, so that which near misses are reported does not depend on a float's
    // rounding.
    const auto wholeCellsOf = [this](const Vec3& point) {
        const Vec3 cells = (point - origin_) * cellsPerMetre_;
        const auto whole = [](double value) {
            return static_cast<float>(static_cast<int>(std::min(std::max(value, -32500.0), 32500.0)));
        };
        return Float4(whole(cells.x), whole(cells.y), whole(cells.z));
    };
    const CellBox box = CellBox{wholeCellsOf(region.low), wholeCellsOf(region.high)}.paddedWithin(entries_);
    const GridRegion cells(box);
    std::array<std::uint32_t, Node::stackSize> stack;
    stack[0] = firstNodeOf(entries_, box);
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
