#include "core/volumes/VolumeSet.h"

#include "core/solids/Form.h"
#include "core/solids/Movers.h"

#include <algorithm>
#include <mutex>
#include <tuple>
#include <unordered_map>

namespace tiltyard {
namespace {

/// All that ranks a volume, small enough that sorting many stays in the cache.
struct Standing {
    int priority = 0;
    float space = 0; ///< A float, so that two boxes of the same sizes in another order still tie.
    const std::string* name = nullptr;
    std::size_t index = 0;

    bool outranks(const Standing& other) const {
        return std::tie(other.priority, space, *name, index) <
               std::tie(priority, other.space, *other.name, other.index);
    }
};

Standing standingOf(const PlacedVolume& placed, int priority) {
    return {priority, static_cast<float>(placed.space), &placed.name(), placed.index};
}

Standing standingAsLocation(const PlacedVolume& placed) {
    return standingOf(placed, placed.volume->locationPriority);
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
            (!best || standingAsLocation(*candidate).outranks(standingAsLocation(*best)))) {
            best = candidate;
        }
    }
    return best;
}

struct VolumeSet::Content {
    struct Placement {
        Transform place;
        Transform inverse;
        Bounds bounds;
        MoverId mover;
    };

    Items<Volume> items; ///< Keeps alive what `ranked` points to.
    Items<FluidSurface> surfaceItems;
    DefaultVolume fallback;
    Movers movers;
    FormCache forms;
    std::vector<PlacedVolume> ranked;
    std::vector<Placement> placements; ///< By index.
    std::vector<const FluidSurface*> surfaces;
    BoundsTree tree;

    /// Made when first asked for, as only the editor finds volumes by name.
    std::unordered_map<std::string_view, const PlacedVolume*> byName;
    std::once_flag named;

    Transform toOwnSpace(const PlacedVolume& volume, double t) const {
        const Placement& placement = placements[volume.index];
        return placement.mover ? placement.inverse * movers.transformAt(placement.mover, t).inverse()
                               : placement.inverse;
    }
};

VolumeSet::VolumeSet(const Project& project, const ModelSet& models, const VolumeSet* previous)
    : content_(std::make_unique<Content>()) {
    Content& content = *content_;
    content.items = project.volumes;
    content.surfaceItems = project.fluidSurfaces;
    content.fallback = project.defaultVolume;
    content.movers = Movers(project.movers);

    const std::size_t count = content.items.size();
    std::vector<PlacedVolume> listed;
    std::vector<Standing> standings;
    listed.reserve(count);
    standings.reserve(count);
    content.placements.reserve(count);
    for (const Volume& volume : content.items) {
        auto form = std::make_shared<const Form>(
            content.forms.formOf(volume.shape, volume.scale, models, previous ? &previous->content_->forms : nullptr));
        const Transform place = tiltyard::placeOf(volume);
        content.placements.push_back({place, place.inverse(), form->empty() ? Bounds{} : place * form->bounds(),
                                      content.movers.find(volume.mover)});
        const double space = form->enclosedSpace();
        listed.push_back({&volume, listed.size(), 0, std::move(form), std::isfinite(space) ? space : 0,
                          tiltyard::physicsOf(volume, project.defaultVolume), locationNameOf(volume)});
        standings.push_back(standingOf(listed.back(), volume.priority));
    }
    std::ranges::sort(standings, [](const Standing& a, const Standing& b) { return a.outranks(b); });

    std::vector<Bounds> ranges;
    ranges.reserve(count);
    content.ranked.reserve(count);
    for (const Standing& standing : standings) {
        content.ranked.emplace_back(std::move(listed[standing.index])).rank = ranges.size();
        const auto& [place, inverse, bounds, mover] = content.placements[standing.index];
        ranges.push_back(
            (mover && !bounds.empty() ? content.movers.range(mover, bounds) : bounds).grown(2 * faceTolerance));
    }
    content.tree = BoundsTree(ranges);

    for (const FluidSurface& surface : content.surfaceItems) {
        content.surfaces.push_back(&surface);
    }
    std::ranges::stable_sort(content.surfaces, {}, &FluidSurface::name);
}

VolumeSet::~VolumeSet() = default;

std::span<const PlacedVolume> VolumeSet::all() const {
    return content_->ranked;
}

const PlacedVolume* VolumeSet::find(std::string_view name) const {
    Content& content = *content_;
    std::call_once(content.named, [&content] {
        for (const PlacedVolume& volume : content.ranked) {
            content.byName.emplace(volume.name(), &volume);
        }
    });
    const auto found = content.byName.find(name);
    return found == content.byName.end() ? nullptr : found->second;
}

const DefaultVolume& VolumeSet::physicsOf(const PlacedVolume* winner) const {
    return winner ? winner->physics : content_->fallback;
}

Transform VolumeSet::placeOf(const PlacedVolume& volume, double t) const {
    const Content::Placement& placement = content_->placements[volume.index];
    return placement.mover ? content_->movers.transformAt(placement.mover, t) * placement.place : placement.place;
}

Bounds VolumeSet::boundsOf(const PlacedVolume& volume, double t) const {
    const Bounds& placed = content_->placements[volume.index].bounds;
    return moves(volume) && !placed.empty() ? placeOf(volume, t) * volume.form->bounds() : placed;
}

bool VolumeSet::moves(const PlacedVolume& volume) const {
    return static_cast<bool>(content_->placements[volume.index].mover);
}

bool VolumeSet::contains(const PlacedVolume& volume, const Vec3& point, double t) const {
    return volume.form->contains(content_->toOwnSpace(volume, t) * point);
}

VolumeList VolumeSet::containing(const Vec3& point, double t) const {
    VolumeList list = near({point, point});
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
    return volume.form->touches({content_->toOwnSpace(volume, t) * body.axis, radius});
}

VolumeList VolumeSet::near(const Bounds& region) const {
    VolumeList list;
    content_->tree.overlapping(region, [&](std::uint32_t rank) { list.push_back(&content_->ranked[rank]); });
    std::ranges::sort(list);
    return list;
}

void VolumeSet::addCrossings(const PlacedVolume& volume, const Vec3& a, double from, const Vec3& b, double to,
                             std::vector<double>& shares) const {
    const Segment way{content_->toOwnSpace(volume, from) * a, content_->toOwnSpace(volume, to) * b};
    if (way.from != way.to) {
        volume.form->crossings(way, shares);
    }
}

std::span<const FluidSurface* const> VolumeSet::fluidSurfaces() const {
    return content_->surfaces;
}

} // namespace tiltyard
