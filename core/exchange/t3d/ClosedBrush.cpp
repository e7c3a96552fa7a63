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

} // namespace

std::optional<ClosedBrush> closeBrush(const BrushPolygons& polygons, double tolerance) {
    MeshShape mesh = weldedMesh(polygons);
    fixTJunctions(mesh);
    const std::size_t ownFaces = mesh.faces.size();
    capHoles(mesh);

    ClosedBrush brush;
    TriangleMesh surface{mesh.vertices, {}};
    double ownArea = 0;
    double holeArea = 0;
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        const std::vector<std::uint32_t> face(mesh.faces[i].begin(), mesh.faces[i].end());
        std::vector<Vec3> corners(face.size());
        std::ranges::transform(face, corners.begin(), [&](std::uint32_t vertex) { return mesh.vertices[vertex]; });
        const bool whole = isFlatAndConvex(corners, tolerance / 20);
        for (const TriangleIndices& indices : triangulate(mesh.vertices, face)) {
            surface.triangles.push_back(indices);
            const Triangle triangle = surface.triangle(surface.triangles.size() - 1);
            (i < ownFaces ? ownArea : holeArea) += triangle.area();
            if (!whole && triangle.area() > weldDistance * weldDistance) {
                brush.faces.push_back({triangle.a, triangle.b, triangle.c});
            }
        }
        if (whole) {
            brush.faces.push_back(std::move(corners));
        }
    }
    const double volume = signedVolume(surface);
    if (std::abs(volume) <= tolerance * ownArea / 2 || holeArea > maxHoleRatio * ownArea) {
        return std::nullopt;
    }
    if (volume < 0) {
        std::ranges::for_each(brush.faces, std::ranges::reverse);
    }
    brush.surface = TriangleTree(std::move(surface));
    brush.hadHoles = holeArea > 1e-3 * ownArea;
    return brush;
}

} // namespace tiltyard::exchange
