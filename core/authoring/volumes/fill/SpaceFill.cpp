#include "core/authoring/volumes/fill/SpaceFill.h"

#include "core/authoring/volumes/fill/DoorwayBarriers.h"
#include "core/authoring/volumes/fill/FloodSurface.h"
#include "core/authoring/volumes/fill/SimplifyWater.h"
#include "core/geometry/Watertightness.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

// In metres.
constexpr double fillCell = 0.25;
constexpr double firstReach = 8;
constexpr double wallOverlap = 0.06; ///< So that feet on a floor are in the water, and no seam shows along a wall.
constexpr double fitTolerance = 0.04;

/// A flood of fewer nodes is made again with cells of half the size.
constexpr std::size_t fewWetNodes = 4000;
constexpr std::size_t wantedFillTriangles = 2000;
constexpr int maxLeaksTraced = 10;

void appendMesh(const TriangleMesh& part, const Transform& transform, TriangleMesh& all) {
    const auto first = static_cast<std::uint32_t>(all.vertices.size());
    for (const Vec3& vertex : part.vertices) {
        all.vertices.push_back(transform * vertex);
    }
    for (const TriangleIndices& corners : part.triangles) {
        all.triangles.push_back({first + corners[0], first + corners[1], first + corners[2]});
    }
}

/// Floods ever larger regions round the start, so that a small space in a large level has small cells.
FloodGrid::Outcome floodOutwards(const FillWalls& walls, const Vec3& floor, double surface, double cell,
                                 std::optional<FloodGrid>& grid) {
    const Bounds level = walls.level.bounds();
    for (Vec3 reach(firstReach, firstReach / 4, firstReach);;) {
        Bounds region{glm::max(floor - reach, level.low), glm::min(floor + reach, level.high)};
        region.include(floor);
        region.high.y = surface;
        const FloodGrid::Outcome outcome = grid.emplace(walls, region, cell).flood(floor + worldUp * 0.002);
        if (outcome != FloodGrid::Outcome::NeedsWidth && outcome != FloodGrid::Outcome::NeedsDepth) {
            return outcome;
        }
        reach *= outcome == FloodGrid::Outcome::NeedsWidth ? Vec3(2, 1, 2) : Vec3(1, 3, 1);
    }
}

Vec3 toTenthOfMillimetre(const Vec3& point) {
    return glm::round(point * 1e4) / 1e4 + 0.0;
}

std::optional<FilledWater> waterOf(const FloodGrid& grid, const FillWalls& walls) {
    const TriangleMesh mesh =
        simplifyWater(floodSurfaceOf(grid, walls, wallOverlap), fitTolerance, wantedFillTriangles);
    const double volume = signedVolume(mesh);
    if (volume < 1e-6) {
        return std::nullopt;
    }
    Bounds bounds;
    std::ranges::for_each(mesh.vertices, [&](const Vec3& vertex) { bounds.include(vertex); });
    const Vec3 centre = toTenthOfMillimetre(bounds.centre());
    const Vec3 size = bounds.size();
    if (mesh.vertices.size() == 8 && std::abs(volume - size.x * size.y * size.z) < 1e-4 * volume) {
        const Vec3 half = toTenthOfMillimetre(bounds.high - centre);
        return FilledWater{BoxShape{2.0 * half}, centre, grid.surface()};
    }
    MeshShape shape;
    for (const Vec3& vertex : mesh.vertices) {
        shape.vertices.push_back(toTenthOfMillimetre(vertex - centre));
    }
    for (const TriangleIndices& corners : mesh.triangles) {
        shape.faces.emplace_back(corners.begin(), corners.end());
    }
    return FilledWater{std::move(shape), centre, grid.surface()};
}

} // namespace

TriangleTree wallsOfLevel(const solids::SolidSet& solids, double time) {
    TriangleMesh mesh;
    for (const solids::PlacedSolid& placed : solids.solids()) {
        if (!placed.solid->collisionOnly) {
            appendMesh(placed.shape.triangles(), solids.transformAt(placed, time), mesh);
        }
    }
    return TriangleTree(std::move(mesh));
}

SpaceFill fillSpace(const TriangleTree& level, const FillRequest& request) {
    SpaceFill fill;
    const double lowest = request.floor.y + minFillDepth - 1e-3;
    if (level.bounds().empty() || request.surface < lowest) {
        return fill;
    }
    TriangleMesh barriers = request.bound;
    if (request.stopsAtDoorways) {
        for (const DoorwayBarrier& barrier :
             closeDoorways(level, request.floor, request.surface, request.doorwayWidth)) {
            fill.doorways.push_back(barrier.doorway);
            appendMesh(barrier.sheet, {}, barriers);
        }
    }
    const FillWalls walls{level, TriangleTree(std::move(barriers))};
    std::optional<FloodGrid> grid;
    double surface = request.surface;
    for (int leaks = 0; leaks < maxLeaksTraced && surface >= lowest; ++leaks) {
        const FloodGrid::Outcome outcome = floodOutwards(walls, request.floor, surface, fillCell, grid);
        if (outcome != FloodGrid::Outcome::Leaks) {
            const bool holds = outcome == FloodGrid::Outcome::Holds;
            std::optional<FloodGrid> finer;
            if (grid->wetNodes().size() < fewWetNodes &&
                floodOutwards(walls, request.floor, surface, fillCell / 2, finer) == FloodGrid::Outcome::Holds) {
                fill.water = waterOf(*finer, walls);
            } else if (holds) {
                fill.water = waterOf(*grid, walls);
            }
            break;
        }
        // The grid finds the lowest way out only to within a cell, so a lower one may show next. Each further try gives
        // up more height, which bounds their number.
        fill.leak = traceLeak(*grid, walls, request.floor);
        const double atLeast = leaks < 3 ? FloodGrid::topLayerDepth : std::ldexp(0.01, leaks - 3);
        surface = std::floor(std::min(fill.leak->height + 2e-4, surface - atLeast) * 1000) / 1000;
    }
    return fill;
}

} // namespace tiltyard::authoring
