#include "core/baking/NavMeshBaker.h"

#include "core/baking/ContentHash.h"
#include "core/baking/OffMeshLinks.h"
#include "core/baking/TileBake.h"
#include "core/baking/Tiling.h"
#include "core/tasks/SlowTask.h"

#include <algorithm>
#include <chrono>

namespace tiltyard::baking {
namespace {

constexpr std::size_t recentMeshCount = 6;

/// Once more tiles than this are kept, those go that none of the last few bakes has used.
constexpr std::size_t roomyTileCount = 2048;
constexpr std::uint64_t bakesKept = 12;

std::uint64_t fingerprintOf(const BakeInput& input) {
    Bounds all;
    for (const Face& face : input.faces) {
        all.include(face.triangle.bounds());
    }
    ContentHash hash;
    hash.add(all.empty() ? std::uint64_t{0} : input.hashOf(input.faces, all.grown(input.agent.height)));
    const navigation::NavAgent& agent = input.agent;
    for (const double number : {agent.radius, agent.height, agent.stepHeight, agent.maxSlope, agent.dropHeight}) {
        hash.add(number);
    }
    return hash.value();
}

} // namespace

navigation::SharedNavMesh NavMeshBaker::meshFor(const navigation::NavMeshSet& level,
                                                const navigation::NavAgent& agent) const {
    const BakeInput input(level, agent);
    const std::uint64_t fingerprint = fingerprintOf(input);
    if (navigation::SharedNavMesh mesh = recentMesh(fingerprint)) {
        return mesh;
    }
    std::unique_lock baking(bakeLock_, std::defer_lock);
    while (!baking.try_lock_for(std::chrono::milliseconds(20))) {
        tasks::cancellationPoint();
    }
    if (navigation::SharedNavMesh mesh = recentMesh(fingerprint)) {
        return mesh;
    }
    ++bakes_;
    tasks::SlowTask task(10);
    task.step();
    const Tiling tiling = cutIntoTiles(input);
    task.step(8);
    std::vector<navigation::NavPolygon> polygons = polygonsOf(input, tiling);
    task.step();
    const auto mesh = std::make_shared<navigation::NavMesh>(agent, tiling.cellSize, fingerprint, std::move(polygons));
    addOffMeshLinks(input, *mesh);

    const std::scoped_lock guard(recentLock_);
    recent_.push_front(mesh);
    recent_.resize(std::min(recent_.size(), recentMeshCount));
    return mesh;
}

std::vector<navigation::NavPolygon> NavMeshBaker::polygonsOf(const BakeInput& input, const Tiling& tiling) const {
    std::vector<navigation::NavPolygon> polygons = tiling.openGround;
    tasks::SlowTask task(tiling.tiles.size());
    for (const Tile& tile : tiling.tiles) {
        task.step();
        const std::uint64_t key = input.hashOf(tile.faces, tile.region(input.agent.height));
        auto cached = tiles_.find(key);
        if (cached == tiles_.end()) {
            cached = tiles_.emplace(key, CachedTile{bakeTile(input, tile)}).first;
            ++tilesBaked_;
        }
        cached->second.lastUse = bakes_;
        polygons.insert(polygons.end(), cached->second.polygons.begin(), cached->second.polygons.end());
    }
    dropOldTiles();
    return polygons;
}

navigation::SharedNavMesh NavMeshBaker::recentMesh(std::uint64_t fingerprint) const {
    const std::scoped_lock guard(recentLock_);
    const auto found = std::ranges::find(recent_, fingerprint, &navigation::NavMesh::fingerprint);
    return found == recent_.end() ? nullptr : *found;
}

void NavMeshBaker::dropOldTiles() const {
    if (tiles_.size() > roomyTileCount) {
        std::erase_if(tiles_, [&](const auto& entry) { return entry.second.lastUse + bakesKept < bakes_; });
    }
}

const std::shared_ptr<const NavMeshBaker>& sharedBaker() {
    static const auto baker = std::make_shared<const NavMeshBaker>();
    return baker;
}

} // namespace tiltyard::baking
