#pragma once

#include "core/geometry/Segment.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tiltyard::inline geometry {

/// Its front is the side from which the corners run anticlockwise. Queries hit both sides.
struct Triangle {
    Vec3 a{0};
    Vec3 b{0};
    Vec3 c{0};

    /// Out of the front, and twice as long as the area.
    Vec3 areaNormal() const { return glm::cross(b - a, c - a); }
    Vec3 normal() const { return normalisedOr(areaNormal(), worldUp); }
    double area() const { return glm::length(areaNormal()) / 2; }
    Vec3 centre() const { return (a + b + c) / 3.0; }
    Bounds bounds() const { return {glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}; }
};

/// A triangle as indices of vertices.
using TriangleIndices = std::array<std::uint32_t, 3>;

struct TriangleMesh {
    std::vector<Vec3> vertices;
    std::vector<TriangleIndices> triangles;

    Triangle triangle(std::size_t index) const {
        const TriangleIndices& indices = triangles[index];
        return {vertices[indices[0]], vertices[indices[1]], vertices[indices[2]]};
    }
};

Vec3 closestPoint(const Triangle& triangle, const Vec3& point);

Separation separationFrom(const Triangle& triangle, const Segment& segment);

/// How far along the ray it crosses the triangle. Edges count, so no ray slips between two neighbours.
std::optional<double> intersectRay(const Triangle& triangle, const Segment& ray);

/// As for a capsule. An impact later than the fraction `limit` may be left out.
std::optional<Impact> sweep(const Triangle& triangle, const Capsule& capsule, const Vec3& move, double limit = 1);

/// Splits a flat polygon, which may be concave, into triangles that keep its winding.
std::vector<TriangleIndices> triangulate(std::span<const Vec3> vertices, std::span<const std::uint32_t> polygon);

} // namespace tiltyard::inline geometry
