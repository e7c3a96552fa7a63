#include "core/geometry/Watertightness.h"

#include "core/geometry/Random.h"

#include <glm/ext/vector_int3_sized.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace tiltyard::inline geometry {
namespace {

/// Metres. Files keep floats, so vertices that were one may differ by about this.
constexpr double weldDistance = 1e-5;

/// A mesh with more boundary edges than this counts as open, without a search for T-junctions.
constexpr std::size_t maxBoundaryEdges = 4000;

struct MeshEdge {
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    int balance = 0; ///< How many more faces run from `low` to `high` than back.
};

/// For each vertex, the index of the first vertex at the same position.
std::vector<std::uint32_t> weldVertices(const std::vector<Vec3>& vertices) {
    const auto cellOf = [&](std::uint32_t index) {
        // The odd offset keeps round coordinates away from the borders of cells.
        const Vec3& vertex = vertices[index];
        return glm::i64vec3(lengthSquared(vertex) < 1e26 ? glm::floor(vertex / weldDistance + 0.4371) : Vec3(0));
    };
    constexpr std::uint32_t emptySlot = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> table(std::bit_ceil(2 * vertices.size() + 1), emptySlot);
    std::vector<std::uint32_t> result(vertices.size());
    for (std::uint32_t i = 0; i < vertices.size(); ++i) {
        const glm::i64vec3 cell = cellOf(i);
        std::uint64_t slot = 0;
        for (int axis = 0; axis < 3; ++axis) {
            slot = Random(slot ^ static_cast<std::uint64_t>(cell[axis])).next();
        }
        slot &= table.size() - 1;
        while (table[slot] != emptySlot && cellOf(table[slot]) != cell) {
            slot = (slot + 1) & (table.size() - 1);
        }
        result[i] = table[slot] = std::min(table[slot], i);
    }
    return result;
}

void addEdge(std::vector<MeshEdge>& edges, std::uint32_t from, std::uint32_t to, int count) {
    if (from != to) {
        edges.push_back({std::min(from, to), std::max(from, to), from < to ? count : -count});
    }
}

/// The edges whose faces do not cancel out.
std::vector<MeshEdge> boundaryEdges(const std::vector<MeshEdge>& unsorted, std::size_t vertexCount) {
    // Bucketed by their lower vertex, so that only the few edges of each vertex need sorting.
    std::vector<std::size_t> ends(vertexCount + 1);
    for (const MeshEdge& edge : unsorted) {
        ++ends[edge.low + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<MeshEdge> edges(unsorted.size());
    for (const MeshEdge& edge : unsorted) {
        edges[ends[edge.low]++] = edge;
    }
    std::size_t start = 0;
    for (const std::size_t end : ends) {
        std::sort(edges.data() + start, edges.data() + end,
                  [](const MeshEdge& a, const MeshEdge& b) { return a.high < b.high; });
        start = end;
    }
    std::vector<MeshEdge> boundary;
    for (const MeshEdge& edge : edges) {
        if (boundary.empty() || boundary.back().low != edge.low || boundary.back().high != edge.high) {
            boundary.push_back(edge);
        } else if ((boundary.back().balance += edge.balance) == 0) {
            boundary.pop_back();
        }
    }
    return boundary;
}

/// The edges, each split wherever an end of another lies on it.
std::vector<MeshEdge> splitAtTJunctions(const std::vector<MeshEdge>& edges, const std::vector<Vec3>& vertices) {
    std::vector<Bounds> ends(vertices.size());
    for (const MeshEdge& edge : edges) {
        ends[edge.low].include(vertices[edge.low]);
        ends[edge.high].include(vertices[edge.high]);
    }
    const BoundsTree tree(ends);
    const double tolerance = 3 * weldDistance;
    std::vector<MeshEdge> pieces;
    for (const MeshEdge& edge : edges) {
        const Segment line{vertices[edge.low], vertices[edge.high]};
        std::vector<std::pair<double, std::uint32_t>> cuts;
        tree.queryOverlaps(line.bounds().grown(tolerance), [&](std::uint32_t index) {
            const double at = closestFraction(line, vertices[index]);
            if (at > 0 && at < 1 && glm::distance(line.at(at), vertices[index]) < tolerance) {
                cuts.emplace_back(at, index);
            }
        });
        std::sort(cuts.begin(), cuts.end());
        std::uint32_t from = edge.low;
        for (const auto& [at, index] : cuts) {
            addEdge(pieces, from, index, edge.balance);
            from = index;
        }
        addEdge(pieces, from, edge.high, edge.balance);
    }
    return pieces;
}

} // namespace

Watertightness watertightnessOf(const TriangleMesh& mesh) {
    const std::vector<std::uint32_t> weldedIndices = weldVertices(mesh.vertices);
    std::vector<MeshEdge> edges;
    edges.reserve(mesh.triangles.size() * 3);
    for (const TriangleIndices& indices : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            addEdge(edges, weldedIndices[indices[i]], weldedIndices[indices[(i + 1) % 3]], 1);
        }
    }
    edges = boundaryEdges(edges, weldedIndices.size());
    if (!edges.empty() && edges.size() <= maxBoundaryEdges) {
        edges = boundaryEdges(splitAtTJunctions(edges, mesh.vertices), weldedIndices.size());
    }
    if (mesh.triangles.empty() ||
        std::any_of(edges.begin(), edges.end(), [](const MeshEdge& edge) { return edge.balance % 2 != 0; })) {
        return Watertightness::Open;
    }
    return edges.empty() ? Watertightness::Closed : Watertightness::InconsistentWinding;
}

TriangleMesh withOutwardWinding(const TriangleTree& tree) {
    TriangleMesh mesh = tree.mesh();
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        // Whatever the winding, an odd count of crossings means inside.
        const Triangle triangle = mesh.triangle(i);
        if (tree.windingNumber(triangle.centre() + triangle.normal() * 1e-6) % 2 != 0) {
            std::swap(mesh.triangles[i][1], mesh.triangles[i][2]);
        }
    }
    return mesh;
}

double signedVolume(const TriangleMesh& mesh) {
    double sum = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle triangle = mesh.triangle(i);
        sum += glm::dot(triangle.a - mesh.vertices[mesh.triangles[0][0]], triangle.areaNormal());
    }
    return sum / 6;
}

} // namespace tiltyard::inline geometry
