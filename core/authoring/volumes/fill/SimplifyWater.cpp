#include "core/authoring/volumes/fill/SimplifyWater.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace tiltyard::authoring {
namespace {

/// How many times the tolerance walls may move, where there are too many triangles.
constexpr int maxWallTolerances = 4;

struct OriginalPlane {
    Vec3 normal{0};
    double offset = 0;

    double distanceTo(const Vec3& point) const { return glm::dot(normal, point) - offset; }
};

struct CollapsibleVertex {
    std::vector<std::uint32_t> triangles;
    std::vector<OriginalPlane> planes;
    bool worthTrying = true;
    int changedInPass = 0;
};

bool hasCorner(const TriangleIndices& triangle, std::uint32_t vertex) {
    return triangle[0] == vertex || triangle[1] == vertex || triangle[2] == vertex;
}

class WaterSimplifier {
public:
    WaterSimplifier(TriangleMesh mesh, double maxRise)
        : mesh_(std::move(mesh)), vertices_(mesh_.vertices.size()), removed_(mesh_.triangles.size()),
          left_(mesh_.triangles.size()), maxRise_(maxRise) {
        for (std::uint32_t i = 0; i < mesh_.triangles.size(); ++i) {
            const Triangle triangle = mesh_.triangle(i);
            const Vec3 normal = normalisedOr(triangle.areaNormal(), Vec3(0));
            top_ = std::max(top_, triangle.a.y);
            for (const std::uint32_t corner : mesh_.triangles[i]) {
                vertices_[corner].triangles.push_back(i);
                addPlane(corner, {normal, glm::dot(normal, triangle.a)});
            }
        }
    }

    std::size_t trianglesLeft() const { return left_; }

    /// In each pass a vertex takes part in one collapse at most, so that the mesh thins out evenly.
    void collapseWithin(double tolerance) {
        tolerance_ = tolerance;
        std::ranges::for_each(vertices_, [](CollapsibleVertex& vertex) { vertex.worthTrying = true; });
        for (bool again = true; again;) {
            again = false;
            ++pass_;
            for (std::uint32_t vertex = 0; vertex < vertices_.size(); ++vertex) {
                if (vertices_[vertex].worthTrying && vertices_[vertex].changedInPass != pass_) {
                    again = tryToRemove(vertex) || again;
                }
            }
        }
    }

    /// Without unused vertices, or pairs of triangles that lie back to back.
    TriangleMesh result() const {
        std::multimap<TriangleIndices, std::size_t> kept;
        for (std::size_t i = 0; i < mesh_.triangles.size(); ++i) {
            if (removed_[i]) {
                continue;
            }
            TriangleIndices corners = mesh_.triangles[i];
            std::ranges::rotate(corners, std::ranges::min_element(corners));
            if (!kept.extract({corners[0], corners[2], corners[1]})) {
                kept.emplace(corners, i);
            }
        }
        TriangleMesh mesh;
        std::map<std::uint32_t, std::uint32_t> renumbered;
        for (const auto& entry : kept) {
            for (std::uint32_t& corner : mesh.triangles.emplace_back(entry.first)) {
                const auto [found, isNew] = renumbered.emplace(corner, static_cast<std::uint32_t>(renumbered.size()));
                if (isNew) {
                    mesh.vertices.push_back(mesh_.vertices[corner]);
                }
                corner = found->second;
            }
        }
        return mesh;
    }

private:
    void addPlane(std::uint32_t vertex, const OriginalPlane& plane) {
        const Vec3& at = mesh_.vertices[vertex];
        const auto isSame = [&](const OriginalPlane& known) {
            return glm::dot(known.normal, plane.normal) > 1 - 1e-8 &&
                   std::abs(known.distanceTo(at) - plane.distanceTo(at)) < 1e-4;
        };
        if (plane.normal != Vec3(0) && std::ranges::none_of(vertices_[vertex].planes, isSame)) {
            vertices_[vertex].planes.push_back(plane);
        }
    }

