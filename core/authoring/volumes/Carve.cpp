#include "core/authoring/volumes/Carve.h"

#include "core/geometry/Random.h"
#include "core/solids/CollisionShape.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>
#include <numeric>

namespace tiltyard::authoring {
namespace {

constexpr double planeEpsilon = 1e-7;

/// The part of a convex polygon on the side of a plane that its normal points to.
std::vector<Vec3> clipPolygon(const std::vector<Vec3>& polygon, const Vec3& point, const Vec3& normal) {
    std::vector<Vec3> part;
    bool reachesFront = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3& next = polygon[(i + 1) % polygon.size()];
        const double here = glm::dot(polygon[i] - point, normal);
        const double there = glm::dot(next - point, normal);
        reachesFront = reachesFront || here > planeEpsilon;
        if (here >= -planeEpsilon) {
            part.push_back(polygon[i]);
        }
        if (std::min(here, there) < -planeEpsilon && std::max(here, there) > planeEpsilon) {
            part.push_back(glm::mix(polygon[i], next, here / (here - there)));
        }
    }
    return reachesFront ? part : std::vector<Vec3>();
}

std::vector<Segment> clipSegments(std::span<const Segment> cuts, const Vec3& point, const Vec3& normal) {
    std::vector<Segment> parts;
    for (Segment cut : cuts) {
        const double first = glm::dot(cut.from - point, normal);
        const double last = glm::dot(cut.to - point, normal);
        if (std::max(first, last) > planeEpsilon) {
            if (std::min(first, last) < 0) {
                Vec3& outside = first < 0 ? cut.from : cut.to;
                outside = cut.at(first / (first - last));
            }
            parts.push_back(cut);
        }
    }
    return parts;
}

/// Adds the line along which a triangle meets a plane, unless it lies in it or only touches it with a corner.
void addPlaneIntersection(const std::array<Vec3, 3>& corners, const Vec3& point, const Vec3& normal,
                          std::vector<Segment>& cuts) {
    std::array<Vec3, 3> ends{};
    std::size_t found = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3& next = corners[(i + 1) % 3];
        const double here = glm::dot(corners[i] - point, normal);
        const double there = glm::dot(next - point, normal);
        if (std::abs(here) <= solids::faceTolerance) {
            ends[found++] = corners[i] - normal * here;
        } else if (std::abs(there) > solids::faceTolerance && here * there < 0) {
            ends[found++] = glm::mix(corners[i], next, here / (here - there));
        }
    }
    if (found == 2 && glm::distance(ends[0], ends[1]) > 10 * planeEpsilon) {
        cuts.push_back({ends[0], ends[1]});
    }
}

} // namespace

std::vector<Segment> crossSectionOf(const solids::CollisionShape& shape, const Transform& transform, const Vec3& point,
                                    const Vec3& normal) {
    std::vector<Segment> section;
    const TriangleMesh mesh = shape.triangles();
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const Triangle face = mesh.triangle(i);
        addPlaneIntersection({transform * face.a, transform * face.b, transform * face.c}, point, normal, section);
    }
    return section;
}

std::vector<WinnerPolygon> carveByWinner(const volumes::VolumeSet& volumes, std::vector<Vec3> polygon, double t,
                                         const volumes::PlacedVolume* lowest) {
    Bounds bounds;
    Vec3 normal(0);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        bounds.include(polygon[i]);
        normal += glm::cross(polygon[i] - polygon[0], polygon[(i + 1) % polygon.size()] - polygon[0]);
    }
    if (lengthSquared(normal) == 0) {
        return {};
    }
    normal = glm::normalize(normal);
    bounds = bounds.grown(solids::faceTolerance);

    std::vector<Segment> cuts;
    for (const volumes::PlacedVolume* volume : volumes.queryOverlaps(bounds)) {
        if (volume->volume->physics && (!lowest || volume->rank < lowest->rank) &&
            volumes.boundsOf(*volume, t).overlaps(bounds)) {
            const std::vector<Segment> section =
                crossSectionOf(*volume->shape, volumes.transformAt(*volume, t), polygon[0], normal);
            cuts.insert(cuts.end(), section.begin(), section.end());
        }
    }
    // Cuts taken in a random order split each other least.
    Random random;
    for (std::size_t i = cuts.size(); i > 1; --i) {
        std::swap(cuts[i - 1], cuts[random.below(i)]);
    }

    std::vector<WinnerPolygon> areas;
    std::vector<std::pair<std::vector<Vec3>, std::vector<Segment>>> open;
    open.emplace_back(std::move(polygon), std::move(cuts));
    while (!open.empty()) {
        tasks::cancellationPoint();
        auto [corners, within] = std::move(open.back());
        open.pop_back();
        if (within.empty()) {
            const Vec3 middle =
                std::accumulate(corners.begin(), corners.end(), Vec3(0)) / static_cast<double>(corners.size());
            areas.push_back({std::move(corners), volumes.winnerAt(middle, t)});
            continue;
        }
        const Segment cut = within.back();
        within.pop_back();
        const Vec3 across = normalisedOr(glm::cross(cut.span(), normal), normal);
        for (const Vec3& side : {across, -across}) {
            if (std::vector<Vec3> part = clipPolygon(corners, cut.from, side); part.size() >= 3) {
                open.emplace_back(std::move(part), clipSegments(within, cut.from, side));
            }
        }
    }
    return areas;
}

} // namespace tiltyard::authoring
