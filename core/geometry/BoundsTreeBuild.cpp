#include "core/geometry/BoundsNode.h"

#include <algorithm>

namespace tiltyard {
namespace {

struct FloatBox {
    glm::vec3 low{std::numeric_limits<float>::infinity()};
    glm::vec3 high{-std::numeric_limits<float>::infinity()};

    void include(const FloatBox& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }

    float halfArea() const {
        const glm::vec3 size = high - low;
        return size.x * size.y + size.y * size.z + size.z * size.x;
    }
};

struct TreeItem {
    FloatBox box;
    std::uint32_t index = 0;

    float middle(int axis) const { return box.low[axis] + box.high[axis]; }
};

struct Branch {
    std::span<TreeItem> items;
    FloatBox box;
};

Branch branchOf(std::span<TreeItem> items) {
    Branch branch{items, {}};
    for (const TreeItem& item : items) {
        branch.box.include(item.box);
    }
    return branch;
}

/// Orders the items about the plane that leaves the least area times count, and returns how many lie before it.
std::size_t splitByArea(std::span<TreeItem> items, int axis, float low, float high) {
    constexpr std::size_t binCount = 16;
    const float scale = (binCount - 0.01F) / (high - low);
    const auto binOf = [&](const TreeItem& item) {
        return static_cast<std::size_t>(static_cast<int>((item.middle(axis) - low) * scale));
    };
    std::array<FloatBox, binCount> boxes;
    std::array<float, binCount> counts{};
    for (const TreeItem& item : items) {
        boxes[binOf(item)].include(item.box);
        ++counts[binOf(item)];
    }
    std::array<float, binCount> costs{};
    FloatBox before;
    FloatBox after;
    float countBefore = 0;
    float countAfter = 0;
    for (std::size_t i = 1; i < binCount; ++i) {
        before.include(boxes[i - 1]);
        countBefore += counts[i - 1];
        costs[i] += before.halfArea() * countBefore;
        after.include(boxes[binCount - i]);
        countAfter += counts[binCount - i];
        costs[binCount - i] += after.halfArea() * countAfter;
    }
    const auto best = static_cast<std::size_t>(std::min_element(costs.begin() + 1, costs.end()) - costs.begin());
    const auto end =
        std::partition(items.begin(), items.end(), [&](const TreeItem& item) { return binOf(item) < best; });
    return static_cast<std::size_t>(end - items.begin());
}

std::size_t splitItems(std::span<TreeItem> items, int depth) {
    FloatBox middles;
    for (const TreeItem& item : items) {
        const glm::vec3 middle = item.box.low + item.box.high;
        middles.include({middle, middle});
    }
    const glm::vec3 spread = middles.high - middles.low;
    const int axis = spread.x >= spread.y && spread.x >= spread.z ? 0 : spread.y >= spread.z ? 1 : 2;
    if (items.size() > 16 && depth < BoundsTree::Node::deepestFreeSplit && spread[axis] > 1e-9F) {
        return splitByArea(items, axis, middles.low[axis], middles.high[axis]);
    }
    // Whole fours, so that the lowest nodes are full.
    const std::size_t half = items.size() > 4 ? (items.size() + 7) / 8 * 4 : items.size() / 2;
    std::nth_element(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(half), items.end(),
                     [axis](const TreeItem& a, const TreeItem& b) { return a.middle(axis) < b.middle(axis); });
    return half;
}

std::uint32_t addNode(std::vector<BoundsTree::Node>& nodes, const Branch& whole, int depth) {
    std::array<Branch, 4> branches{whole};
    std::size_t count = 1;
    if (whole.items.size() <= 4) {
        for (count = 0; count < whole.items.size(); ++count) {
            branches[count] = branchOf(whole.items.subspan(count, 1));
        }
    }
    for (; count < 4; ++count) {
        Branch* widest = nullptr;
        for (Branch& branch : std::span(branches).first(count)) {
            if (branch.items.size() > 4 && (!widest || branch.box.halfArea() > widest->box.halfArea())) {
                widest = &branch;
            }
        }
        if (!widest) {
            break;
        }
        const std::size_t first = splitItems(widest->items, depth);
        branches[count] = branchOf(widest->items.subspan(first));
        *widest = branchOf(widest->items.first(first));
    }
    const auto index = static_cast<std::uint32_t>(nodes.size());
    nodes.emplace_back();
    for (std::size_t i = 0; i < 4; ++i) {
        const Branch& branch = branches[i];
        const std::uint32_t child = branch.items.empty()       ? 0
                                    : branch.items.size() == 1 ? branch.items[0].index | BoundsTree::Node::leaf
                                                               : addNode(nodes, branch, depth + 1);
        nodes[index].children[i] = child;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            nodes[index].sides[axis][i] = branch.box.low[static_cast<int>(axis)];
            nodes[index].sides[axis + 3][i] = branch.box.high[static_cast<int>(axis)];
        }
    }
    return index;
}

} // namespace

BoundsTree::BoundsTree(std::span<const Bounds> boxes) {
    const Bounds space = Bounds::around(Vec3(0), Vec3(farthestBox));
    std::vector<TreeItem> items;
    items.reserve(boxes.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty() && space.contains(boxes[i].low) && space.contains(boxes[i].high)) {
            bounds_.include(boxes[i]);
            items.push_back({{}, i});
        }
    }
    if (items.empty()) {
        return;
    }
    origin_ = bounds_.centre();
    for (TreeItem& item : items) {
        const Vec3 low = boxes[item.index].low - origin_;
        const Vec3 high = boxes[item.index].high - origin_;
        item.box = {glm::vec3(low - glm::abs(low) * floatSlack), glm::vec3(high + glm::abs(high) * floatSlack)};
    }
    auto nodes = std::make_shared<std::vector<Node>>();
    nodes->reserve(items.size() * 2 / 5 + 1);
    addNode(*nodes, branchOf(items), 0);
    root_ = nodes->data();
    nodes_ = std::move(nodes);
}

std::size_t BoundsTree::bytes() const {
    return nodes_ ? nodes_->size() * sizeof(Node) : 0;
}

} // namespace tiltyard
