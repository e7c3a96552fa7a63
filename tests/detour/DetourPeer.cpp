#include "tests/detour/DetourPeer.h"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <vector>

namespace tiltyard::test {
namespace {

constexpr float peerCellHeight = 0.05F;
constexpr int longestPeerPath = 2048;

void expectFromPeer(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("Recast or Detour failed.");
    }
}

std::array<float, 3> floatsOf(const Vec3& point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

Vec3 pointAt(const float* floats, std::size_t index) {
    return {floats[3 * index], floats[3 * index + 1], floats[3 * index + 2]};
}

void bakeWithRecast(const solids::SolidSet& solids, const navigation::NavAgent& agent, rcPolyMesh& mesh,
                    rcPolyMeshDetail& detail) {
    const auto cell = static_cast<float>(agent.radius / 2);
    const int height = static_cast<int>(std::ceil(agent.height / peerCellHeight));
    const int climb = static_cast<int>(agent.stepHeight / peerCellHeight);
    const std::array low = floatsOf(solids.bounds().low);
    const std::array high = floatsOf(solids.bounds().high + worldUp);
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low.data(), high.data(), cell, &width, &depth);
    rcContext context(false);
    rcHeightfield solid;
    expectFromPeer(rcCreateHeightfield(&context, solid, width, depth, low.data(), high.data(), cell, peerCellHeight));
    for (const solids::PlacedSolid& placed : solids.solids()) {
        const TriangleMesh triangles = placed.shape.triangles();
        const auto world = [&](const Vec3& point) { return floatsOf(placed.restTransform * point); };
        for (std::size_t i = 0; i < triangles.triangles.size(); ++i) {
            const Triangle face = triangles.triangle(i);
            const bool walkable =
                (placed.restTransform.rotation * face.normal()).y > std::cos(glm::radians(agent.maxSlope));
            expectFromPeer(rcRasterizeTriangle(&context, world(face.a).data(), world(face.b).data(),
                                               world(face.c).data(), walkable ? RC_WALKABLE_AREA : RC_NULL_AREA, solid,
                                               climb));
        }
    }
    rcFilterLowHangingWalkableObstacles(&context, climb, solid);
    rcFilterLedgeSpans(&context, height, climb, solid);
    rcFilterWalkableLowHeightSpans(&context, height, solid);
    rcCompactHeightfield compact;
    rcContourSet contours;
    expectFromPeer(rcBuildCompactHeightfield(&context, height, climb, solid, compact) &&
                   rcErodeWalkableArea(&context, 2, compact) && rcBuildDistanceField(&context, compact) &&
                   rcBuildRegions(&context, compact, 0, 64, 400) &&
                   rcBuildContours(&context, compact, 1.3F, static_cast<int>(12 / cell), contours) &&
                   rcBuildPolyMesh(&context, contours, DT_VERTS_PER_POLYGON, mesh) &&
                   rcBuildPolyMeshDetail(&context, mesh, compact, 6 * cell, 2 * peerCellHeight, detail));
}

} // namespace

struct DetourPeer::Impl {
    solids::SolidSet solids;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::vector<Triangle> ground;
    std::vector<double> areaUpTo;
};

