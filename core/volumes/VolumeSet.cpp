#include "core/volumes/VolumeSet.h"

#include "core/solids/CollisionShape.h"
#include "core/solids/Movers.h"

#include <algorithm>
#include <mutex>
#include <tuple>
#include <unordered_map>

namespace tiltyard::volumes {
namespace {

/// Metres between a ball and a face for it to count as clear: far more than the face's tolerance and any rounding.
constexpr double ballMargin = 10 * solids::faceTolerance;

/// The sort key of a volume, small enough that sorting many stays in the cache.
struct RankKey {
    int priority = 0;
    float enclosedVolume = 0; ///< A float, so that two boxes of the same sizes in another order still tie.
    const std::string* name = nullptr;
    std::size_t index = 0;

    bool outranks(const RankKey& other) const {
        return std::tie(other.priority, enclosedVolume, *name, index) <
               std::tie(priority, other.enclosedVolume, *other.name, other.index);
    }
};

RankKey rankKeyOf(const PlacedVolume& placed, int priority) {
    return {priority, static_cast<float>(placed.enclosedVolume), &placed.name(), placed.index};
}

RankKey locationRankKeyOf(const PlacedVolume& placed) {
    return rankKeyOf(placed, placed.volume->locationPriority);
}

} // namespace

const PlacedVolume* winnerOf(const VolumeList& containing) {
    const auto found = std::ranges::find_if(containing, [](const PlacedVolume* it) { return it->volume->physics; });
    return found == containing.end() ? nullptr : *found;
}

const PlacedVolume* locationOf(const VolumeList& containing) {
    const PlacedVolume* best = nullptr;
    for (const PlacedVolume* candidate : containing) {
        if (!candidate->location.empty() &&
            (!best || locationRankKeyOf(*candidate).outranks(locationRankKeyOf(*best)))) {
            best = candidate;
        }
    }
    return best;
}

struct VolumeSet::Impl {
    /// What the queries of every tick read comes first, so that they touch little memory.
    struct Placement {
        bool hasPhysics = false;
        bool isFluid = false;
        solids::MoverId mover;
        Transform inverse;
        solids::CollisionShape shape;
        Transform transform;
        Bounds bounds;
    };

    Items<Volume> items; ///< Keeps alive what `ranked` points to.
    Items<FluidSurface> surfaceItems;
    DefaultVolume fallback;
    solids::Movers movers;
    solids::CollisionShapeCache shapeCache;
    std::vector<PlacedVolume> ranked;
    std::vector<Placement> placements; ///< By rank.
    std::vector<const FluidSurface*> surfaces;
    BoundsTree tree;

    /// Made when first asked for, as only the editor finds volumes by name.
    std::unordered_map<std::string_view, const PlacedVolume*> byName;
    std::once_flag byNameOnce;

    bool contains(std::size_t rank, const Vec3& point, double t) const {
        return placements[rank].shape.contains(worldToLocal(rank, t) * point);
    }

    BallPlace placeOfBall(std::size_t rank, const Vec3& centre, double radius) const {
        const Placement& placement = placements[rank];
        if (placement.mover || placement.shape.isMesh()) {
            return BallPlace::Unknown;
        }
        const double distance = placement.shape.distance(placement.inverse * centre);
        const double clear = radius + ballMargin;
        return distance > clear ? BallPlace::Outside : distance < -clear ? BallPlace::Inside : BallPlace::Unknown;
    }

