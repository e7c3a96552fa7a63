#include "core/baking/Areas.h"

#include "core/volumes/TravelCost.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::baking {
namespace {

/// Recast's ids for the areas of one tile. Two are for the alternate squares of dynamic regions.
class AreaIds {
public:
    AreaIds() : areas_(RC_WALKABLE_AREA + 1) { areas_[1].dynamic = areas_[2].dynamic = true; }

    static unsigned char dynamicId(bool odd) { return odd ? 2 : 1; }

    /// Once the ids have run out, an area is dynamic, which leaves it to the search to ask the volumes.
    unsigned char idOf(const navigation::NavArea& area) {
        if (area == navigation::NavArea{}) {
            return RC_WALKABLE_AREA;
        }
        const auto id = std::find(areas_.begin(), areas_.begin() + used_, area) - areas_.begin();
        if (id == used_ && used_ < RC_WALKABLE_AREA) {
            areas_[used_++] = area;
        }
        return id < RC_WALKABLE_AREA ? static_cast<unsigned char>(id) : dynamicId(false);
    }

    const std::vector<navigation::NavArea>& areas() const { return areas_; }

private:
    std::vector<navigation::NavArea> areas_;
    unsigned char used_ = 3;
};

void markNearPain(const BakeInput& input, const SpanGrid& grid, AreaIds& ids, std::vector<Span> front) {
    const std::span<unsigned char> areas = grid.areas();
    const int steps = static_cast<int>(std::ceil(1.25 * input.agent.radius / grid.field.cs));
    for (int step = 0; step < steps; ++step) {
        for (const Span& span : std::exchange(front, {})) {
            for (int direction = 0; direction < 4; ++direction) {
                const std::optional<Span> next = grid.neighbour(span, direction);
                if (!next || areas[next->index] == RC_NULL_AREA) {
                    continue;
                }
                if (navigation::NavArea area = ids.areas()[areas[next->index]];
                    area.pain.empty() && !area.nearPain && !area.dynamic) {
                    area.nearPain = true;
                    areas[next->index] = ids.idOf(area);
                    front.push_back(*next);
                }
            }
        }
    }
}

/// The ground itself, where the top of a volume is so near to the feet or the centre that the rounding of a span's
/// height would decide, as in a film of lava or in water that is half a body deep.
Vec3 exactFeet(const BakeInput& input, const std::vector<Bounds>& affected, const Vec3& feet, double cellHeight) {
    const auto endsNear = [&](const Bounds& it) {
        return std::abs(it.high.y - volumes::feetOf(feet).y) < cellHeight ||
               std::abs(it.high.y - feet.y - input.agent.height / 2) < cellHeight;
    };
    const Vec3 doubt = worldUp * cellHeight;
    const auto ground = std::ranges::any_of(affected, endsNear)
                            ? input.fixedSolids.raycast({feet + doubt, feet - doubt}, 0)
                            : std::nullopt;
    return ground ? ground->point : feet;
}

} // namespace

navigation::NavArea areaAt(const BakeInput& input, const Vec3& feet) {
    navigation::NavArea area;
    const volumes::PlacedVolume* winner = input.volumes.winnerAt(feet + worldUp * (input.agent.height / 2));
    area.water = volumes::isWater(winner);
    if (area.water || (winner && winner->volume->current != Vec3(0))) {
        area.medium = winner->name();
    }
    if (const volumes::PlacedVolume* pain = volumes::painAt(input.volumes, feet, input.agent.height, 0)) {
        area.pain = pain->name();
    }
    return area;
}

std::vector<navigation::NavArea> markAreas(const BakeInput& input, const Bounds& region, const SpanGrid& grid) {
    AreaIds ids;
    std::vector<Bounds> affected;
    for (const volumes::PlacedVolume* volume : input.volumesIn(region)) {
        if (volumes::affectsTravel(volume)) {
            affected.push_back(input.volumes.boundsOf(*volume, 0));
            affected.back().low.y -= input.agent.height / 2;
        }
    }
    std::vector<DynamicRegion> dynamic = input.dynamicRegions;
    std::erase_if(dynamic, [&](const DynamicRegion& it) { return !it.bounds.overlaps(region); });
    if (affected.empty() && dynamic.empty()) {
        return ids.areas();
    }
    std::vector<Span> hurting;
    grid.forEach([&](const Span& span) {
        const Vec3 feet = grid.feetOf(span);
        double squareSize = 0;
        for (const DynamicRegion& it : dynamic) {
            if (it.bounds.contains(feet) && (squareSize == 0 || it.squareSize < squareSize)) {
                squareSize = it.squareSize;
            }
        }
        if (squareSize > 0) {
            const double square = std::floor(feet.x / squareSize) + std::floor(feet.z / squareSize);
            grid.areas()[span.index] = AreaIds::dynamicId(std::fmod(square, 2) != 0);
        } else if (std::ranges::any_of(affected, [&](const Bounds& it) { return it.contains(feet); })) {
            const navigation::NavArea area = areaAt(input, exactFeet(input, affected, feet, grid.field.ch));
            grid.areas()[span.index] = ids.idOf(area);
            if (!area.pain.empty()) {
                hurting.push_back(span);
            }
        }
    });
    markNearPain(input, grid, ids, std::move(hurting));
    return ids.areas();
}

} // namespace tiltyard::baking
