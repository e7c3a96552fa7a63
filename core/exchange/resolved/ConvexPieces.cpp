#include "core/exchange/resolved/ConvexPieces.h"

#include <algorithm>
#include <span>

namespace tiltyard {
namespace {

using Outline = std::vector<Vec3>;

/// Metres from a plane that still count as on it.
constexpr double planeThickness = 1e-5;

struct HalfSpace {
    Vec3 outward{0};
    double offset = 0;

    double heightOf(const Vec3& point) const { return glm::dot(outward, point) - offset; }
    HalfSpace other() const { return {-outward, -offset}; }

    bool holds(const Outline& points) const {
        return std::ranges::all_of(points, [&](const Vec3& point) { return heightOf(point) <= planeThickness; });
    }

    Outline partOf(const Outline& outline) const {
        Outline kept;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec3& next = outline[(i + 1) % outline.size()];
            const double from = heightOf(outline[i]);
            const double to = heightOf(next);
            if (from <= planeThickness) {
                kept.push_back(outline[i]);
            }
            if (std::min(from, to) < -planeThickness && std::max(from, to) > planeThickness) {
                kept.push_back(glm::mix(outline[i], next, from / (from - to)));
            }
        }
        return kept;
    }
};

struct WallPiece {
    HalfSpace inside;
    Outline outline;
};

/// The corners of what all the half-spaces hold, within `reach` of `centre`.
Outline cornersOf(const std::vector<HalfSpace>& sides, const Vec3& centre, double reach) {
    Outline corners;
    for (const HalfSpace& side : sides) {
        const Vec3 middle = centre - side.outward * side.heightOf(centre);
        const Vec3 across = std::abs(side.outward.y) < 0.9 ? worldUp : Vec3(1, 0, 0);
        const Vec3 u = glm::normalize(glm::cross(side.outward, across)) * reach;
        const Vec3 v = glm::cross(side.outward, u);
        Outline face{middle + u + v, middle - u + v, middle - u - v, middle + u - v};
        for (const HalfSpace& other : sides) {
            face = other.partOf(face);
        }
        for (const Vec3& corner : face) {
            if (std::ranges::none_of(corners, [&](const Vec3& known) { return glm::distance(known, corner) < 1e-4; })) {
                corners.push_back(corner);
            }
        }
    }
    return corners;
}

/// Splits space by the plane of one wall after another. A cell behind a wall with no wall left in it is inside.
struct PieceCutter {
    Bounds bounds;
    std::vector<HalfSpace> cell;
    std::vector<Outline> pieces;

    void cut(const std::vector<WallPiece>& walls) {
        const HalfSpace knife = walls[0].inside;
        std::vector<WallPiece> behind;
        std::vector<WallPiece> before;
        for (const WallPiece& wall : std::span(walls).subspan(1)) {
            const bool allBehind = knife.holds(wall.outline);
            const bool allBefore = knife.other().holds(wall.outline);
            if (!allBefore) {
                behind.push_back({wall.inside, knife.partOf(wall.outline)});
            }
            if (!allBehind || (allBefore && glm::dot(wall.inside.outward, knife.outward) < 0)) {
                before.push_back({wall.inside, knife.other().partOf(wall.outline)});
            }
        }
        cell.push_back(knife);
        if (!behind.empty()) {
            cut(behind);
        } else if (Outline corners = cornersOf(cell, bounds.centre(), glm::length(bounds.size()));
                   corners.size() >= 4) {
            pieces.push_back(std::move(corners));
        }
        if (!before.empty()) {
            cell.back() = knife.other();
            cut(before);
        }
        cell.pop_back();
    }
};

} // namespace

std::optional<std::vector<std::vector<Vec3>>> convexPieces(const TriangleMesh& mesh) {
    PieceCutter cutter;
    std::vector<WallPiece> walls;
    double space = 0;
    for (const Corners& corners : mesh.triangles) {
        const Outline outline{mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]};
        const Vec3 outward = directionOr(glm::cross(outline[1] - outline[0], outline[2] - outline[0]), Vec3(0));
        space += glm::dot(outline[0], glm::cross(outline[1], outline[2]));
        std::ranges::for_each(outline, [&](const Vec3& corner) { cutter.bounds.include(corner); });
        if (outward != Vec3(0)) {
            walls.push_back({{outward, glm::dot(outward, outline[0])}, outline});
        }
    }
    for (WallPiece& wall : walls) {
        wall.inside = space < 0 ? wall.inside.other() : wall.inside;
    }
    if (std::ranges::all_of(walls, [&](const WallPiece& wall) { return wall.inside.holds(mesh.vertices); })) {
        return std::vector<Outline>{mesh.vertices};
    }
    if (walls.size() > mostTrianglesToCut) {
        return std::nullopt;
    }
    cutter.cut(walls);
    return std::move(cutter.pieces);
}

} // namespace tiltyard
