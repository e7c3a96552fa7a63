#include "core/baking/NavMeshBaker.h"

#include "core/baking/ContentHash.h"
#include "core/baking/OffMeshLinks.h"
#include "core/baking/TileBake.h"
#include "core/baking/Tiling.h"

#include <algorithm>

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
    const std::scoped_lock baking(bakeLock_);
    if (navigation::SharedNavMesh mesh = recentMesh(fingerprint)) {
        return mesh;
    }
    ++bakes_;
    Tiling tiling = cutIntoTiles(input);
    std::vector<navigation::NavPolygon> polygons = std::move(tiling.openGround);
    for (const Tile& tile : tiling.tiles) {
        const std::uint64_t key = input.hashOf(tile.faces, tile.region(agent.height));
        auto cached = tiles_.find(key);
        if (cached == tiles_.end()) {
            cached = tiles_.emplace(key, CachedTile{bakeTile(input, tile)}).first;
            ++tilesBaked_;
        }
        cached->second.lastUse = bakes_;
        polygons.insert(polygons.end(), cached->second.polygons.begin(), cached->second.polygons.end());
    }
    dropOldTiles();
    const auto mesh = std::make_shared<navigation::NavMesh>(agent, tiling.cellSize, fingerprint, std::move(polygons));
    addOffMeshLinks(input, *mesh);

    const std::scoped_lock guard(recentLock_);
    recent_.push_front(mesh);
    recent_.resize(std::min(recent_.size(), recentMeshCount));
    return mesh;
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
