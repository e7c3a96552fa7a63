#include "core/exchange/t3d/Brush.h"

#include "core/codec/Json.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::exchange {
namespace {

/// Of the box's three edges, each axis takes the one nearest to it, so that an unturned box has no rotation.
BrushShape boxAlong(const Vec3& corner, std::array<Vec3, 3> edges) {
    const Vec3 centre = corner + (edges[0] + edges[1] + edges[2]) / 2.0;
    for (const int axis : {1, 0}) {
        const auto nearness = [&](const Vec3& edge) { return std::abs(glm::normalize(edge)[axis]); };
        auto& taken = edges[static_cast<std::size_t>(axis)];
        if (axis == 1) {
            std::swap(taken, *std::ranges::max_element(edges, {}, nearness));
        } else if (nearness(edges[2]) > nearness(taken)) {
            std::swap(taken, edges[2]);
        }
        taken *= taken[axis] < 0 ? -1.0 : 1.0;
    }
    const Vec3 y = glm::normalize(edges[1]);
    const Vec3 z = glm::normalize(glm::cross(edges[0], y));
    const Vec3 degrees = degreesFromRotation(glm::quat_cast(glm::dmat3(glm::cross(y, z), y, z)));
    return {
        BoxShape{codec::roundToMillionth(Vec3(glm::length(edges[0]), glm::length(edges[1]), glm::length(edges[2])))},
        codec::roundToMillionth(centre), codec::roundToMillionth(glm::round(degrees * 1e4) / 1e4)};
}

std::optional<BrushShape> asBox(const std::vector<Vec3>& corners, double volume) {
    if (corners.size() != 8) {
        return std::nullopt;
    }
    for (std::size_t a = 1; a < 8; ++a) {
        for (std::size_t b = a + 1; b < 8; ++b) {
            for (std::size_t c = b + 1; c < 8; ++c) {
                const std::array edges{corners[a] - corners[0], corners[b] - corners[0], corners[c] - corners[0]};
                if (glm::length(glm::cross(edges[0], edges[1])) < 1e-12 ||
                    std::abs(std::abs(glm::dot(edges[0], glm::cross(edges[1], edges[2]))) - volume) > 0.01 * volume) {
                    continue;
                }
                BrushShape box = boxAlong(corners[0], edges);
                const Transform toBox = Transform{box.position, rotationFromDegrees(box.rotation)}.inverse();
                const Vec3 half = std::get<BoxShape>(box.shape).size / 2.0;
                if (std::ranges::all_of(corners, [&](const Vec3& corner) {
                        return glm::distance(glm::abs(toBox * corner), half) <= weldDistance;
                    })) {
                    return box;
                }
            }
        }
    }
    return std::nullopt;
}

/// The two triangles as one polygon, if they share an edge and are flat and convex together.
std::optional<std::vector<Vec3>> joinedQuad(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    for (std::size_t i = 0; i < 3 && a.size() == 3; ++i) {
        for (std::size_t j = 0; j < 3; ++j) {
            if (a[i] != b[(j + 1) % 3] || a[(i + 1) % 3] != b[j]) {
                continue;
            }
            std::vector<Vec3> quad{a[i], b[(j + 2) % 3], b[j], a[(i + 2) % 3]};
            const auto normalAt = [&](std::size_t k) {
                return normalisedOr(glm::cross(quad[k] - quad[(k + 3) % 4], quad[(k + 1) % 4] - quad[k]), Vec3(0));
            };
            if (glm::dot(normalAt(0), normalAt(3)) > 1 - 1e-12 && glm::dot(normalAt(2), normalAt(3)) > 1 - 1e-12) {
                return quad;
            }
        }
    }
    return std::nullopt;
}

} // namespace

BrushPolygons brushOf(const solids::CollisionShape& shape, const Transform& transform) {
    const TriangleMesh mesh = shape.triangles();
    BrushPolygons brush;
    for (const TriangleIndices& corners : mesh.triangles) {
        const std::vector<Vec3> triangle{transform * mesh.vertices[corners[0]], transform * mesh.vertices[corners[1]],
                                         transform * mesh.vertices[corners[2]]};
        if (auto quad = brush.empty() ? std::nullopt : joinedQuad(brush.back(), triangle)) {
            brush.back() = std::move(*quad);
        } else if (glm::length(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0])) > 1e-12) {
            brush.push_back(triangle);
        }
    }
    if (enclosedVolume(brush) < 0) {
        std::ranges::for_each(brush, std::ranges::reverse);
    }
    return brush;
}

std::optional<BrushShape> shapeOfBrush(const BrushPolygons& brush) {
    const double volume = std::abs(enclosedVolume(brush));
    MeshShape mesh = volume > 1e-9 ? weldedMesh(brush) : MeshShape();
    if (mesh.faces.size() < 4) {
        return std::nullopt;
    }
    if (auto box = asBox(mesh.vertices, volume)) {
        return box;
    }
    if (enclosedVolume(brush) < 0) {
        std::ranges::for_each(mesh.faces, std::ranges::reverse);
    }
    fixTJunctions(mesh);
    Bounds bounds;
    std::ranges::for_each(mesh.vertices, [&](const Vec3& vertex) { bounds.include(vertex); });
    const Vec3 centre = codec::roundToMillionth(bounds.centre());
    std::ranges::for_each(mesh.vertices, [&](Vec3& vertex) { vertex = codec::roundToMillionth(vertex - centre); });
    return BrushShape{std::move(mesh), centre};
}

bool sameBrush(const BrushPolygons& a, const BrushPolygons& b) {
    const auto covers = [](const BrushPolygons& one, const BrushPolygons& other) {
        Welder corners;
        for (const std::vector<Vec3>& polygon : one) {
            std::ranges::for_each(polygon, [&](const Vec3& corner) { corners.add(corner); });
        }
        return std::ranges::all_of(other, [&](const std::vector<Vec3>& polygon) {
            return std::ranges::all_of(polygon, [&](const Vec3& corner) { return corners.find(corner).has_value(); });
        });
    };
    const double volume = std::abs(enclosedVolume(a));
    return std::abs(volume - std::abs(enclosedVolume(b))) <= 1e-3 * volume && covers(a, b) && covers(b, a);
}

} // namespace tiltyard::exchange
