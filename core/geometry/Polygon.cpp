#include "core/geometry/Triangle.h"

#include <algorithm>

namespace tiltyard::inline geometry {
namespace {

/// Clipping ears takes cubic time at worst, so a polygon with more corners than this is split as if it were convex.
constexpr std::size_t maxConcaveCorners = 1000;

double orientationAbout(const Vec3& normal, const Vec3& a, const Vec3& b, const Vec3& c) {
    return glm::dot(glm::cross(b - a, c - a), normal);
}

bool isEar(std::span<const Vec3> vertices, std::span<const std::uint32_t> ring, const TriangleIndices& ear,
           const Vec3& normal) {
    const Vec3& a = vertices[ear[0]];
    const Vec3& b = vertices[ear[1]];
    const Vec3& c = vertices[ear[2]];
    return orientationAbout(normal, a, b, c) > 0 && std::none_of(ring.begin(), ring.end(), [&](std::uint32_t index) {
               const Vec3& p = vertices[index];
               return p != a && p != b && p != c && orientationAbout(normal, a, b, p) >= 0 &&
                      orientationAbout(normal, b, c, p) >= 0 && orientationAbout(normal, c, a, p) >= 0;
           });
}

} // namespace

std::vector<TriangleIndices> triangulate(std::span<const Vec3> vertices, std::span<const std::uint32_t> polygon) {
    std::vector<std::uint32_t> ring(polygon.begin(), polygon.end());
    Vec3 normal{0};
    for (std::size_t i = 2; i < ring.size(); ++i) {
        normal += Triangle{vertices[ring[0]], vertices[ring[i - 1]], vertices[ring[i]]}.areaNormal();
    }
    std::vector<TriangleIndices> triangles;
    std::size_t at = 0;
    std::size_t tried = 0;
    while (ring.size() > 3 && ring.size() <= maxConcaveCorners && tried < ring.size()) {
        const std::size_t tip = (at + 1) % ring.size();
        const TriangleIndices ear{ring[at], ring[tip], ring[(at + 2) % ring.size()]};
        if (isEar(vertices, ring, ear, normal)) {
            triangles.push_back(ear);
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
            at %= ring.size();
            tried = 0;
        } else {
            at = tip;
            ++tried;
        }
    }
    for (std::size_t i = 2; i < ring.size(); ++i) {
        triangles.push_back({ring[0], ring[i - 1], ring[i]});
    }
    return triangles;
}

} // namespace tiltyard::inline geometry