DetourPeer::DetourPeer(const solids::SolidSet& solids, const navigation::NavAgent& agent)
    : impl_(std::make_unique<Impl>()) {
    impl_->solids = solids;
    rcPolyMesh mesh;
    const std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> detail(rcAllocPolyMeshDetail(),
                                                                                rcFreePolyMeshDetail);
    bakeWithRecast(solids, agent, mesh, *detail);
    std::fill_n(mesh.flags, mesh.npolys, 1);
    dtNavMeshCreateParams params{.verts = mesh.verts,
                                 .vertCount = mesh.nverts,
                                 .polys = mesh.polys,
                                 .polyFlags = mesh.flags,
                                 .polyAreas = mesh.areas,
                                 .polyCount = mesh.npolys,
                                 .nvp = mesh.nvp,
                                 .detailMeshes = detail->meshes,
                                 .detailVerts = detail->verts,
                                 .detailVertsCount = detail->nverts,
                                 .detailTris = detail->tris,
                                 .detailTriCount = detail->ntris,
                                 .walkableHeight = static_cast<float>(agent.height),
                                 .walkableRadius = static_cast<float>(agent.radius),
                                 .walkableClimb = static_cast<float>(agent.stepHeight),
                                 .cs = mesh.cs,
                                 .ch = mesh.ch,
                                 .buildBvTree = true};
    std::ranges::copy(mesh.bmin, params.bmin);
    std::ranges::copy(mesh.bmax, params.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    expectFromPeer(dtCreateNavMeshData(&params, &data, &size) &&
                   dtStatusSucceed(impl_->mesh.init(data, size, DT_TILE_FREE_DATA)) &&
                   dtStatusSucceed(impl_->query.init(&impl_->mesh, 16384)));

    double area = 0;
    for (std::size_t polygon = 0; polygon < static_cast<std::size_t>(detail->nmeshes); ++polygon) {
        const unsigned int* part = detail->meshes + 4 * polygon;
        for (std::size_t i = 0; i < part[3]; ++i) {
            const unsigned char* corners = detail->tris + 4 * (part[2] + i);
            const auto corner = [&](std::size_t k) {
                return pointAt(detail->verts, std::size_t{part[0]} + corners[k]);
            };
            impl_->ground.push_back({corner(0), corner(1), corner(2)});
            area += impl_->ground.back().area();
            impl_->areaUpTo.push_back(area);
        }
    }
}

DetourPeer::~DetourPeer() = default;

Vec3 DetourPeer::anyPoint(Random& random) const {
    const auto chosen = std::ranges::lower_bound(impl_->areaUpTo, random.unit() * impl_->areaUpTo.back());
    const Triangle& face = impl_->ground[static_cast<std::size_t>(chosen - impl_->areaUpTo.begin())];
    const double outwards = std::sqrt(random.unit());
    const Vec3 point = face.a + (Segment{face.b, face.c}.at(random.unit()) - face.a) * outwards;
    const auto ground = impl_->solids.raycast({point + worldUp * 0.7, point - worldUp}, 0);
    return ground ? ground->point : point;
}

std::optional<double> DetourPeer::routeLength(const Vec3& from, const Vec3& to) const {
    const dtNavMeshQuery& query = impl_->query;
    const std::array extent{0.5F, 1.0F, 0.5F};
    std::array<dtPolyRef, 2> polygons{};
    std::array<std::array<float, 3>, 2> ends{};
    query.findNearestPoly(floatsOf(from).data(), extent.data(), &impl_->filter, &polygons[0], ends[0].data());
    query.findNearestPoly(floatsOf(to).data(), extent.data(), &impl_->filter, &polygons[1], ends[1].data());
    std::vector<dtPolyRef> path(longestPeerPath);
    int count = 0;
    query.findPath(polygons[0], polygons[1], ends[0].data(), ends[1].data(), &impl_->filter, path.data(), &count,
                   longestPeerPath);
    if (count == 0 || path[static_cast<std::size_t>(count) - 1] != polygons[1]) {
        return std::nullopt;
    }
    std::vector<float> corners(std::size_t{3} * longestPeerPath);
    int cornerCount = 0;
    query.findStraightPath(ends[0].data(), ends[1].data(), path.data(), count, corners.data(), nullptr, nullptr,
                           &cornerCount, longestPeerPath);
    double length = 0;
    for (std::size_t i = 1; i < static_cast<std::size_t>(cornerCount); ++i) {
        length += glm::distance(pointAt(corners.data(), i - 1), pointAt(corners.data(), i));
    }
    return length;
}

} // namespace tiltyard::test
