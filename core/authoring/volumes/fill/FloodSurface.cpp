#include "core/authoring/volumes/fill/FloodSurface.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <unordered_map>

namespace tiltyard::authoring {
namespace {

/// The planes in which the water ends within one cell, as a quadratic error function.
struct ContourCell {
    GridNode low{0};
    glm::dmat3 normals{0};
    Vec3 offsets{0};
    Vec3 sumOfPoints{0};
    int points = 0;

    void add(const Vec3& point, const Vec3& normal) {
        normals += glm::outerProduct(normal, normal);
        offsets += normal * glm::dot(normal, point);
        sumOfPoints += point;
        ++points;
    }

    /// The point nearest to all the planes, and among such points to the mean of the crossings.
    Vec3 bestPoint(std::optional<double> height) const {
        constexpr double damping = 0.05;
        Vec3 point = sumOfPoints / static_cast<double>(points);
        point.y = height.value_or(point.y);
        const Vec3 freeAxes(1, height ? 0 : 1, 1);
        const glm::dmat3 reduced(normals[0] * freeAxes, normals[1] * freeAxes.y, normals[2] * freeAxes);
        const glm::dmat3 inverse = glm::inverse(reduced + glm::dmat3(damping));
        for (int i = 0; i < 8; ++i) {
            const Vec3 step = inverse * ((offsets - normals * point) * freeAxes);
            point += step;
            if (lengthSquared(step) < 1e-14) {
                break;
            }
        }
        return point;
    }
};

class FloodContour {
public:
    FloodContour(const FloodGrid& grid, const FillWalls& walls, double overlap)
        : grid_(grid), walls_(walls), overlap_(overlap) {}

    TriangleMesh build() {
        for (const GridNode& node : grid_.wetNodes()) {
            for (int direction = 0; direction < 6; ++direction) {
                GridNode next = node;
                next[direction % 3] += direction < 3 ? 1 : -1;
                if (!grid_.isWet(next)) {
                    addQuad(node, next, direction % 3);
                }
            }
        }
        for (const ContourCell& cell : cells_) {
            const bool onTop = cell.low.y == grid_.size().y - 1;
            // The tip of a corner may lie in a neighbouring cell that has no wet node.
            const Bounds allowed =
                Bounds{grid_.positionOf(cell.low), grid_.positionOf(cell.low + 1)}.grown(grid_.cell() / 2 + overlap_);
            Vec3 vertex = glm::clamp(cell.bestPoint(onTop ? std::optional(grid_.surface()) : std::nullopt), allowed.low,
                                     allowed.high);
            vertex.y = glm::min(vertex.y, grid_.surface());
            mesh_.vertices.push_back(vertex);
        }
        return std::move(mesh_);
    }

private:
    WallHit crossingOf(const GridNode& wet, const GridNode& dry) const {
        const Segment edge{grid_.positionOf(wet), grid_.positionOf(dry)};
        if (dry.y == grid_.size().y) {
            return {{edge.from.x, grid_.surface(), edge.from.z}, -worldUp, false};
        }
        std::optional<WallHit> hit = walls_.raycast(edge);
        hit = hit ? hit : walls_.raycastSeals(edge);
        return hit.value_or(WallHit{edge.at(0.5), Vec3(wet - dry)});
    }

    /// Joins the vertices of the four cells round the edge.
    void addQuad(const GridNode& wet, const GridNode& dry, int axis) {
        const WallHit hit = crossingOf(wet, dry);
        const Vec3 point = hit.point - hit.normal * (hit.isLevel ? overlap_ : 0.0);
        std::array<std::uint32_t, 4> quad{};
        for (std::size_t corner = 0; corner < 4; ++corner) {
            GridNode low = glm::min(wet, dry);
            low[(axis + 1) % 3] -= corner == 0 || corner == 3 ? 1 : 0;
            low[(axis + 2) % 3] -= corner < 2 ? 1 : 0;
            const auto [entry, isNew] =
                vertexOfCell_.try_emplace(grid_.indexOf(low), static_cast<std::uint32_t>(cells_.size()));
            if (isNew) {
                cells_.push_back({low});
            }
            cells_[entry->second].add(point, hit.normal);
            quad[wet[axis] < dry[axis] ? corner : 3 - corner] = entry->second;
        }
        mesh_.triangles.push_back({quad[0], quad[1], quad[2]});
        mesh_.triangles.push_back({quad[0], quad[2], quad[3]});
    }

    const FloodGrid& grid_;
    const FillWalls& walls_;
    double overlap_;
    std::unordered_map<std::size_t, std::uint32_t> vertexOfCell_;
    std::vector<ContourCell> cells_;
    TriangleMesh mesh_;
};

} // namespace

TriangleMesh floodSurfaceOf(const FloodGrid& grid, const FillWalls& walls, double overlap) {
    return FloodContour(grid, walls, overlap).build();
}

} // namespace tiltyard::authoring