    Transform worldToLocal(std::size_t rank, double t) const {
        const Placement& placement = placements[rank];
        return placement.mover ? placement.inverse * movers.transformAt(placement.mover, t).inverse()
                               : placement.inverse;
    }
};

VolumeSet::VolumeSet(const Project& project, const ModelSet& models, const VolumeSet* previous)
    : impl_(std::make_unique<Impl>()) {
    Impl& impl = *impl_;
    impl.items = project.volumes;
    impl.surfaceItems = project.fluidSurfaces;
    impl.fallback = project.defaultVolume;
    impl.movers = solids::Movers(project.movers);

    const std::size_t count = impl.items.size();
    std::vector<PlacedVolume> listed;
    std::vector<RankKey> keys;
    listed.reserve(count);
    keys.reserve(count);
    for (const Volume& volume : impl.items) {
        auto shape = std::make_shared<const solids::CollisionShape>(impl.shapeCache.getOrCreate(
            volume.shape, volume.scale, models, previous ? &previous->impl_->shapeCache : nullptr));
        const double enclosedVolume = shape->enclosedVolume();
        listed.push_back({&volume, listed.size(), 0, std::move(shape),
                          std::isfinite(enclosedVolume) ? enclosedVolume : 0,
                          tiltyard::physicsOf(volume, project.defaultVolume), locationNameOf(volume)});
        keys.push_back(rankKeyOf(listed.back(), volume.priority));
    }
    std::ranges::sort(keys, [](const RankKey& a, const RankKey& b) { return a.outranks(b); });
    for (std::size_t rank = 0; rank < count; ++rank) {
        listed[keys[rank].index].rank = rank;
    }

    // In the project's order, which is that of memory.
    std::vector<Bounds> sweptBoxes(count);
    impl.placements.resize(count);
    impl.ranked.resize(count);
    for (PlacedVolume& placed : listed) {
        const Volume& volume = *placed.volume;
        const std::size_t rank = placed.rank;
        const Transform transform = solids::restTransformOf(volume);
        const Bounds bounds = placed.shape->empty() ? Bounds{} : transform * placed.shape->bounds();
        const solids::MoverId mover = impl.movers.find(volume.mover);
        const bool isFluid = volume.current != Vec3(0) || (volume.water && placed.physics.fluidFriction > 0);
        impl.placements[rank] = {volume.physics, isFluid, mover, transform.inverse(), *placed.shape, transform, bounds};
        sweptBoxes[rank] = (mover && !bounds.empty() ? impl.movers.sweptBounds(mover, bounds) : bounds)
                               .grown(2 * solids::faceTolerance);
        impl.ranked[rank] = std::move(placed);
    }
    impl.tree = BoundsTree(sweptBoxes, count / 2);

    for (const FluidSurface& surface : impl.surfaceItems) {
        impl.surfaces.push_back(&surface);
    }
    std::ranges::stable_sort(impl.surfaces, {}, &FluidSurface::name);
}

VolumeSet::~VolumeSet() = default;

std::span<const PlacedVolume> VolumeSet::all() const {
    return impl_->ranked;
}

const PlacedVolume* VolumeSet::find(std::string_view name) const {
    Impl& impl = *impl_;
    std::call_once(impl.byNameOnce, [&impl] {
        for (const PlacedVolume& volume : impl.ranked) {
            impl.byName.emplace(volume.name(), &volume);
        }
    });
    const auto found = impl.byName.find(name);
    return found == impl.byName.end() ? nullptr : found->second;
}

const DefaultVolume& VolumeSet::physicsOf(const PlacedVolume* winner) const {
    return winner ? winner->physics : impl_->fallback;
}

Transform VolumeSet::transformAt(const PlacedVolume& volume, double t) const {
    const Impl::Placement& placement = impl_->placements[volume.rank];
    return placement.mover ? impl_->movers.transformAt(placement.mover, t) * placement.transform : placement.transform;
}

Bounds VolumeSet::boundsOf(const PlacedVolume& volume, double t) const {
    const Bounds& placed = impl_->placements[volume.rank].bounds;
    return moves(volume) && !placed.empty() ? transformAt(volume, t) * volume.shape->bounds() : placed;
}

bool VolumeSet::moves(const PlacedVolume& volume) const {
    return static_cast<bool>(impl_->placements[volume.rank].mover);
}

bool VolumeSet::contains(const PlacedVolume& volume, const Vec3& point, double t) const {
    return impl_->contains(volume.rank, point, t);
}

VolumeList VolumeSet::containing(const Vec3& point, double t) const {
    VolumeList list = queryOverlaps({point, point});
    std::erase_if(list, [&](const PlacedVolume* volume) { return !contains(*volume, point, t); });
    return list;
}

const PlacedVolume* VolumeSet::winnerAt(const Vec3& point, double t) const {
    return surroundingsOf(point, 0, t).winner;
}

const PlacedVolume* VolumeSet::locationAt(const Vec3& point, double t) const {
    return locationOf(containing(point, t));
}

bool VolumeSet::touches(const PlacedVolume& volume, const Vec3& foot, double radius, double height, double t) const {
    const Capsule body = uprightCapsule(foot, radius, height);
    return volume.shape->touches({impl_->worldToLocal(volume.rank, t) * body.axis, radius});
}

VolumeList VolumeSet::queryOverlaps(const Bounds& region) const {
    VolumeList list;
    queryOverlaps(region, list);
    return list;
}

void VolumeSet::queryOverlaps(const Bounds& region, VolumeList& list) const {
    list.clear();
    impl_->tree.queryOverlaps(region, [&](std::uint32_t rank) { list.push_back(&impl_->ranked[rank]); });
    std::ranges::sort(list);
}

Surroundings VolumeSet::surroundingsOf(const Vec3& point, double reach, double t) const {
    const Impl& impl = *impl_;
    std::size_t best = impl.placements.size();
    Surroundings found;
    impl.tree.queryOverlaps(Bounds::around(point, Vec3(reach)), [&](std::uint32_t rank) {
        found.nearFluid |= impl.placements[rank].isFluid;
        if (rank < best && impl.placements[rank].hasPhysics && impl.contains(rank, point, t)) {
            best = rank;
            found.winner = &impl.ranked[rank];
        }
    });
    return found;
}

BallPlace VolumeSet::placeOfBall(const PlacedVolume& volume, const Vec3& centre, double radius) const {
    return impl_->placeOfBall(volume.rank, centre, radius);
}

bool VolumeSet::surelyWinsThroughout(const PlacedVolume* winner, const Vec3& centre, double radius) const {
    const Impl& impl = *impl_;
    if (winner && impl.placeOfBall(winner->rank, centre, radius) != BallPlace::Inside) {
        return false;
    }
    const std::size_t winningRank = winner ? winner->rank : impl.ranked.size();
    bool wins = !winner || impl.placements[winningRank].hasPhysics;
    impl.tree.queryOverlaps(Bounds::around(centre, Vec3(radius + ballMargin)), [&](std::uint32_t rank) {
        if (wins && rank < winningRank && impl.placements[rank].hasPhysics) {
            wins = impl.placeOfBall(rank, centre, radius) == BallPlace::Outside;
        }
    });
    return wins;
}

void VolumeSet::addCrossings(const PlacedVolume& volume, const Vec3& a, double from, const Vec3& b, double to,
                             std::vector<double>& fractions) const {
    const Segment path{impl_->worldToLocal(volume.rank, from) * a, impl_->worldToLocal(volume.rank, to) * b};
    if (path.from != path.to) {
        volume.shape->crossings(path, fractions);
    }
}

std::span<const FluidSurface* const> VolumeSet::fluidSurfaces() const {
    return impl_->surfaces;
}

} // namespace tiltyard::volumes
