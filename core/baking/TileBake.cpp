#include "core/baking/TileBake.h"

#include "core/baking/Areas.h"
#include "core/baking/Erosion.h"
#include "core/baking/Steps.h"
#include "core/navigation/Planar.h"
#include "core/volumes/TravelCost.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <new>

namespace tiltyard::baking {
namespace {

/// Of a span on a face that is too steep to stand on, but that a swimmer follows.
constexpr unsigned char steepArea = 1;

/// A tile of gentle ground has nothing to measure, so its cells are this many times as wide.
constexpr int coarseFactor = 4;

/// Recast fails only for lack of memory, on tiles of this size.
void expectMemory(bool succeeded) {
    if (!succeeded) {
        throw std::bad_alloc();
    }
}

template <class Part>
auto owned(Part* part, void (*release)(Part*)) {
    expectMemory(part != nullptr);
    return std::unique_ptr<Part, void (*)(Part*)>(part, release);
}

/// Whether whole sheets of level faces are all that the tile holds.
bool isGentle(const BakeInput& input, const Tile& tile, const Bounds& region) {
    double area = 0;
    for (const Face& face : tile.faces) {
        if (face.kind == FaceKind::Steep || face.kind == FaceKind::Upright) {
            return false;
        }
        area += face.kind == FaceKind::VolumeBorder ? 0 : std::abs(face.triangle.areaNormal().y) / 2;
    }
    const auto hurts = [](const volumes::PlacedVolume* it) { return volumes::painCostPerMetre(it) > 0; };
    return std::abs(std::remainder(area, region.size().x * region.size().z)) < 1e-3 &&
           std::ranges::none_of(input.volumesIn(region), hurts) &&
           std::ranges::none_of(input.dynamicRegions, [&](const auto& it) { return it.bounds.overlaps(region); });
}

/// Recast's measures for one tile. Its coordinates count from `origin`, so that floats lose nothing far from the
/// world's.
struct Grid {
    Grid(const BakeInput& input, const Tile& tile, const Bounds& region)
        : factor(isGentle(input, tile, region) ? coarseFactor : 1), cellSize(tile.cellSize * factor),
          border(Tile::borderCells / factor), width(Tile::cells / factor + 2 * border) {
        const navigation::NavAgent& agent = input.agent;
        cellHeight = std::max(agent.height / 100, region.size().y / (RC_SPAN_MAX_HEIGHT - 8));
        if (agent.stepHeight > cellHeight) {
            cellHeight = agent.stepHeight / std::floor(agent.stepHeight / cellHeight);
        }
        const double minNormal = agent.minGroundNormal();
        const double risePerCell = cellSize * std::sqrt(1 - minNormal * minNormal) / minNormal;
        headroom = std::max(3, static_cast<int>(std::lround(agent.height / cellHeight)) - 1);
        climb = static_cast<int>(std::max(std::round(std::min(agent.stepHeight, agent.height) / cellHeight),
                                          std::ceil(std::min(risePerCell, agent.height / 2) / cellHeight)));
        // The cell at a step's edge may hold the top of a bevel, whose foot is all that the agent must step up to.
        const bool hasSteps = factor == 1 && climb * cellHeight < agent.stepHeight + cellHeight / 2;
        doubtfulClimb = hasSteps ? climb : climb + 1;
        maxClimb = hasSteps
                       ? climb + static_cast<int>(std::ceil(std::min(risePerCell, agent.radius / 2) / cellHeight)) + 1
                       : climb;
        // On the same lattice in every tile, and off the round numbers on which floors lie.
        origin = {region.low.x, (std::floor(region.low.y / cellHeight) - 1.37) * cellHeight, region.low.z};
    }

