#include "core/geometry/BoundsNode.h"
#include "core/geometry/EntryNodes.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline geometry {
namespace {

constexpr std::size_t nodeWidth = 8;

/// A large branch is split by an even sample of its boxes, so that each level above them adds only one quick pass.
std::size_t sampleStride(std::size_t count) {
    constexpr std::size_t sampleSize = 256;
    return count / sampleSize | 1U;
}

/// In cells of the grid. The fourth lane is unused.
struct FloatBox {
    std::array<float, 4> low{32767, 32767, 32767, 0};
    std::array<float, 4> high{-32767, -32767, -32767, 0};

    void include(const FloatBox& other) {
        laneMin(Float4(low), Float4(other.low)).store(low.data());
        laneMax(Float4(high), Float4(other.high)).store(high.data());
    }

    float size(std::size_t axis) const { return high[axis] - low[axis]; }
    float halfArea() const { return size(0) * size(1) + size(1) * size(2) + size(2) * size(0); }
    std::size_t longestAxis() const {
        return size(0) >= size(1) && size(0) >= size(2) ? 0 : size(1) >= size(2) ? 1 : 2;
    }
};

/// Some of the boxes, by index.
struct Branch {
    std::span<std::uint32_t> items;
    FloatBox box;            ///< Of a sample of them.
    FloatBox centroidBounds; ///< Bounds of the sample's centres, times 2.
};

struct Subtree {
    std::uint32_t child = 0; ///< As its parent refers to it.
    FloatBox box;
};

class TreeBuilder {
public:
    TreeBuilder(const std::vector<FloatBox>& boxes, std::vector<BoundsTree::Node>& nodes)
        : boxes_(boxes), nodes_(nodes) {}

    Branch branchOf(std::span<std::uint32_t> items) const {
        const FloatBox none;
        Float4 low(none.low);
        Float4 high(none.high);
        Float4 lowCentroid(1e9F);
        Float4 highCentroid(-1e9F);
        for (std::size_t i = 0, stride = sampleStride(items.size()); i < items.size(); i += stride) {
            const Float4 from(boxes_[items[i]].low);
            const Float4 to(boxes_[items[i]].high);
            low = laneMin(low, from);
            high = laneMax(high, to);
            lowCentroid = laneMin(lowCentroid, from + to);
            highCentroid = laneMax(highCentroid, from + to);
        }
        Branch branch{items};
        low.store(branch.box.low.data());
        high.store(branch.box.high.data());
        lowCentroid.store(branch.centroidBounds.low.data());
        highCentroid.store(branch.centroidBounds.high.data());
        return branch;
    }

    Subtree addNode(const Branch& whole, int depth) {
        // A branch is left whole once it fills the levels below it, so that the many lowest nodes are nearly full.
        const std::size_t splitThreshold =
            whole.items.size() > nodeWidth * nodeWidth ? nodeWidth * nodeWidth : nodeWidth;
        std::array<Branch, nodeWidth> branches{whole};
        std::size_t count = 1;
        for (; count < nodeWidth; ++count) {
            Branch* widest = nullptr;
            for (Branch& branch : std::span(branches).first(count)) {
                if (branch.items.size() > splitThreshold &&
                    (!widest || branch.box.halfArea() > widest->box.halfArea())) {
                    widest = &branch;
                }
            }
            if (!widest) {
                break;
            }
            const std::size_t first = split(*widest, depth);
            branches[count] = branchOf(widest->items.subspan(first));
            *widest = branchOf(widest->items.first(first));
        }
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        nodes_.emplace_back();
        std::size_t freeSlots = nodeWidth - count;
        std::size_t slot = 0;
        FloatBox box;
        for (const Branch& branch : std::span(branches).first(count)) {
            if (branch.items.size() > freeSlots + 1) {
                const Subtree subtree = addNode(branch, depth + 1);
                setChild(index, slot++, subtree.box, subtree.child);
                box.include(subtree.box);
                continue;
            }
            freeSlots -= branch.items.size() - 1;
            for (const std::uint32_t item : branch.items) {
                setChild(index, slot++, boxes_[item], item | BoundsTree::Node::leafBit);
                box.include(boxes_[item]);
            }
        }
        while (slot < nodeWidth) {
            setChild(index, slot++, {}, 0);
        }
        return {whole.items.size() <= nodeWidth ? index | BoundsTree::Node::leafParentBit : index, box};
    }

private:
    void setChild(std::uint32_t index, std::size_t slot, const FloatBox& box, std::uint32_t child) {
        BoundsTree::Node& node = nodes_[index];
        node.children[slot] = child;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            // Shifted to one side of 0, so that dropping the fraction rounds outwards.
            node.planes[axis][slot] = static_cast<std::int16_t>(static_cast<int>(box.low[axis] + 32767.98F) - 32768);
            node.planes[axis + 3][slot] =
                static_cast<std::int16_t>(32768 - static_cast<int>(32767.98F - box.high[axis]));
        }
    }

    float centroidOf(std::uint32_t item, std::size_t axis) const {
        return boxes_[item].low[axis] + boxes_[item].high[axis];
    }

