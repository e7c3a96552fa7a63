#include "core/exchange/resolved/ConvexPieces.h"

#include <algorithm>
#include <span>

namespace tiltyard::exchange {
namespace {

using Polygon = std::vector<Vec3>;

/// Metres from a plane that still count as on it.
constexpr double planeThickness = 1e-5;

struct HalfSpace {
    Vec3 outward{0};
    double offset = 0;

    double signedDistance(const Vec3& point) const { return glm::dot(outward, point) - offset; }
    HalfSpace flipped() const { return {-outward, -offset}; }

    bool containsAll(const Polygon& points) const {
        return std::ranges::all_of(points, [&](const Vec3& point) { return signedDistance(point) <= planeThickness; });
    }

    Polygon clip(const Polygon& polygon) const {
        Polygon kept;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec3& next = polygon[(i + 1) % polygon.size()];
            const double from = signedDistance(polygon[i]);
            const double to = signedDistance(next);
            if (from <= planeThickness) {
                kept.push_back(polygon[i]);
            }
            if (std::min(from, to) < -planeThickness && std::max(from, to) > planeThickness) {
                kept.push_back(glm::mix(polygon[i], next, from / (from - to)));
            }
        }
        return kept;
    }
};

struct BspFace {
    HalfSpace inside;
    Polygon polygon;
};

/// The corners of the intersection of the half-spaces, within `maxDistance` of `centre`.
Polygon cornersOf(const std::vector<HalfSpace>& sides, const Vec3& centre, double maxDistance) {
    Polygon corners;
    for (const HalfSpace& side : sides) {
        const Vec3 middle = centre - side.outward * side.signedDistance(centre);
        const Vec3 across = std::abs(side.outward.y) < 0.9 ? worldUp : Vec3(1, 0, 0);
        const Vec3 u = glm::normalize(glm::cross(side.outward, across)) * maxDistance;
        const Vec3 v = glm::cross(side.outward, u);
        Polygon face{middle + u + v, middle - u + v, middle - u - v, middle + u - v};
        for (const HalfSpace& other : sides) {
            face = other.clip(face);
        }
        for (const Vec3& corner : face) {
            if (std::ranges::none_of(corners, [&](const Vec3& known) { return glm::distance(known, corner) < 1e-4; })) {
                corners.push_back(corner);
            }
        }
    }
    return corners;
}

/// Splits space by the plane of each face in turn. A cell behind a face with no face left in it is inside the mesh.
struct BspSplitter {
    Bounds bounds;
    std::vector<HalfSpace> cell;
    std::vector<Polygon> pieces;

    void split(const std::vector<BspFace>& faces) {
        const HalfSpace splitPlane = faces[0].inside;
        std::vector<BspFace> behind;
        std::vector<BspFace> inFront;
        for (const BspFace& face : std::span(faces).subspan(1)) {
            const bool allBehind = splitPlane.containsAll(face.polygon);
            const bool allInFront = splitPlane.flipped().containsAll(face.polygon);
            if (!allInFront) {
                behind.push_back({face.inside, splitPlane.clip(face.polygon)});
            }
            if (!allBehind || (allInFront && glm::dot(face.inside.outward, splitPlane.outward) < 0)) {
                inFront.push_back({face.inside, splitPlane.flipped().clip(face.polygon)});
            }
        }
        cell.push_back(splitPlane);
        if (!behind.empty()) {
            split(behind);
        } else if (Polygon corners = cornersOf(cell, bounds.centre(), glm::length(bounds.size()));
                   corners.size() >= 4) {
            pieces.push_back(std::move(corners));
        }
        if (!inFront.empty()) {
            cell.back() = splitPlane.flipped();
            split(inFront);
        }
        cell.pop_back();
    }
};

} // namespace

std::optional<std::vector<std::vector<Vec3>>> convexPieces(const TriangleMesh& mesh) {
    BspSplitter splitter;
    std::vector<BspFace> faces;
    double signedVolume = 0;
    for (const TriangleIndices& corners : mesh.triangles) {
        const Polygon polygon{mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]};
        const Vec3 outward = normalisedOr(glm::cross(polygon[1] - polygon[0], polygon[2] - polygon[0]), Vec3(0));
        signedVolume += glm::dot(polygon[0], glm::cross(polygon[1], polygon[2]));
        std::ranges::for_each(polygon, [&](const Vec3& corner) { splitter.bounds.include(corner); });
        if (outward != Vec3(0)) {
            faces.push_back({{outward, glm::dot(outward, polygon[0])}, polygon});
        }
    }
    for (BspFace& face : faces) {
        face.inside = signedVolume < 0 ? face.inside.flipped() : face.inside;
    }
    if (std::ranges::all_of(faces, [&](const BspFace& face) { return face.inside.containsAll(mesh.vertices); })) {
        return std::vector<Polygon>{mesh.vertices};
    }
    if (faces.size() > maxTrianglesToDecompose) {
        return std::nullopt;
    }
    splitter.split(faces);
    return std::move(splitter.pieces);
}

} // namespace tiltyard::exchange
