#include "core/geometry/TrianglePatch.h"

#include "core/geometry/BoundsNode.h"

namespace tiltyard {

TrianglePatch::TrianglePatch(const BoundsTree::Node& node, const TriangleMesh& mesh) {
    corners_.fill(absent);
    std::array<std::uint32_t, mostVertices + 3> taken{};
    std::size_t count = 0;
    for (std::size_t place = 0; place < corners_.size(); ++place) {
        if (!(node.children[place] & BoundsTree::Node::leaf)) {
            continue;
        }
        std::size_t grown = count;
        std::size_t corners = 0;
        std::size_t shift = 0;
        for (const std::uint32_t vertex : mesh.triangles[node.children[place] ^ BoundsTree::Node::leaf]) {
            taken[grown] = vertex;
            const auto found = static_cast<std::size_t>(std::ranges::find(taken, vertex) - taken.begin());
            grown = std::max(grown, found + 1);
            corners |= found << shift;
            shift += 4;
        }
        if (grown <= mostVertices) {
            count = grown;
            corners_[place] = static_cast<std::uint16_t>(corners);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        vertices_[i] = mesh.vertices[taken[i]];
    }
}

} // namespace tiltyard
