#include "core/flight/planning/SolidEdges.h"

#include "core/geometry/Primitives.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace tiltyard::flight {
namespace {

struct FaceEdge {
    Segment line; ///< With its ends in order, so that two faces give the same.
    Vec3 normal{0};

    auto key() const { return std::tie(line.from.x, line.from.y, line.from.z, line.to.x, line.to.y, line.to.z); }
};

/// Adds each edge but those between exactly two faces of one plane.
void addEdges(const TriangleMesh& mesh, const Transform& transform, std::vector<Segment>& edges) {
    std::vector<FaceEdge> all;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle face = mesh.triangle(i);
        if (!std::isfinite(face.area())) {
            continue;
        }
        for (const auto& [a, b] : std::array<Segment, 3>{{{face.a, face.b}, {face.b, face.c}, {face.c, face.a}}}) {
            all.push_back(
                {std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z) ? Segment{a, b} : Segment{b, a}, face.normal()});
        }
    }
    std::ranges::stable_sort(all, [](const FaceEdge& a, const FaceEdge& b) { return a.key() < b.key(); });
    for (std::size_t first = 0, last = 0; first < all.size(); first = last) {
        while (last < all.size() && all[last].line == all[first].line) {
            ++last;
        }
        if (last - first != 2 || glm::dot(all[first].normal, all[first + 1].normal) < 0.9999) {
            edges.push_back(transform * all[first].line);
        }
    }
}

} // namespace

SolidEdges::SolidEdges(const solids::SolidSet& solids) {
    for (const solids::PlacedSolid& placed : solids.solids()) {
        addEdges(placed.shape.triangles(), placed.restTransform, edges_);
    }
    std::vector<Bounds> boxes(edges_.size());
    std::ranges::transform(edges_, boxes.begin(), &Segment::bounds);
    tree_ = BoundsTree(boxes);
}

bool SolidEdges::anyIn(const Bounds& region) const {
    bool found = false;
    tree_.querySweep(region, Vec3(0), [&](std::uint32_t index) {
        const auto chord = chordOfBox(region.size() / 2.0, edges_[index].moved(-region.centre()));
        found = found || (chord && chord->enter <= 1 && chord->leave >= 0);
        return found ? -1.0 : 1.0;
    });
    return found;
}

} // namespace tiltyard::flight
