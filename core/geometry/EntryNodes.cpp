#include "core/geometry/EntryNodes.h"

#include "core/geometry/BoundsTreeQuery.h"

#include <algorithm>
#include <bit>

namespace tiltyard::inline geometry {
namespace {

/// More cells than the rounding of a box and of a query add together.
constexpr double roundingCells = 6;

/// So that a float holds the index of a tile.
constexpr std::size_t maxTileCount = 1U << 22U;

Vec3 tileCountsOf(const Vec3& reach, double tileSize) {
    return glm::floor((2.0 * reach + roundingCells) / tileSize) + 1.0;
}

/// Nearly the smallest size at which no more than `maxTiles` cover the tree.
double tileSizeOf(const Vec3& reach, std::size_t maxTiles) {
    double size = 4 * gridHalfExtent;
    for (;; size *= 0.9) {
        const Vec3 finer = tileCountsOf(reach, size * 0.9);
        if (size < 16 || finer.x * finer.y * finer.z > static_cast<double>(std::min(maxTiles, maxTileCount))) {
            return size;
        }
    }
}

/// Starts from the root, and replaces nodes by their children in the region, breadth first, wherever there is room.
BoundsTree::Node entryNodeOf(std::span<const BoundsTree::Node> nodes, const GridRegion& region) {
    using Node = BoundsTree::Node;
    std::array<std::uint32_t, 8> slots{}; // Node index * 8 + child index.
    std::size_t count = 0;
    const auto addChildren = [&](std::uint32_t node, unsigned hitMask) {
        for (; hitMask; hitMask &= hitMask - 1) {
            slots[count++] = node * 8 + static_cast<std::uint32_t>(std::countr_zero(hitMask));
        }
    };
    addChildren(0, region.overlapMask(nodes[0]));
    for (std::size_t i = 0; i < count;) {
        const std::uint32_t child = nodes[slots[i] / 8].children[slots[i] % 8];
        const bool isLeaf = (child & Node::leafBit) != 0;
        const unsigned hitMask = isLeaf ? 0 : region.overlapMask(nodes[child & Node::indexMask]);
        if (isLeaf || count - 1 + static_cast<std::size_t>(std::popcount(hitMask)) > slots.size()) {
            ++i;
            continue;
        }
        std::shift_left(slots.begin() + static_cast<std::ptrdiff_t>(i), slots.end(), 1);
        --count;
        addChildren(child & Node::indexMask, hitMask);
    }
    Node entry{};
    for (std::size_t side = 0; side < entry.planes.size(); ++side) {
        entry.planes[side].fill(side < 3 ? 32767 : -32767);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Node& parent = nodes[slots[i] / 8];
        entry.children[i] = parent.children[slots[i] % 8];
        for (std::size_t side = 0; side < entry.planes.size(); ++side) {
            entry.planes[side][i] = parent.planes[side][slots[i] % 8];
        }
    }
    return entry;
}

} // namespace

BoundsTree::EntryGrid addEntryNodes(std::vector<BoundsTree::Node>& nodes, const Vec3& halfSize, std::size_t maxTiles) {
    const Vec3 reach = glm::floor(halfSize) + roundingCells;
    BoundsTree::EntryGrid grid;
    lanesOf(reach).store(grid.reach.data());
    if (nodes.size() == 1 || maxTiles == 0) {
        return grid;
    }
    const double tileSize = tileSizeOf(reach, maxTiles);
    const glm::ivec3 counts(tileCountsOf(reach, tileSize));
    lanesOf(Vec3(1, counts.x, counts.x * counts.y)).store(grid.strides.data());
    grid.tilesPerCell = static_cast<float>(1 / tileSize);
    grid.overlap = static_cast<float>(tileSize / 3);
    grid.firstNode = static_cast<std::uint32_t>(nodes.size());
    for (int z = 0; z < counts.z; ++z) {
        for (int y = 0; y < counts.y; ++y) {
            for (int x = 0; x < counts.x; ++x) {
                const Vec3 low = Vec3(x, y, z) * tileSize - reach;
                const Bounds tile = Bounds{low, low + (tileSize + grid.overlap)}.grown(1);
                const CellBox box = CellBox{lanesOf(tile.low), lanesOf(tile.high)}.paddedWithin(grid);
                nodes.push_back(entryNodeOf(nodes, GridRegion(box)));
            }
        }
    }
    return grid;
}

} // namespace tiltyard::inline geometry
