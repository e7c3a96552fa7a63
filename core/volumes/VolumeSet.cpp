#include "core/volumes/VolumeSet.h"

#include "core/solids/CollisionShape.h"
#include "core/solids/Movers.h"

#include <algorithm>
#include <mutex>
#include <tuple>
#include <unordered_map>

namespace tiltyard::volumes {
namespace {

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
    struct Placement {
        Transform transform;
        Transform inverse;
        Bounds bounds;
        solids::MoverId mover;
    };

    Items<Volume> items; ///< Keeps alive what `ranked` points to.
    Items<FluidSurface> surfaceItems;
    DefaultVolume fallback;
    solids::Movers movers;
    solids::CollisionShapeCache shapeCache;
    std::vector<PlacedVolume> ranked;
    std::vector<Placement> placements; ///< By index.
    std::vector<const FluidSurface*> surfaces;
    BoundsTree tree;

    /// Made when first asked for, as only the editor finds volumes by name.
    std::unordered_map<std::string_view, const PlacedVolume*> byName;
    std::once_flag byNameOnce;

    Transform worldToLocal(const PlacedVolume& volume, double t) const {
        const Placement& placement = placements[volume.index];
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
    impl.placements.reserve(count);
    for (const Volume& volume : impl.items) {
        auto shape = std::make_shared<const solids::CollisionShape>(impl.shapeCache.getOrCreate(
            volume.shape, volume.scale, models, previous ? &previous->impl_->shapeCache : nullptr));
        const Transform transform = tiltyard::solids::restTransformOf(volume);
        impl.placements.push_back({transform, transform.inverse(),
                                   shape->empty() ? Bounds{} : transform * shape->bounds(),
                                   impl.movers.find(volume.mover)});
        const double enclosedVolume = shape->enclosedVolume();
        listed.push_back({&volume, listed.size(), 0, std::move(shape),
                          std::isfinite(enclosedVolume) ? enclosedVolume : 0,
                          tiltyard::physicsOf(volume, project.defaultVolume), locationNameOf(volume)});
        keys.push_back(rankKeyOf(listed.back(), volume.priority));
    }
    std::ranges::sort(keys, [](const RankKey& a, const RankKey& b) { return a.outranks(b); });

    std::vector<Bounds> sweptBoxes;
    sweptBoxes.reserve(count);
    impl.ranked.reserve(count);
    for (const RankKey& key : keys) {
        impl.ranked.emplace_back(std::move(listed[key.index])).rank = sweptBoxes.size();
        const auto& [transform, inverse, bounds, mover] = impl.placements[key.index];
        sweptBoxes.push_back((mover && !bounds.empty() ? impl.movers.sweptBounds(mover, bounds) : bounds)
                                 .grown(2 * solids::faceTolerance));
    }
    impl.tree = BoundsTree(sweptBoxes);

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
    const Impl::Placement& placement = impl_->placements[volume.index];
    return placement.mover ? impl_->movers.transformAt(placement.mover, t) * placement.transform : placement.transform;
}

Bounds VolumeSet::boundsOf(const PlacedVolume& volume, double t) const {
    const Bounds& placed = impl_->placements[volume.index].bounds;
    return moves(volume) && !placed.empty() ? transformAt(volume, t) * volume.shape->bounds() : placed;
}

bool VolumeSet::moves(const PlacedVolume& volume) const {
    return static_cast<bool>(impl_->placements[volume.index].mover);
}

bool VolumeSet::contains(const PlacedVolume& volume, const Vec3& point, double t) const {
    return volume.shape->contains(impl_->worldToLocal(volume, t) * point);
}

VolumeList VolumeSet::containing(const Vec3& point, double t) const {
    VolumeList list = queryOverlaps({point, point});
    std::erase_if(list, [&](const PlacedVolume* volume) { return !contains(*volume, point, t); });
    return list;
}

const PlacedVolume* VolumeSet::winnerAt(const Vec3& point, double t) const {
    return winnerOf(containing(point, t));
}

const PlacedVolume* VolumeSet::locationAt(const Vec3& point, double t) const {
    return locationOf(containing(point, t));
}

bool VolumeSet::touches(const PlacedVolume& volume, const Vec3& foot, double radius, double height, double t) const {
    const Capsule body = uprightCapsule(foot, radius, height);
    return volume.shape->touches({impl_->worldToLocal(volume, t) * body.axis, radius});
}

VolumeList VolumeSet::queryOverlaps(const Bounds& region) const {
    VolumeList list;
    impl_->tree.queryOverlaps(region, [&](std::uint32_t rank) { list.push_back(&impl_->ranked[rank]); });
    std::ranges::sort(list);
    return list;
}

void VolumeSet::addCrossings(const PlacedVolume& volume, const Vec3& a, double from, const Vec3& b, double to,
                             std::vector<double>& fractions) const {
    const Segment path{impl_->worldToLocal(volume, from) * a, impl_->worldToLocal(volume, to) * b};
    if (path.from != path.to) {
        volume.shape->crossings(path, fractions);
    }
}

std::span<const FluidSurface* const> VolumeSet::fluidSurfaces() const {
    return impl_->surfaces;
}

} // namespace tiltyard::volumes
