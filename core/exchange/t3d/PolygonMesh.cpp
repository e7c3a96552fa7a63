#include "core/exchange/t3d/PolygonMesh.h"

#include "core/geometry/BoundsTree.h"

#include <algorithm>
#include <set>

namespace tiltyard::exchange {
namespace {

/// The edges, from vertex to vertex, that no face runs back along.
std::multiset<std::pair<int, int>> unmatchedEdges(const MeshShape& mesh) {
    std::multiset<std::pair<int, int>> edges;
    for (const std::vector<int>& face : mesh.faces) {
        for (std::size_t i = 0; i < face.size(); ++i) {
            const int next = face[(i + 1) % face.size()];
            if (const auto back = edges.find({next, face[i]}); back != edges.end()) {
                edges.erase(back);
            } else {
                edges.emplace(face[i], next);
            }
        }
    }
    return edges;
}

} // namespace

std::array<double, 3> Welder::cellOf(const Vec3& point) const {
    // The odd offset keeps round coordinates away from the borders of cells.
    const Vec3 cell = glm::floor(point / (50 * distance_) + 0.4371);
    return {cell.x, cell.y, cell.z};
}

std::optional<int> Welder::find(const Vec3& point) const {
    const std::array<double, 3> low = cellOf(point - distance_);
    const std::array<double, 3> high = cellOf(point + distance_);
    for (unsigned corner = 0; corner < (low == high ? 1U : 8U); ++corner) {
        const auto [first, last] = cells_.equal_range(
            {(corner & 1U ? high : low)[0], (corner & 2U ? high : low)[1], (corner & 4U ? high : low)[2]});
        for (auto entry = first; entry != last; ++entry) {
            if (glm::distance(points[static_cast<std::size_t>(entry->second)], point) <= distance_) {
                return entry->second;
            }
        }
    }
    return std::nullopt;
}

int Welder::add(const Vec3& point) {
    if (const auto known = find(point)) {
        return *known;
    }
    points.push_back(point);
    return cells_.emplace(cellOf(point), static_cast<int>(points.size()) - 1)->second;
}

MeshShape weldedMesh(const BrushPolygons& polygons, double distance) {
    Welder welder(distance);
    MeshShape mesh;
    for (const std::vector<Vec3>& polygon : polygons) {
        std::vector<int> face;
        for (const Vec3& corner : polygon) {
            if (const int vertex = welder.add(corner); face.empty() || (vertex != face.back() && vertex != face[0])) {
                face.push_back(vertex);
            }
        }
        if (face.size() >= 3) {
            mesh.faces.push_back(std::move(face));
        }
    }
    mesh.vertices = std::move(welder.points);
    return mesh;
}

void fixTJunctions(MeshShape& mesh, double distance) {
    const std::multiset<std::pair<int, int>> unmatched = unmatchedEdges(mesh);
    std::vector<Bounds> ends(mesh.vertices.size());
    for (const auto& [from, to] : unmatched) {
        ends[static_cast<std::size_t>(from)].include(mesh.vertices[static_cast<std::size_t>(from)]);
    }
    const BoundsTree tree(ends);
    for (std::vector<int>& face : mesh.faces) {
        std::vector<int> fixedFace;
        for (std::size_t i = 0; i < face.size(); ++i) {
            const int next = face[(i + 1) % face.size()];
            fixedFace.push_back(face[i]);
            if (!unmatched.contains({face[i], next})) {
                continue;
            }
            const Segment edge{mesh.vertices[static_cast<std::size_t>(face[i])],
                               mesh.vertices[static_cast<std::size_t>(next)]};
            std::set<std::pair<double, int>> between;
            tree.querySweep(Bounds::around(edge.from, Vec3(distance)), edge.span(), [&](std::uint32_t vertex) {
                const double fraction = closestFraction(edge, mesh.vertices[vertex]);
                if (fraction > 0 && fraction < 1 &&
                    glm::distance(edge.at(fraction), mesh.vertices[vertex]) <= distance) {
                    between.emplace(fraction, static_cast<int>(vertex));
                }
                return 1.0;
            });
            for (const auto& [fraction, vertex] : between) {
                fixedFace.push_back(vertex);
            }
        }
        face = std::move(fixedFace);
    }
}

void capHoles(MeshShape& mesh) {
    std::multiset<std::pair<int, int>> edges = unmatchedEdges(mesh);
    while (!edges.empty()) {
        // As many of these edges leave each vertex as arrive at it, so a walk along them comes back to its start.
        std::vector<int> rim;
        int at = edges.begin()->first;
        do {
            rim.push_back(at);
            at = edges.extract(edges.lower_bound({at, 0})).value().second;
        } while (at != rim.front());
        if (rim.size() >= 3) {
            mesh.faces.emplace_back(rim.rbegin(), rim.rend());
        }
    }
}

Vec3 areaNormalOf(const std::vector<Vec3>& polygon) {
    Vec3 normal{0};
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        normal += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    return normal;
}

double enclosedVolume(const BrushPolygons& polygons) {
    double sixfold = 0;
    std::optional<Vec3> apex;
    for (const std::vector<Vec3>& polygon : polygons) {
        if (!polygon.empty()) {
            apex = apex.value_or(polygon[0]);
            sixfold += glm::dot(polygon[0] - *apex, areaNormalOf(polygon));
        }
    }
    return sixfold / 6;
}

} // namespace tiltyard::exchange
