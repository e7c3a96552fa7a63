#include "core/exchange/t3d/ClosedBrush.h"

#include "core/geometry/Watertightness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

/// The area of a brush's holes over that of its polygons, above which it is a bent sheet. A square tube has 0.5.
constexpr double maxHoleRatio = 0.6;

bool isFlatAndConvex(const std::vector<Vec3>& polygon, double flatness) {
    const Vec3 normal = normalisedOr(areaNormalOf(polygon), Vec3(0));
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3& next = polygon[(i + 1) % polygon.size()];
        const Vec3 inward = normalisedOr(glm::cross(normal, next - polygon[i]), Vec3(0));
        if (inward == Vec3(0) || std::abs(glm::dot(polygon[i] - polygon[0], normal)) > flatness ||
            glm::dot(polygon[(i + 2) % polygon.size()] - next, inward) < -flatness) {
            return false;
        }
    }
    return true;
}

struct CappedBrush {
    BrushPolygons faces;
    TriangleMesh surface;
    double ownArea = 0;
    double holeArea = 0;
};

CappedBrush weldAndCap(const BrushPolygons& polygons, double weld, double flatness) {
    MeshShape mesh = weldedMesh(polygons, weld);
    fixTJunctions(mesh, weld);
    const std::size_t ownFaces = mesh.faces.size();
    capHoles(mesh);

    CappedBrush brush{.surface = {mesh.vertices, {}}};
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        const std::vector<std::uint32_t> face(mesh.faces[i].begin(), mesh.faces[i].end());
        std::vector<Vec3> corners(face.size());
        std::ranges::transform(face, corners.begin(), [&](std::uint32_t vertex) { return mesh.vertices[vertex]; });
        const bool whole = isFlatAndConvex(corners, flatness);
        for (const TriangleIndices& indices : triangulate(mesh.vertices, face)) {
            brush.surface.triangles.push_back(indices);
            const Triangle triangle = brush.surface.triangle(brush.surface.triangles.size() - 1);
            (i < ownFaces ? brush.ownArea : brush.holeArea) += triangle.area();
            if (!whole && triangle.area() > weldDistance * weldDistance) {
                brush.faces.push_back({triangle.a, triangle.b, triangle.c});
            }
        }
        if (whole) {
            brush.faces.push_back(std::move(corners));
        }
    }
    return brush;
}

} // namespace

std::optional<ClosedBrush> closeBrush(const BrushPolygons& polygons, double tolerance) {
    CappedBrush brush = weldAndCap(polygons, weldDistance, tolerance / 20);
    // The polygons of a brush that was intersected or edited by hand may miss each other by a little.
    for (const double weld : {tolerance, 4 * tolerance}) {
        if (brush.holeArea > 0) {
            CappedBrush coarser = weldAndCap(polygons, weld, tolerance / 20);
            if (coarser.holeArea < 0.99 * brush.holeArea && coarser.ownArea > 0.9 * brush.ownArea) {
                brush = std::move(coarser);
            }
        }
    }
    const double volume = signedVolume(brush.surface);
    if (std::abs(volume) <= tolerance * brush.ownArea / 2 || brush.holeArea > maxHoleRatio * brush.ownArea) {
        return std::nullopt;
    }
    if (volume < 0) {
        std::ranges::for_each(brush.faces, std::ranges::reverse);
    }
    return ClosedBrush{std::move(brush.faces), TriangleTree(std::move(brush.surface)),
                       brush.holeArea > 1e-3 * brush.ownArea};
}

} // namespace tiltyard::exchange