    int factor;
    double cellSize;
    int border;
    int width;
    double cellHeight = 0;
    int headroom = 0;
    int climb = 0;
    int doubtfulClimb = 0; ///< Steps from this many cells
    int maxClimb = 0;      ///< up to this many are measured.
    Vec3 origin{0};
};

void keepSteepSpansUnderWater(const BakeInput& input, const Grid& grid, const rcHeightfield& solid) {
    for (int column = 0; column < grid.width * grid.width; ++column) {
        for (rcSpan* span = solid.spans[column]; span != nullptr; span = span->next) {
            if (span->area == steepArea) {
                const int row = column / grid.width;
                const Vec3 feet = grid.origin + Vec3((column % grid.width + 0.5) * grid.cellSize,
                                                     span->smax * grid.cellHeight, (row + 0.5) * grid.cellSize);
                const bool swims = volumes::isWater(input.volumes.winnerAt(feet + worldUp * (input.agent.height / 2)));
                span->area = swims ? RC_WALKABLE_AREA : RC_NULL_AREA;
            }
        }
    }
}

void rasterise(const BakeInput& input, const Tile& tile, const Grid& grid, bool hasWater, rcContext& context,
               rcCompactHeightfield& field) {
    const auto side = static_cast<float>(grid.width * grid.cellSize);
    const std::array<float, 3> low{0, 0, 0};
    const std::array<float, 3> high{side, static_cast<float>(RC_SPAN_MAX_HEIGHT * grid.cellHeight), side};
    const auto solid = owned(rcAllocHeightfield(), rcFreeHeightField);
    expectMemory(rcCreateHeightfield(&context, *solid, grid.width, grid.width, low.data(), high.data(),
                                     static_cast<float>(grid.cellSize), static_cast<float>(grid.cellHeight)));
    const auto local = [&](const Vec3& point) {
        const glm::vec3 offset(point - grid.origin);
        return std::array{offset.x, offset.y, offset.z};
    };
    for (const auto& [triangle, kind] : tile.faces) {
        const unsigned char area = kind == FaceKind::Floor               ? RC_WALKABLE_AREA
                                   : kind == FaceKind::Steep && hasWater ? steepArea
                                                                         : RC_NULL_AREA;
        if (kind != FaceKind::VolumeBorder) {
            expectMemory(rcRasterizeTriangle(&context, local(triangle.a).data(), local(triangle.b).data(),
                                             local(triangle.c).data(), area, *solid, grid.climb));
        }
    }
    if (hasWater) {
        keepSteepSpansUnderWater(input, grid, *solid);
    }
    rcFilterLowHangingWalkableObstacles(&context, grid.climb, *solid);
    rcFilterWalkableLowHeightSpans(&context, grid.headroom, *solid);
    expectMemory(rcBuildCompactHeightfield(&context, grid.headroom, grid.maxClimb, *solid, field));
}

/// The most runs of one area that any row of the grid has.
int maxRunsInARow(const SpanGrid& spans, int border) {
    std::vector<int> runs(static_cast<std::size_t>(spans.field.height));
    const std::span<unsigned char> areas = spans.areas();
    spans.forEach([&](const Span& span) {
        const std::optional<Span> before = spans.neighbour(span, 0);
        if (span.x == border || !before || areas[before->index] != areas[span.index]) {
            ++runs[static_cast<std::size_t>(span.z)];
        }
    });
    return std::ranges::max(runs);
}

void buildRegions(const Grid& grid, const SpanGrid& spans, rcContext& context) {
    constexpr int smallestIsland = 4;
    constexpr int largestMerged = 400;
    // Monotone regions never overlap, as those of a watershed do on a spiral stair. But Recast keeps room for only as
    // many runs in a row as the grid is wide.
    if (maxRunsInARow(spans, grid.border) < grid.width - 1) {
        expectMemory(rcBuildRegionsMonotone(&context, spans.field, grid.border, smallestIsland, largestMerged));
    } else {
        expectMemory(rcBuildDistanceField(&context, spans.field) &&
                     rcBuildRegions(&context, spans.field, grid.border, smallestIsland, largestMerged));
    }
}

navigation::NavPolygon polygonOf(const Tile& tile, const Grid& grid, const rcPolyMesh& mesh,
                                 const rcPolyMeshDetail& detail, std::size_t index) {
    navigation::NavPolygon polygon;
    const auto most = static_cast<std::size_t>(mesh.nvp);
    for (const std::size_t vertex : std::span(mesh.polys + index * 2 * most, most)) {
        if (vertex != RC_MESH_NULL_IDX) {
            const unsigned short* cell = mesh.verts + 3 * vertex;
            polygon.corners.emplace_back(tile.square.low.x + cell[0] * grid.cellSize,
                                         grid.origin.y + (cell[1] - 0.5) * grid.cellHeight,
                                         tile.square.low.z + cell[2] * grid.cellSize);
        }
    }
    if (navigation::flatArea(polygon.corners) < 0) {
        std::ranges::reverse(polygon.corners);
    }
    const unsigned int* part = detail.meshes + 4 * index;
    const auto vertexAt = [&](std::size_t vertex) {
        const float* at = detail.verts + 3 * (part[0] + vertex);
        // The detail mesh floats one more cell above the ground.
        return grid.origin + Vec3(at[0], at[1] - 1.5 * grid.cellHeight, at[2]);
    };
    for (std::size_t i = 0; i < part[3]; ++i) {
        const unsigned char* triangle = detail.tris + 4 * (part[2] + i);
        polygon.surface.push_back({vertexAt(triangle[0]), vertexAt(triangle[1]), vertexAt(triangle[2])});
    }
    for (std::size_t i = 2; part[3] == 0 && i < polygon.corners.size(); ++i) {
        polygon.surface.push_back({polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]});
    }
    return polygon;
}

} // namespace

std::vector<navigation::NavPolygon> bakeTile(const BakeInput& input, const Tile& tile) {
    constexpr float outlineTolerance = 1.3F; // Cells.
    constexpr int maxCorners = 6;
    const Bounds region = tile.region(input.agent.height);
    const Grid grid(input, tile, region);
    rcContext context(false);
    const auto field = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    rasterise(input, tile, grid, std::ranges::any_of(input.volumesIn(region), volumes::isWater), context, *field);
    if (field->spanCount == 0) {
        return {};
    }
    const SpanGrid spans{*field, grid.origin};
    unlinkHighSteps(input, spans, grid.doubtfulClimb);
    erode(input, context, spans);
    removeBuriedFloors(input, spans);
    const std::vector<navigation::NavArea> areas = markAreas(input, region, spans);
    buildRegions(grid, spans, context);

    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    expectMemory(rcBuildContours(&context, *field, outlineTolerance, 0, *contours));
    if (contours->nconts == 0) {
        return {};
    }
    const auto mesh = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    expectMemory(rcBuildPolyMesh(&context, *contours, maxCorners, *mesh));
    const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    expectMemory(rcBuildPolyMeshDetail(&context, *mesh, *field, static_cast<float>(12 * tile.cellSize),
                                       static_cast<float>(input.agent.height / 12), *detail));

    std::vector<navigation::NavPolygon> polygons;
    for (std::size_t i = 0; i < static_cast<std::size_t>(mesh->npolys); ++i) {
        navigation::NavPolygon polygon = polygonOf(tile, grid, *mesh, *detail, i);
        if (navigation::flatArea(polygon.corners) < 1e-9) {
            continue;
        }
        polygon.area = areas[mesh->areas[i]];
        if (polygon.area.dynamic) {
            polygon.area.water = areaAt(input, polygon.centre()).water;
        }
        polygons.push_back(std::move(polygon));
    }
    return polygons;
}

} // namespace tiltyard::baking
