#include "core/authoring/level/Floors.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

namespace tiltyard::authoring {
namespace {

struct ColumnHit {
    Vec3 point{0};
    bool isFloor = false;
};

/// The top of each primitive, and every face of each mesh, that a ray from above meets. The highest comes first.
std::vector<ColumnHit> hitsInColumn(const solids::SolidSet& solids, const Segment& column) {
    constexpr int maxFacesOfOneMesh = 64;
    std::vector<ColumnHit> hits;
    solids.queryOverlaps(column.bounds(), [&](std::uint32_t index) {
        const solids::PlacedSolid& placed = solids.solids()[index];
        const Transform transform = solids.transformAt(placed, 0);
        Segment rest = column;
        for (int i = 0; !placed.solid->hidden && i < (placed.shape.isMesh() ? maxFacesOfOneMesh : 1); ++i) {
            const std::optional<Impact> impact = placed.shape.raycast(transform.inverse() * rest);
            if (!impact) {
                break;
            }
            const std::optional<Triangle> face = placed.shape.triangleAt(impact->triangle);
            const Vec3 normal = transform.rotation * (face ? face->normal() : impact->normal);
            hits.push_back({transform * impact->point, normal.y > 0.7});
            rest.from = hits.back().point - worldUp * 0.01;
        }
    });
    // What stands on a floor comes before it.
    std::ranges::stable_sort(hits, {}, [](const ColumnHit& hit) { return std::pair(-hit.point.y, hit.isFloor); });
    return hits;
}

} // namespace

FloorSurvey surveyFloors(const solids::SolidSet& solids) {
    constexpr int columnsPerSide = 24;
    constexpr double minHeadroom = 1.8;
    constexpr double weightOfRoofed = 10;
    const Bounds bounds = solids.bounds();
    if (bounds.empty()) {
        return {};
    }
    struct Storey {
        double weight = 0;
        Vec3 point{0};
    };
    std::map<long, Storey> storeys;
    int columns = 0;
    int roofedColumns = 0;
    for (int i = 0; i < columnsPerSide * columnsPerSide; ++i) {
        const std::div_t cell = std::div(i, columnsPerSide);
        const Vec3 foot =
            bounds.low + bounds.size() * Vec3(cell.rem + 0.5, 0, cell.quot + 0.5) / double{columnsPerSide};
        const std::vector<ColumnHit> hits =
            hitsInColumn(solids, {foot + worldUp * (bounds.size().y + 1), foot - worldUp});
        bool anyRoofed = false;
        for (std::size_t k = 0; k < hits.size(); ++k) {
            const Vec3& point = hits[k].point;
            if (!hits[k].isFloor || (k > 0 && (hits[k - 1].point.y - point.y < minHeadroom ||
                                               solids.penetration(uprightCapsule(point + worldUp, 0.05, 0), 0)))) {
                continue;
            }
            Storey& storey = storeys[std::lround(point.y * 2)];
            storey.point = storey.weight == 0 || k > 0 ? point : storey.point;
            storey.weight += k > 0 ? weightOfRoofed : 1;
            anyRoofed = anyRoofed || k > 0;
        }
        columns += hits.empty() ? 0 : 1;
        roofedColumns += anyRoofed ? 1 : 0;
    }
    if (storeys.empty()) {
        return {};
    }
    const auto largest = std::ranges::max_element(storeys, {}, [](const auto& entry) { return entry.second.weight; });
    return {largest->second.point, static_cast<double>(roofedColumns) / columns};
}

double heightUnderCeiling(const solids::SolidSet& solids, const Vec3& from, double wanted, double time) {
    constexpr double clearance = 0.1;
    if (wanted <= from.y) {
        return wanted;
    }
    const auto ceiling = solids.raycast({from, {from.x, wanted + clearance, from.z}}, time);
    return ceiling && ceiling->fraction > 0 ? ceiling->point.y - clearance : wanted;
}

} // namespace tiltyard::authoring
