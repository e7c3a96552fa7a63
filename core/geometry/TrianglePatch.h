#pragma once

#include "core/geometry/BoundsTree.h"
#include "core/geometry/Triangle.h"

namespace tiltyard {

/// A copy of the triangles in one node of a tree, in four cache lines. A query fetches it along with the node, where
/// the mesh would make it wait twice more: for a triangle's indices, and then for its vertices.
class alignas(64) TrianglePatch {
public:
    TrianglePatch(const BoundsTree::Node& node, const TriangleMesh& mesh);

    /// Triangles that share few vertices do not all fit.
    bool holds(std::size_t place) const { return corners_[place] != absent; }

    Triangle triangle(std::size_t place) const {
        const unsigned corners = corners_[place];
        return {vertices_[corners & 15U], vertices_[corners >> 4U & 15U], vertices_[corners >> 8U]};
    }

private:
    static constexpr std::uint16_t absent = 0xFFFF;
    static constexpr std::size_t mostVertices = 10;

    std::array<std::uint16_t, 8> corners_{}; ///< Three indices into `vertices_`, of four bits each.
    std::array<Vec3, mostVertices> vertices_{};
};

} // namespace tiltyard
