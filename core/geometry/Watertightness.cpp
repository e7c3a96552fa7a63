#include "core/geometry/Watertightness.h"

#include "core/geometry/Random.h"
#include "core/geometry/Simd.h"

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
    std::vector<std::uint32_t> hashes(vertices.size());
    for (std::uint32_t i = 0; i < vertices.size(); ++i) {
        const glm::i64vec3 cell = cellOf(i);
        std::uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis) {
            hash = Random(hash ^ static_cast<std::uint64_t>(cell[axis])).next();
        }
        hashes[i] = static_cast<std::uint32_t>(hash);
    }
    // A large mesh outgrows the cache, so slots are fetched ahead, and hold the hash to spare a look at the vertex.
    constexpr std::size_t fetchAhead = 16;
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t vertex = none;
    };
    std::vector<Slot> table(std::bit_ceil(2 * vertices.size() + 1));
    const std::size_t mask = table.size() - 1;
    std::vector<std::uint32_t> result(vertices.size());
    for (std::uint32_t i = 0; i < vertices.size(); ++i) {
        prefetch(table[hashes[std::min(i + fetchAhead, hashes.size() - 1)] & mask]);
        std::size_t slot = hashes[i] & mask;
        while (table[slot].vertex != none &&
               (table[slot].hash != hashes[i] || cellOf(table[slot].vertex) != cellOf(i))) {
            slot = (slot + 1) & mask;
        }
        result[i] = std::min(table[slot].vertex, i);
        table[slot] = {hashes[i], result[i]};
    }
    return result;
}

MeshEdge edgeBetween(std::uint32_t from, std::uint32_t to, int count) {
    return {std::min(from, to), std::max(from, to), from < to ? count : -count};
}

/// The edges whose faces do not cancel out. `forEachEdge` calls its argument with each edge.
template <class ForEachEdge>
std::vector<MeshEdge> boundaryEdges(const ForEachEdge& forEachEdge, std::size_t vertexCount) {
    // Bucketed by their lower vertex, so that only the few edges of each vertex need sorting.
    struct EdgeEnd {
        std::uint32_t high;
        int balance;
    };
    std::vector<std::uint32_t> ends(vertexCount + 1);
    forEachEdge([&](const MeshEdge& edge) { ++ends[edge.low + 1]; });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<EdgeEnd> edges(ends.back());
    forEachEdge([&](const MeshEdge& edge) { edges[ends[edge.low]++] = {edge.high, edge.balance}; });
    std::vector<MeshEdge> boundary;
    for (std::uint32_t low = 0, start = 0; low < vertexCount; start = ends[low++]) {
        const std::span<EdgeEnd> bucket = std::span(edges).subspan(start, ends[low] - start);
        std::ranges::sort(bucket, {}, &EdgeEnd::high);
        int balance = 0;
        for (std::size_t i = 0; i < bucket.size(); ++i) {
            balance += bucket[i].balance;
            if (i + 1 == bucket.size() || bucket[i + 1].high != bucket[i].high) {
                if (balance != 0 && bucket[i].high != low) {
                    boundary.push_back({low, bucket[i].high, balance});
                }
                balance = 0;
            }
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
            pieces.push_back(edgeBetween(from, index, edge.balance));
            from = index;
        }
        pieces.push_back(edgeBetween(from, edge.high, edge.balance));
    }
    return pieces;
}

} // namespace

Watertightness watertightnessOf(const TriangleMesh& mesh) {
    const std::vector<std::uint32_t> weldedIndices = weldVertices(mesh.vertices);
    const auto forEachEdge = [&](const auto& visit) {
        for (const TriangleIndices& indices : mesh.triangles) {
            for (std::size_t i = 0; i < 3; ++i) {
                visit(edgeBetween(weldedIndices[indices[i]], weldedIndices[indices[(i + 1) % 3]], 1));
            }
        }
    };
    std::vector<MeshEdge> edges = boundaryEdges(forEachEdge, weldedIndices.size());
    if (!edges.empty() && edges.size() <= maxBoundaryEdges) {
        const std::vector<MeshEdge> pieces = splitAtTJunctions(edges, mesh.vertices);
        edges = boundaryEdges([&](const auto& visit) { std::ranges::for_each(pieces, visit); }, weldedIndices.size());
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
