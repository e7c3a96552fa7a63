#pragma once

#include "core/navigation/NavMesh.h"
#include "core/navigation/NavMeshSet.h"

#include <atomic>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>

namespace tiltyard::baking {

struct BakeInput;
struct Tiling;

/// Bakes navigation meshes with Recast. It keeps tiles by their content, so after an edit it bakes only those that the
/// edit touches. The result is the same whatever it has kept. A bake is a `tasks::SlowTask`, and one that is cancelled
/// keeps the tiles that it has finished.
class NavMeshBaker : public navigation::NavMeshSource {
public:
    navigation::SharedNavMesh meshFor(const navigation::NavMeshSet& level,
                                      const navigation::NavAgent& agent) const override;

    /// How many tiles have gone through Recast so far.
    std::size_t tilesBaked() const { return tilesBaked_; }

private:
    struct CachedTile {
        std::vector<navigation::NavPolygon> polygons;
        std::uint64_t lastUse = 0; ///< A count of bakes.
    };

    std::vector<navigation::NavPolygon> polygonsOf(const BakeInput& input, const Tiling& tiling) const;
    navigation::SharedNavMesh recentMesh(std::uint64_t fingerprint) const;
    void dropOldTiles() const;

    mutable std::timed_mutex bakeLock_; ///< Threads that want the same mesh wait for one bake.
    mutable std::map<std::uint64_t, CachedTile> tiles_;
    mutable std::uint64_t bakes_ = 0;
    mutable std::atomic<std::size_t> tilesBaked_ = 0;
    mutable std::mutex recentLock_;
    mutable std::deque<navigation::SharedNavMesh> recent_;
};

/// The one that all the tools of a process share.
const std::shared_ptr<const NavMeshBaker>& sharedBaker();

} // namespace tiltyard::baking
