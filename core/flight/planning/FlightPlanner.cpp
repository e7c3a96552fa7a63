#include "core/flight/planning/FlightPlanner.h"

#include "core/geometry/Random.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <map>
#include <mutex>

namespace tiltyard::flight {
namespace {

/// The side of a smallest cell, in radii. Below the square root of 2, some row of cell centres passes through every
/// opening that the body fits.
constexpr double cellSizeInRadii = 1.4;
constexpr double minCellSize = 0.02;

/// Dragging a flyer's radius asks for a new octree at each step, so the least recently used are dropped.
constexpr std::size_t maxOctrees = 32;

struct OctreeKey {
    BodySize size;
    int coarseness = 1;

    bool operator==(const OctreeKey&) const = default;
};

struct SharedOctree {
    std::mutex mutex;
    std::optional<Octree> octree;
    ModelSet models;                       ///< Those of its solids.
    std::shared_ptr<SharedOctree> earlier; ///< Until it is first used, the last one that was, before an edit.
    std::atomic<bool> used = false;
};

/// The bounds, before and after, of each solid that differs.
std::vector<Bounds> changedRegions(const SharedOctree& before, const solids::SolidSet& after, const ModelSet& models) {
    std::multimap<std::string_view, const solids::PlacedSolid*> unmatched;
    for (const solids::PlacedSolid& placed : before.octree->solids().solids()) {
        unmatched.emplace(placed.solid->name, &placed);
    }
    std::vector<Bounds> regions;
    for (const solids::PlacedSolid& placed : after.solids()) {
        const auto old = unmatched.find(placed.solid->name);
        const auto* file = std::get_if<ModelShape>(&placed.solid->shape);
        if (old != unmatched.end() && (old->second->solid == placed.solid || *old->second->solid == *placed.solid) &&
            (!file || before.models.find(file->source) == models.find(file->source))) {
            unmatched.erase(old);
        } else {
            regions.push_back(placed.restBounds);
        }
    }
    for (const auto& [name, placed] : unmatched) {
        regions.push_back(placed->restBounds);
    }
    return regions;
}

std::uint64_t hashOfVectors(std::initializer_list<Vec3> vectors) {
    std::uint64_t hash = 0;
    for (const Vec3& vector : vectors) {
        for (int axis = 0; axis < 3; ++axis) {
            hash = Random(hash ^ std::bit_cast<std::uint64_t>(vector[axis] + 0.0)).next();
        }
    }
    return hash;
}

/// A sum, so that the order of the lists does not matter.
std::uint64_t hashOfLevel(const solids::SolidSet& solids, const volumes::VolumeSet& volumes,
                          const Items<Mover>& movers) {
    std::uint64_t hash = 0;
    for (const solids::PlacedSolid& it : solids.solids()) {
        hash += hashOfVectors({it.restBounds.low, it.restBounds.high, it.solid->rotation,
                               Vec3(it.shape.enclosedVolume(), it.mover ? 1 : 0, 0)});
    }
    for (const volumes::PlacedVolume& it : volumes.all()) {
        const Volume& volume = *it.volume;
        hash += hashOfVectors({volume.position, volume.rotation, it.shape->bounds().high, volume.current,
                               Vec3(volume.damagePerSecond, volume.priority, it.physics.fluidFriction),
                               Vec3(volume.water ? 1 : 0, volume.physics ? 1 : 0, 0)});
    }
    for (const Mover& mover : movers) {
        for (const MoverKey& key : mover.keys) {
            hash += hashOfVectors({key.offset, key.rotation, Vec3(key.at, static_cast<int>(mover.repeat), 0)});
        }
    }
    return hash;
}

} // namespace

struct FlightPlanner::Impl {
    Items<Mover> moverItems;
    ModelSet models;
    std::shared_ptr<const solids::SolidSet> solids;
    std::shared_ptr<const volumes::VolumeSet> volumes;

    std::once_flag prepared;
    solids::SolidSet fixed;
    solids::SolidSet moving;
    std::uint64_t hash = 0;
    std::once_flag edgesFound;
    SolidEdges edges;

    std::mutex mutex;                                                         ///< Guards the list alone.
    std::vector<std::pair<OctreeKey, std::shared_ptr<SharedOctree>>> octrees; ///< The latest to be used is last.
    std::vector<std::pair<OctreeKey, std::shared_ptr<SharedOctree>>> stale;   ///< From before an edit of the solids.
    std::atomic<std::size_t> builtCells = 0;

