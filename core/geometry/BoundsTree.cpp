#include "core/geometry/BoundsWalk.h"

namespace tiltyard {

void BoundsTree::overlapping(const Bounds& region, Visit<void> visit) const {
    if (!region.overlaps(bounds_)) {
        return;
    }
    const WalkBox box({glm::max(region.low, bounds_.low), glm::min(region.high, bounds_.high)}, origin_, Vec3(0));
    if (!root_ || !box.usable) {
        return;
    }
    std::array<std::uint32_t, Node::stackSize> stack;
    stack[0] = 0;
    for (std::size_t size = 1; size > 0;) {
        const Node& node = root_[stack[--size]];
        const auto along = [&](int axis) {
            const auto side = static_cast<std::size_t>(axis);
            return atMost(Lanes(node.sides[side]), Lanes(box.high[axis])) &
                   atMost(Lanes(box.low[axis]), Lanes(node.sides[side + 3]));
        };
        for (unsigned met = along(0) & along(1) & along(2); met; met &= met - 1) {
            const std::uint32_t child = node.children[static_cast<std::size_t>(std::countr_zero(met))];
            if (child & Node::leaf) {
                visit(child ^ Node::leaf);
            } else {
                stack[size++] = child;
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
