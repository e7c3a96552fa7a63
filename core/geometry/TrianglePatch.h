#pragma once

#include "core/geometry/BoundsTree.h"
#include "core/geometry/Triangle.h"

namespace tiltyard::inline geometry {

/// A copy of the triangles of one tree node, in four cache lines. A query prefetches it with the node, which avoids two
/// more cache misses in the mesh: one for a triangle's indices and one for its vertices.
class alignas(64) TrianglePatch {
public:
    TrianglePatch(const BoundsTree::Node& node, const TriangleMesh& mesh);

    /// Triangles that share few vertices do not all fit.
    bool holds(std::size_t slot) const { return packedIndices_[slot] != absent; }

    Triangle triangle(std::size_t slot) const {
        const unsigned packed = packedIndices_[slot];
        return {vertices_[packed & 15U], vertices_[packed >> 4U & 15U], vertices_[packed >> 8U]};
    }

private:
    static constexpr std::uint16_t absent = 0xFFFF;
    static constexpr std::size_t maxVertices = 10;

    std::array<std::uint16_t, 8> packedIndices_{}; ///< Three indices into `vertices_`, of four bits each.
    std::array<Vec3, maxVertices> vertices_{};
};

} // namespace tiltyard::inline geometry
