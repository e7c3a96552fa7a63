#include "core/geometry/Elementary.h"
#include "core/geometry/Primitives.h"

namespace tiltyard::inline geometry {
namespace {

constexpr std::uint32_t radialSegments = 32;

/// Revolves a profile of (radius, height) about the Y axis, and closes it at the two poles.
TriangleMesh revolveProfile(std::span<const Vec2> profile, double halfHeight) {
    TriangleMesh mesh{{{0, -halfHeight, 0}, {0, halfHeight, 0}}, {}};
    const auto rings = static_cast<std::uint32_t>(profile.size());
    const auto at = [rings](std::uint32_t side, std::uint32_t ring) {
        return 2 + side % radialSegments * rings + ring;
    };
    for (std::uint32_t side = 0; side < radialSegments; ++side) {
        for (const Vec2& point : profile) {
            mesh.vertices.push_back(facing(360.0 * side / radialSegments) * point.x + worldUp * point.y);
        }
        mesh.triangles.push_back({0, at(side + 1, 0), at(side, 0)});
        for (std::uint32_t ring = 1; ring < rings; ++ring) {
            mesh.triangles.push_back({at(side, ring - 1), at(side + 1, ring - 1), at(side + 1, ring)});
            mesh.triangles.push_back({at(side, ring - 1), at(side + 1, ring), at(side, ring)});
        }
        mesh.triangles.push_back({1, at(side, rings - 1), at(side + 1, rings - 1)});
    }
    return mesh;
}

} // namespace

TriangleMesh boxMesh(const Vec3& half) {
    TriangleMesh mesh;
    for (unsigned i = 0; i < 8; ++i) {
        mesh.vertices.push_back(Bounds{-half, half}.corner(i));
    }
    mesh.triangles = {{0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}, {0, 1, 5}, {0, 5, 4},
                      {2, 6, 7}, {2, 7, 3}, {0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}};
    return mesh;
}

TriangleMesh sphereMesh(double radius) {
    std::vector<Vec2> profile;
    for (std::uint32_t ring = 1; ring < radialSegments / 2; ++ring) {
        const double angle = glm::radians(360.0 * ring / radialSegments);
        profile.emplace_back(radius * elementary::sin(angle), -radius * elementary::cos(angle));
    }
    return revolveProfile(profile, radius);
}

TriangleMesh cylinderMesh(const Vec3& half) {
    return revolveProfile(std::array{Vec2(half.x, -half.y), Vec2(half.x, half.y)}, half.y);
}

} // namespace tiltyard::inline geometry