    bool staysOnPlanes(std::uint32_t from, const Vec3& to) const {
        return (mesh_.vertices[from].y < top_ || to.y == top_) &&
               std::ranges::all_of(vertices_[from].planes, [&](const OriginalPlane& plane) {
                   const double outwards = plane.distanceTo(to);
                   return std::abs(outwards) <= tolerance_ && (plane.normal.y > -0.5 || outwards >= -maxRise_);
               });
    }

    bool foldsOver(std::uint32_t from, std::uint32_t to) const {
        return std::ranges::any_of(vertices_[from].triangles, [&](std::uint32_t index) {
            TriangleIndices corners = mesh_.triangles[index];
            if (hasCorner(corners, to)) {
                return false;
            }
            std::ranges::replace(corners, from, to);
            const Triangle moved{mesh_.vertices[corners[0]], mesh_.vertices[corners[1]], mesh_.vertices[corners[2]]};
            const Vec3 before = mesh_.triangle(index).areaNormal();
            const Vec3 after = moved.areaNormal();
            const bool isSliver =
                lengthSquared(after) < 1e-6 * (lengthSquared(moved.b - moved.a) + lengthSquared(moved.c - moved.a));
            return lengthSquared(before) > 1e-12 &&
                   (isSliver || glm::dot(before, after) < 0.3 * glm::length(before) * glm::length(after));
        });
    }

    bool tryToRemove(std::uint32_t vertex) {
        vertices_[vertex].worthTrying = false;
        neighbours_.clear();
        for (const std::uint32_t index : vertices_[vertex].triangles) {
            const TriangleIndices& corners = mesh_.triangles[index];
            const std::uint32_t next = corners[corners[0] == vertex ? 1 : corners[1] == vertex ? 2 : 0];
            if (vertices_[next].changedInPass == pass_) {
                vertices_[vertex].worthTrying = true;
            } else {
                neighbours_.emplace_back(lengthSquared(mesh_.vertices[next] - mesh_.vertices[vertex]), next);
            }
        }
        std::sort(neighbours_.begin(), neighbours_.end());
        const auto target = std::ranges::find_if(neighbours_, [&](const auto& neighbour) {
            return staysOnPlanes(vertex, mesh_.vertices[neighbour.second]) && !foldsOver(vertex, neighbour.second);
        });
        if (target != neighbours_.end()) {
            collapse(vertex, target->second);
        }
        return target != neighbours_.end();
    }

    void collapse(std::uint32_t from, std::uint32_t to) {
        const CollapsibleVertex old = std::exchange(vertices_[from], {});
        for (const std::uint32_t index : old.triangles) {
            TriangleIndices& corners = mesh_.triangles[index];
            removed_[index] = hasCorner(corners, to);
            for (std::uint32_t& corner : corners) {
                vertices_[corner].worthTrying = true;
                if (removed_[index]) {
                    std::erase(vertices_[corner].triangles, index);
                } else if (corner == from) {
                    corner = to;
                    vertices_[to].triangles.push_back(index);
                }
            }
            left_ -= removed_[index] ? 1 : 0;
        }
        std::ranges::for_each(old.planes, [&](const OriginalPlane& plane) { addPlane(to, plane); });
        vertices_[to].changedInPass = pass_;
    }

    TriangleMesh mesh_;
    std::vector<CollapsibleVertex> vertices_;
    std::vector<bool> removed_;
    std::size_t left_;
    double maxRise_;
    double top_ = -HUGE_VAL;
    double tolerance_ = 0;
    int pass_ = 0;
    std::vector<std::pair<double, std::uint32_t>> neighbours_; ///< Kept only to save allocations.
};

} // namespace

TriangleMesh simplifyWater(TriangleMesh mesh, double tolerance, std::size_t wantedTriangles) {
    WaterSimplifier simplifier(std::move(mesh), tolerance);
    // What costs nothing goes first, so that corners stay where they are.
    for (const double fraction : {0.01, 0.3, 1.0}) {
        simplifier.collapseWithin(tolerance * fraction);
    }
    for (int times = 2; times <= maxWallTolerances && simplifier.trianglesLeft() > wantedTriangles; ++times) {
        simplifier.collapseWithin(tolerance * times);
    }
    return simplifier.result();
}

} // namespace tiltyard::authoring
