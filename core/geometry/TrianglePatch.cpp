#include "core/geometry/TrianglePatch.h"

#include "core/geometry/BoundsNode.h"

#include <algorithm>

namespace tiltyard::inline geometry {

TrianglePatch::TrianglePatch(const BoundsTree::Node& node, const TriangleMesh& mesh) {
    packedIndices_.fill(absent);
    std::array<std::uint32_t, maxVertices + 3> usedVertices{};
    std::size_t count = 0;
    for (std::size_t slot = 0; slot < packedIndices_.size(); ++slot) {
        if (!(node.children[slot] & BoundsTree::Node::leafBit)) {
            continue;
        }
        std::size_t newCount = count;
        std::size_t packed = 0;
        std::size_t shift = 0;
        for (const std::uint32_t vertex : mesh.triangles[node.children[slot] ^ BoundsTree::Node::leafBit]) {
            usedVertices[newCount] = vertex;
            const auto found = static_cast<std::size_t>(std::ranges::find(usedVertices, vertex) - usedVertices.begin());
            newCount = std::max(newCount, found + 1);
            packed |= found << shift;
            shift += 4;
        }
        if (newCount <= maxVertices) {
            count = newCount;
            packedIndices_[slot] = static_cast<std::uint16_t>(packed);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        vertices_[i] = mesh.vertices[usedVertices[i]];
    }
}

} // namespace tiltyard::inline geometry
