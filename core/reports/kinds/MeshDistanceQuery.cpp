#include "core/reports/kinds/MeshDistanceQuery.h"

#include "core/authoring/bones/WeaponMesh.h"

#include <algorithm>

namespace tiltyard::reports {

namespace {

std::vector<Segment> edgesOfMesh(const TriangleMesh& mesh, double scale) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    for (const TriangleIndices& corners : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            ends.emplace_back(std::minmax(corners[i], corners[(i + 1) % 3]));
        }
    }
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    std::vector<Segment> edges;
    for (const auto& [from, to] : ends) {
        edges.push_back({mesh.vertices[from] * scale, mesh.vertices[to] * scale});
    }
    return edges;
}

/// Cuts the edges into pieces no longer than a cell of a grid, and gathers those of each cell.
std::vector<WeaponSurface::Cluster> clustersOfEdges(const std::vector<Segment>& edges) {
    Bounds totalBounds;
    for (const Segment& edge : edges) {
        totalBounds.include(edge.bounds());
    }
    const double cell = std::max(1e-6, glm::length(totalBounds.size()) / 14);
    std::map<std::array<int, 3>, WeaponSurface::Cluster> cells;
    for (const Segment& edge : edges) {
        const int pieces = 1 + static_cast<int>(edge.length() / cell);
        for (int i = 0; i < pieces; ++i) {
            const Segment piece{edge.at(static_cast<double>(i) / pieces), edge.at((i + 1.0) / pieces)};
            const glm::ivec3 place((piece.at(0.5) - totalBounds.low) / cell);
            cells[{place.x, place.y, place.z}].edges.push_back(piece);
        }
    }
    std::vector<WeaponSurface::Cluster> clusters;
    for (auto& [place, cluster] : cells) {
        Bounds bounds;
        for (const Segment& edge : cluster.edges) {
            bounds.include(edge.bounds());
        }
        cluster.centre = bounds.centre();
        cluster.radius = glm::length(bounds.size()) / 2;
        clusters.push_back(std::move(cluster));
    }
    return clusters;
}

/// From one surface's edges to the other: exact if it is less than `exactTo`, and otherwise a lower bound.
double distanceFromEdges(const WeaponSurface& own, const Transform& place, const WeaponSurface& other, double exactTo) {
    constexpr double maxSearchDistance = 0.4;
    constexpr double margin = 0.015;
    std::vector<std::pair<double, const WeaponSurface::Cluster*>> nearestFirst;
    double bound = exactTo + maxSearchDistance;
    for (const WeaponSurface::Cluster& cluster : own.clusters) {
        const Vec3 centre = place * cluster.centre;
        const double toCentre = other.distanceFrom({centre, centre}, bound + cluster.radius + own.thickness);
        nearestFirst.emplace_back(toCentre - cluster.radius - own.thickness, &cluster);
        bound = std::min(bound, toCentre + cluster.radius);
    }
    std::ranges::stable_sort(nearestFirst, {}, [](const auto& each) { return each.first; });
    double best = exactTo + margin;
    if (nearestFirst.empty() || nearestFirst.front().first >= best) {
        return nearestFirst.empty() ? bound : nearestFirst.front().first;
    }
    for (const auto& [atLeast, cluster] : nearestFirst) {
        for (std::size_t i = 0; i < cluster->edges.size() && atLeast < best && best > 0; ++i) {
            best = other.distanceFrom(place * cluster->edges[i], best + own.thickness) - own.thickness;
        }
    }
    return best;
}

} // namespace

WeaponSurface::WeaponSurface(const melee::WeaponCollider& collider, const ModelSet& models)
    : mesh(authoring::weaponMeshOf(*collider.weapon, models)), scale(collider.weapon->scale),
      thickness(mesh ? 0 : collider.weapon->traceRadius) {
    const std::vector<Segment> edges = mesh ? edgesOfMesh(mesh->tree.mesh(), scale) : collider.traces;
    clusters = clustersOfEdges(edges);
    double bone = 0.05;
    for (const Vec3& each : collider.bones) {
        bone = std::max(bone, glm::length(collider.grip * each));
    }
    for (const Segment& edge : edges) {
        speedScale = std::max(
            {speedScale, glm::length(collider.grip * edge.from) / bone, glm::length(collider.grip * edge.to) / bone});
    }
}

double WeaponSurface::distanceFrom(const Segment& line, double maxDistance) const {
    if (mesh) {
        const auto nearest = mesh->tree.nearest({line.from / scale, line.to / scale}, maxDistance / scale);
        return nearest ? std::min(maxDistance, nearest->distance * scale) : maxDistance;
    }
    for (const Cluster& cluster : clusters) {
        for (const Segment& trace : cluster.edges) {
            maxDistance = std::min(maxDistance, closestPoints(line, trace).distance() - thickness);
        }
    }
    return maxDistance;
}

melee::MotionBound MeshDistanceQuery::motionBound(double from, double to) {
    const melee::MotionBound own = striker_.sampler->weaponMotionBound(striker_.hand, from, to);
    const melee::MotionBound other = defender_.sampler->weaponMotionBound(defender_.hand, from, to);
    return {own.speed * strikerSurface_.speedScale + other.speed * defenderSurface_.speedScale,
            std::min(own.until, other.until)};
}

melee::DistanceSample MeshDistanceQuery::sampleAt(double t) {
    const Transform place = defender_.at(t).inverse() * striker_.at(t);
    double distance = distanceFromEdges(strikerSurface_, place, defenderSurface_, exactUpTo_);
    // A vertex of the other mesh over the middle of a face is nearer than any edge of this one.
    distance = std::min(distance, distanceFromEdges(defenderSurface_, place.inverse(), strikerSurface_,
                                                    std::min(distance, exactUpTo_)));
    exactUpTo_ = std::min(exactUpTo_, distance);
    return {.t = t, .distance = distance};
}

} // namespace tiltyard::reports
