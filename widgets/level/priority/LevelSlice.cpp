#include "widgets/level/priority/LevelSlice.h"

#include "core/authoring/volumes/Carve.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace tiltyard::level {

LevelSlice sliceVolumes(const sim::WorldDef& def, double height, double t) {
    const volumes::VolumeSet& volumes = def.volumes();
    const double y = height;
    LevelSlice slice{.volumes = def.project().volumes};
    std::map<std::size_t, LevelSlice::Region> byRank;
    for (const volumes::PlacedVolume& volume : volumes.all()) {
        const Bounds bounds = volumes.boundsOf(volume, t).grown(solids::faceTolerance);
        slice.bounds.include(bounds);
        if (volume.volume->physics && bounds.low.y <= y && y <= bounds.high.y) {
            byRank[volume.rank] = {
                volume.index,
                {},
                authoring::crossSectionOf(*volume.shape, volumes.transformAt(volume, t), worldUp * y, worldUp)};
        }
    }
    if (!byRank.empty()) {
        const auto& [low, high] = slice.bounds;
        for (authoring::WinnerPolygon& area : authoring::carveByWinner(
                 volumes, {{low.x, y, low.z}, {low.x, y, high.z}, {high.x, y, high.z}, {high.x, y, low.z}}, t)) {
            if (area.winner) {
                byRank[area.winner->rank].polygons.push_back(std::move(area.corners));
            }
        }
    }
    for (auto& [rank, region] : byRank) {
        slice.regions.push_back(std::move(region));
    }
    return slice;
}

LevelWalls sliceSolids(const sim::WorldDef& def, double height, double t, const LevelWalls* atOtherTime) {
    const solids::SolidSet& solids = def.solids();
    LevelWalls cut{.solids = def.project().solids};
    if (atOtherTime) {
        std::ranges::copy_if(atOtherTime->walls, std::back_inserter(cut.walls),
                             [&](const LevelWalls::Wall& wall) { return !solids.solids()[wall.solid].mover; });
    }
    Bounds ground;
    tasks::SlowTask task(solids.solids().size());
    for (std::size_t i = 0; i < solids.solids().size(); ++i) {
        task.step();
        const solids::PlacedSolid& placed = solids.solids()[i];
        if (placed.solid->hidden || placed.shape.empty()) {
            continue;
        }
        const Vec3 size = placed.restBounds.size();
        const bool slab = !placed.shape.isMesh() && size.y < 0.1 * std::min(size.x, size.z);
        (slab ? ground : cut.bounds).include(placed.restBounds);
        const Bounds bounds = solids.boundsAt(placed, t);
        if ((!atOtherTime || placed.mover) && bounds.low.y < height && height < bounds.high.y) {
            cut.walls.push_back(
                {i, authoring::crossSectionOf(placed.shape, solids.transformAt(placed, t), worldUp * height, worldUp)});
        }
    }
    if (cut.bounds.empty() && def.project().volumes.empty()) {
        cut.bounds = ground;
    }
    return cut;
}

} // namespace tiltyard::level