    /// Orders the branch's items into two groups, and returns the size of the first.
    std::size_t split(const Branch& branch, int depth) {
        const std::span<std::uint32_t> items = branch.items;
        const std::size_t axis = branch.centroidBounds.longestAxis();
        if (items.size() > nodeWidth * nodeWidth && depth < BoundsTree::Node::maxSahDepth &&
            branch.centroidBounds.size(axis) > 1e-9F) {
            return splitBySah(branch, axis);
        }
        sortKeys_.clear();
        for (const std::uint32_t item : items) {
            sortKeys_.push_back(static_cast<std::uint64_t>((centroidOf(item, axis) + 65536) * 64.0) << 32U | item);
        }
        const std::size_t half = (items.size() + 2 * nodeWidth - 1) / (2 * nodeWidth) * nodeWidth;
        // Only the median is taken from `nth_element`, since each standard library leaves the rest in its own order.
        selection_ = sortKeys_;
        std::nth_element(selection_.begin(), selection_.begin() + static_cast<std::ptrdiff_t>(half), selection_.end());
        std::array<std::size_t, 2> next{0, half};
        for (const std::uint64_t key : sortKeys_) {
            items[next[key < selection_[half] ? 0 : 1]++] = static_cast<std::uint32_t>(key);
        }
        return half;
    }

    /// Splits at the plane with the lowest surface area heuristic: area times count.
    std::size_t splitBySah(const Branch& branch, std::size_t axis) const {
        constexpr std::size_t binCount = 16;
        const float scale = (binCount - 0.01F) / branch.centroidBounds.size(axis);
        const float start = branch.centroidBounds.low[axis];
        const auto placeOf = [&](std::uint32_t item) { return (centroidOf(item, axis) - start) * scale; };
        std::array<FloatBox, binCount> bins;
        std::array<int, binCount> counts{};
        for (std::size_t i = 0, stride = sampleStride(branch.items.size()); i < branch.items.size(); i += stride) {
            const std::uint32_t item = branch.items[i];
            const auto bin = static_cast<std::size_t>(static_cast<int>(placeOf(item)));
            bins[bin].include(boxes_[item]);
            ++counts[bin];
        }
        std::array<float, binCount> costs{};
        FloatBox before;
        FloatBox after;
        int countBefore = 0;
        int countAfter = 0;
        for (std::size_t i = 1; i < binCount; ++i) {
            before.include(bins[i - 1]);
            countBefore += counts[i - 1];
            costs[i] += before.halfArea() * static_cast<float>(countBefore);
            after.include(bins[binCount - i]);
            countAfter += counts[binCount - i];
            costs[binCount - i] += after.halfArea() * static_cast<float>(countAfter);
        }
        const auto best = static_cast<float>(std::min_element(costs.begin() + 1, costs.end()) - costs.begin());
        // Swapping every item is quicker than a branch that cannot be predicted.
        std::size_t first = 0;
        for (std::uint32_t& item : branch.items) {
            const bool goesFirst = placeOf(item) < best;
            std::swap(item, branch.items[first]);
            first += static_cast<std::size_t>(goesFirst);
        }
        return first;
    }

    const std::vector<FloatBox>& boxes_;
    std::vector<BoundsTree::Node>& nodes_;
    std::vector<std::uint64_t> sortKeys_;
    std::vector<std::uint64_t> selection_;
};

} // namespace

BoundsTree::BoundsTree(std::span<const Bounds> boxes, std::size_t maxEntryNodes)
    : BoundsTree(
          boxes.size(), [boxes](std::uint32_t i) { return boxes[i]; }, maxEntryNodes) {}

BoundsTree::BoundsTree(std::size_t count, Callback<Bounds> boxOf, std::size_t maxEntryNodes) {
    const Bounds space = Bounds::around(Vec3(0), Vec3(maxTreeCoordinate));
    std::vector<std::uint32_t> items;
    items.reserve(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        if (const Bounds box = boxOf(i); !box.empty() && space.contains(box.low) && space.contains(box.high)) {
            bounds_.include(box);
            items.push_back(i);
        }
    }
    if (items.empty()) {
        return;
    }
    origin_ = bounds_.centre();
    const Vec3 size = bounds_.size();
    cellsPerMetre_ = 2 * gridHalfExtent / std::max({size.x, size.y, size.z, 1.0});
    std::vector<FloatBox> cells(count);
    for (const std::uint32_t item : items) {
        const Bounds box = boxOf(item);
        const glm::vec3 low((box.low - origin_) * cellsPerMetre_);
        const glm::vec3 high((box.high - origin_) * cellsPerMetre_);
        cells[item] = {{low.x, low.y, low.z, 0}, {high.x, high.y, high.z, 0}};
    }
    auto nodes = std::make_shared<std::vector<Node>>();
    nodes->reserve(items.size() / 6 + 1 + maxEntryNodes);
    TreeBuilder builder(cells, *nodes);
    builder.addNode(builder.branchOf(items), 0);
    entries_ = addEntryNodes(*nodes, size * (cellsPerMetre_ / 2), maxEntryNodes);
    root_ = nodes->data();
    nodes_ = std::move(nodes);
}

std::span<const BoundsTree::Node> BoundsTree::nodes() const {
    return nodes_ ? std::span(*nodes_) : std::span<const Node>();
}

} // namespace tiltyard::inline geometry
