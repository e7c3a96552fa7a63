#include "core/analysis/reports/kinds/SurfaceProbe.h"

#include "core/analysis/bones/WeaponMesh.h"

#include <algorithm>

namespace tiltyard {

namespace {

std::vector<Segment> edgesOfMesh(const TriangleMesh& mesh, double scale) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
    for (const Corners& corners : mesh.triangles) {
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
    Bounds whole;
    for (const Segment& edge : edges) {
        whole.include(edge.bounds());
    }
    const double cell = std::max(1e-6, glm::length(whole.size()) / 14);
    std::map<std::array<int, 3>, WeaponSurface::Cluster> cells;
    for (const Segment& edge : edges) {
        const int pieces = 1 + static_cast<int>(edge.length() / cell);
        for (int i = 0; i < pieces; ++i) {
            const Segment piece{edge.at(static_cast<double>(i) / pieces), edge.at((i + 1.0) / pieces)};
            const glm::ivec3 place((piece.at(0.5) - whole.low) / cell);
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
double gapFromEdges(const WeaponSurface& own, const Transform& place, const WeaponSurface& other, double exactTo) {
    constexpr double farthestLook = 0.4;
    constexpr double margin = 0.015;
    std::vector<std::pair<double, const WeaponSurface::Cluster*>> nearestFirst;
    double bound = exactTo + farthestLook;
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

WeaponSurface::WeaponSurface(const Blade& blade, const ModelSet& models)
    : mesh(weaponMeshOf(*blade.weapon, models)), scale(blade.weapon->scale),
      thickness(mesh ? 0 : blade.weapon->traceRadius) {
    const std::vector<Segment> edges = mesh ? edgesOfMesh(mesh->tree.mesh(), scale) : blade.traces;
    clusters = clustersOfEdges(edges);
    double bone = 0.05;
    for (const Vec3& each : blade.bones) {
        bone = std::max(bone, glm::length(blade.grip * each));
    }
    for (const Segment& edge : edges) {
        leverage =
            std::max({leverage, glm::length(blade.grip * edge.from) / bone, glm::length(blade.grip * edge.to) / bone});
    }
}

double WeaponSurface::distanceFrom(const Segment& line, double reach) const {
    if (mesh) {
        const auto nearest = mesh->tree.nearest({line.from / scale, line.to / scale}, reach / scale);
        return nearest ? std::min(reach, nearest->distance * scale) : reach;
    }
    for (const Cluster& cluster : clusters) {
        for (const Segment& trace : cluster.edges) {
            reach = std::min(reach, closestPoints(line, trace).distance() - thickness);
        }
    }
    return reach;
}

Pace SurfaceProbe::pace(double from, double to) {
    const Pace own = striker_.poser->bladePace(striker_.hand, from, to);
    const Pace other = defender_.poser->bladePace(defender_.hand, from, to);
    return {own.speed * own_.leverage + other.speed * other_.leverage, std::min(own.until, other.until)};
}

Reading SurfaceProbe::read(double t) {
    const Transform place = defender_.at(t).inverse() * striker_.at(t);
    double gap = gapFromEdges(own_, place, other_, least_);
    // A corner of the other over the middle of a face is nearer than any edge of this one.
    gap = std::min(gap, gapFromEdges(other_, place.inverse(), own_, std::min(gap, least_)));
    least_ = std::min(least_, gap);
    return {.t = t, .gap = gap};
}

} // namespace tiltyard