    Impl& ready() {
        std::call_once(prepared, [this] {
            hash = hashOfLevel(*solids, *volumes, moverItems);
            const auto rides = [](const solids::PlacedSolid& it) { return static_cast<bool>(it.mover); };
            if (std::ranges::none_of(solids->solids(), rides)) {
                fixed = *solids;
                return;
            }
            Project still;
            Project carried;
            carried.movers = moverItems;
            for (const solids::PlacedSolid& placed : solids->solids()) {
                (rides(placed) ? carried : still).solids.add(*placed.solid);
            }
            fixed = solids::SolidSet(still, models, solids.get());
            moving = solids::SolidSet(carried, models, solids.get());
        });
        return *this;
    }

    std::shared_ptr<SharedOctree> octreeFor(const OctreeKey& key) {
        const std::scoped_lock lock(mutex);
        const auto hasKey = [&](const auto& entry) { return entry.first == key; };
        if (const auto found = std::ranges::find_if(octrees, hasKey); found != octrees.end()) {
            std::rotate(found, found + 1, octrees.end());
            return octrees.back().second;
        }
        auto made = std::make_shared<SharedOctree>();
        if (const auto old = std::ranges::find_if(stale, hasKey); old != stale.end()) {
            made->earlier = old->second;
            stale.erase(old);
        }
        if (octrees.size() >= maxOctrees) {
            octrees.erase(octrees.begin());
        }
        return octrees.emplace_back(key, std::move(made)).second;
    }
};

FlightPlanner::FlightPlanner(const Project& project, const ModelSet& models,
                             std::shared_ptr<const solids::SolidSet> solids,
                             std::shared_ptr<const volumes::VolumeSet> volumes, const FlightPlanner* previous)
    : impl_(std::make_unique<Impl>()) {
    impl_->moverItems = project.movers;
    impl_->models = models;
    impl_->solids = std::move(solids);
    impl_->volumes = std::move(volumes);
    if (!previous) {
        return;
    }
    Impl& old = *previous->impl_;
    const std::scoped_lock lock(old.mutex);
    impl_->stale = old.stale;
    if (old.solids == impl_->solids) {
        impl_->octrees = old.octrees;
        return;
    }
    std::ranges::copy_if(old.octrees, std::back_inserter(impl_->stale),
                         [](const auto& entry) { return entry.second->used.load(); });
    while (impl_->stale.size() > maxOctrees) {
        impl_->stale.erase(impl_->stale.begin());
    }
}

FlightPlanner::~FlightPlanner() = default;

void FlightPlanner::withOctree(BodySize size, int coarseness, const std::function<void(Octree&)>& use) const {
    const std::shared_ptr<SharedOctree> shared = impl_->octreeFor({size, coarseness});
    const std::scoped_lock lock(shared->mutex);
    const std::size_t before = shared->octree ? shared->octree->builtCells() : 0;
    if (const std::shared_ptr<SharedOctree> earlier = std::exchange(shared->earlier, nullptr)) {
        const std::scoped_lock earlierLock(earlier->mutex);
        shared->octree.emplace(fixedSolids(), *earlier->octree, changedRegions(*earlier, fixedSolids(), impl_->models));
    } else if (!shared->octree) {
        shared->octree.emplace(fixedSolids(), size, std::max(cellSizeInRadii * size.radius, minCellSize) * coarseness);
    }
    if (!shared->used.exchange(true)) {
        shared->models = impl_->models;
    }
    use(*shared->octree);
    impl_->builtCells += shared->octree->builtCells() - before;
}

std::vector<ReachedCell> FlightPlanner::reachableFrom(BodySize size, const Vec3& from, const FloodLimits& limits,
                                                      const RouteCosts* costs) const {
    std::vector<ReachedCell> cells;
    if (const auto start = Clearance{&fixedSolids(), size}.pushOut(from, size.halfExtent().y + size.radius)) {
        withOctree(size, 1, [&](Octree& octree) { cells = floodFrom(octree, *start, limits, costs); });
    }
    return cells;
}

const solids::SolidSet& FlightPlanner::fixedSolids() const {
    return impl_->ready().fixed;
}

const solids::SolidSet& FlightPlanner::movingSolids() const {
    return impl_->ready().moving;
}

const SolidEdges& FlightPlanner::fixedEdges() const {
    std::call_once(impl_->edgesFound, [this] { impl_->edges = SolidEdges(fixedSolids()); });
    return impl_->edges;
}

const volumes::VolumeSet& FlightPlanner::volumes() const {
    return *impl_->volumes;
}

std::uint64_t FlightPlanner::levelHash() const {
    return impl_->ready().hash;
}

std::size_t FlightPlanner::builtCells() const {
    return impl_->builtCells;
}

} // namespace tiltyard::flight
