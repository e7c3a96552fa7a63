#include "core/geometry/Closure.h"

#include "core/geometry/Random.h"

#include <glm/ext/vector_int3_sized.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace tiltyard {
namespace {

/// Metres. Files keep floats, so vertices that were one may differ by about this.
constexpr double weldDistance = 1e-5;

/// A mesh with more loose edges than this is open, without a search for edges that meet end to end.
constexpr std::size_t mostLooseEdges = 4000;

struct MeshEdge {
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    int balance = 0; ///< How many more faces run from `low` to `high` than back.
};

/// For each vertex, the one that stands for all those at its place.
std::vector<std::uint32_t> welded(const std::vector<Vec3>& vertices) {
    const auto cellOf = [&](std::uint32_t index) {
        // The odd offset keeps round coordinates away from the borders of cells.
        const Vec3& vertex = vertices[index];
        return glm::i64vec3(lengthSquared(vertex) < 1e26 ? glm::floor(vertex / weldDistance + 0.4371) : Vec3(0));
    };
    constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> table(std::bit_ceil(2 * vertices.size() + 1), vacant);
    std::vector<std::uint32_t> result(vertices.size());
    for (std::uint32_t i = 0; i < vertices.size(); ++i) {
        const glm::i64vec3 cell = cellOf(i);
        std::uint64_t place = 0;
        for (int axis = 0; axis < 3; ++axis) {
            place = Random(place ^ static_cast<std::uint64_t>(cell[axis])).next();
        }
        place &= table.size() - 1;
        while (table[place] != vacant && cellOf(table[place]) != cell) {
            place = (place + 1) & (table.size() - 1);
        }
        result[i] = table[place] = std::min(table[place], i);
    }
    return result;
}

void addEdge(std::vector<MeshEdge>& edges, std::uint32_t from, std::uint32_t to, int count) {
    if (from != to) {
        edges.push_back({std::min(from, to), std::max(from, to), from < to ? count : -count});
    }
}

/// The edges whose faces do not cancel out.
std::vector<MeshEdge> looseEdges(const std::vector<MeshEdge>& unsorted, std::size_t vertexCount) {
    // Dealt out by their lower vertex, so that only the few edges of each vertex need sorting.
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
    std::vector<MeshEdge> loose;
    for (const MeshEdge& edge : edges) {
        if (loose.empty() || loose.back().low != edge.low || loose.back().high != edge.high) {
            loose.push_back(edge);
        } else if ((loose.back().balance += edge.balance) == 0) {
            loose.pop_back();
        }
    }
    return loose;
}

/// The edges, cut at each of their ends that lies along another.
std::vector<MeshEdge> cutAtJunctions(const std::vector<MeshEdge>& edges, const std::vector<Vec3>& vertices) {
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
        tree.overlapping(line.bounds().grown(tolerance), [&](std::uint32_t index) {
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

Closure closureOf(const TriangleMesh& mesh) {
    const std::vector<std::uint32_t> places = welded(mesh.vertices);
    std::vector<MeshEdge> edges;
    edges.reserve(mesh.triangles.size() * 3);
    for (const Corners& corners : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            addEdge(edges, places[corners[i]], places[corners[(i + 1) % 3]], 1);
        }
    }
    edges = looseEdges(edges, places.size());
    if (!edges.empty() && edges.size() <= mostLooseEdges) {
        edges = looseEdges(cutAtJunctions(edges, mesh.vertices), places.size());
    }
    if (mesh.triangles.empty() ||
        std::any_of(edges.begin(), edges.end(), [](const MeshEdge& edge) { return edge.balance % 2 != 0; })) {
        return Closure::Open;
    }
    return edges.empty() ? Closure::Closed : Closure::Muddled;
}

TriangleMesh turnedOutwards(const TriangleTree& tree) {
    TriangleMesh mesh = tree.mesh();
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        // However the faces look, an odd count of crossings means inside.
        const Triangle triangle = mesh.triangle(i);
        if (tree.winding(triangle.centre() + triangle.normal() * 1e-6) % 2 != 0) {
            std::swap(mesh.triangles[i][1], mesh.triangles[i][2]);
        }
    }
    return mesh;
}

double signedSpace(const TriangleMesh& mesh) {
    double sum = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle triangle = mesh.triangle(i);
        sum += glm::dot(triangle.a - mesh.vertices[mesh.triangles[0][0]], triangle.areaNormal());
    }
    return sum / 6;
}

} // namespace tiltyard
