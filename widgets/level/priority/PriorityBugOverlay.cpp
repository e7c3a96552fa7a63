#include "widgets/level/priority/PriorityBugOverlay.h"

#include "core/sim/WorldDef.h"
#include "core/solids/CollisionShape.h"
#include "core/solids/SolidSet.h"
#include "core/tasks/SlowTask.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>
#include <variant>

namespace tiltyard::level {
namespace {

/// The ground height under `top` at which a walker would touch the water, within `tolerance`.
std::optional<double> wetGroundHeight(const sim::WorldDef& def, const Vec3& top, double bottom, double tolerance,
                                      double t) {
    const authoring::WalkerSize walker;
    const auto ground = def.solids().raycast({top + worldUp * volumes::feetHeight, {top.x, bottom, top.z}}, t);
    if (!ground || ground->fraction == 0 || ground->normal.y < 0.5 ||
        !authoring::priorityBugAt(def.volumes(), ground->point, t, {walker.radius + tolerance, walker.height})) {
        return std::nullopt;
    }
    // The capsule's lowest 0.3 m is excluded, since a slope or a step may intersect it.
    const Capsule body = uprightCapsule(ground->point + worldUp * 0.3, walker.radius - 0.03, walker.height - 0.3);
    return def.solids().penetration(body, t) ? std::nullopt : std::optional(ground->point.y);
}

void addGroundPatches(std::vector<authoring::PriorityBugBox>& boxes, const sim::WorldDef& def,
                      const authoring::PriorityBugBox& rim, double t) {
    const Vec3 size = rim.high - rim.low;
    const glm::ivec3 count = glm::clamp(glm::ivec3(glm::ceil(size / 0.2)), 1, 24);
    const Vec3 cell = size / Vec3(count);
    for (int row = 0; row < count.z; ++row) {
        std::optional<double> before;
        for (int column = 0; column < count.x; ++column) {
            const Vec3 low = rim.low + cell * Vec3(column, 0, row);
            const Vec3 top(low.x + cell.x / 2, rim.high.y, low.z + cell.z / 2);
            const std::optional<double> y = wetGroundHeight(def, top, rim.low.y, std::min(cell.x, cell.z) / 2, t);
            if (y && before && std::abs(*y - *before) < 1e-3) {
                boxes.back().high.x += cell.x;
            } else if (y) {
                boxes.push_back({{low.x, *y, low.z}, {low.x + cell.x, *y, low.z + cell.z}});
            }
            before = y;
        }
    }
}

/// Whether the box is in the water itself. Otherwise a body in it only reaches water beside or above it.
bool isInWater(const volumes::VolumeSet& volumes, const authoring::PriorityBugBox& box, double t) {
    const Vec3 middle = (box.low + box.high) / 2.0;
    const authoring::WalkerSize walker;
    const auto wetsBody = [&](const FluidSurface* surface) {
        return volumes::touches(*surface, {middle, walker.radius, walker.height, t});
    };
    return std::ranges::any_of(volumes.containing(volumes::feetOf(middle), t), volumes::isWater) ||
           std::ranges::any_of(volumes.fluidSurfaces(), wetsBody);
}

std::vector<authoring::PriorityBugBox> overlayBoxesIn(const sim::WorldDef& def,
                                                      const authoring::PriorityBugRegion& region, double t, int cells) {
    std::vector<authoring::PriorityBugBox> boxes;
    for (const authoring::PriorityBugBox& box : authoring::priorityBugBoxesIn(def.volumes(), region, t, {}, cells)) {
        if (!box.inDryVolume) {
            addGroundPatches(boxes, def, box, t);
        } else if (isInWater(def.volumes(), box, t)) {
            boxes.push_back(box);
        } else {
            // Split in halves, since a room's roof would block the downward ray to its floor.
            const double middle = (box.low.y + box.high.y) / 2;
            addGroundPatches(boxes, def, {box.low, {box.high.x, middle, box.high.z}}, t);
            addGroundPatches(boxes, def, {{box.low.x, middle, box.low.z}, box.high}, t);
        }
    }
    return boxes;
}

/// A solid or a volume as it stands at one time.
template <class Item>
struct Placement {
    const Item* item = nullptr;
    Transform transform;
    SharedModel model;

    bool operator==(const Placement& other) const {
        return (item == other.item || *item == *other.item) && transform == other.transform && model == other.model;
    }
};

template <class Item>
Placement<Item> placementOf(const Item& item, const Transform& transform, const ModelSet& models) {
    const auto* file = std::get_if<ModelShape>(&item.shape);
    return {&item, transform, file ? models.find(file->source) : nullptr};
}

/// All that the boxes of a region depend on.
struct RegionInputs {
    Bounds bounds;
    int cells = 0;
    std::vector<Placement<Volume>> volumes; ///< In rank order.
    std::vector<Placement<Solid>> solids;
    std::vector<FluidSurface> surfaces;

    bool operator==(const RegionInputs&) const = default;
};

/// Holds every walker that is tried in a region, with the largest tolerance of a ground patch.
Bounds reachOf(const Bounds& region) {
    const authoring::WalkerSize walker;
    const double radius = walker.radius + 0.2 + std::min(region.size().x, region.size().z) / 48;
    return {region.low - Vec3(radius, 0.1, radius),
            region.high + Vec3(radius, std::max(walker.height, 2 * radius) + 0.1, radius)};
}

RegionInputs inputsOf(const sim::WorldDef& def, const authoring::PriorityBugRegion& region, double t,
                      PriorityBugOverlay::Resolution resolution) {
    const Bounds reach = reachOf(region.bounds);
    RegionInputs inputs{.bounds = region.bounds, .cells = resolution.cells};
    const volumes::VolumeSet& volumes = def.volumes();
    for (const volumes::PlacedVolume* it : volumes.queryOverlaps(reach)) {
        if (it->volume->physics && volumes.boundsOf(*it, t).overlaps(reach)) {
            inputs.volumes.push_back(placementOf(*it->volume, volumes.transformAt(*it, t), def.models()));
            inputs.cells = volumes.moves(*it) ? resolution.movingCells : inputs.cells;
        }
    }
    const solids::SolidSet& solids = def.solids();
    solids.queryOverlaps(reach, [&](std::uint32_t index) {
        if (const solids::PlacedSolid& it = solids.solids()[index]; solids.boundsAt(it, t).overlaps(reach)) {
            inputs.solids.push_back(placementOf(*it.solid, solids.transformAt(it, t), def.models()));
        }
    });
    std::ranges::sort(inputs.solids, {},
                      [](const Placement<Solid>& it) -> const std::string& { return it.item->name; });
    for (const FluidSurface* surface : volumes.fluidSurfaces()) {
        const double radius = glm::length(surface->size) / 2;
        if (Bounds::around(surface->position, {radius, 0, radius}).overlaps(reach)) {
            inputs.surfaces.push_back(*surface);
        }
    }
    return inputs;
}

/// The names of the water volume, the fluid surface and the dry volume, and the height that tells the rim's layers
/// apart.
using RegionKey = std::tuple<std::string, std::string, std::string, double>;

RegionKey regionKeyOf(const authoring::PriorityBugRegion& region) {
    return {region.water ? region.water->name() : "", region.surface ? region.surface->name : "",
            region.dry ? region.dry->name() : "", region.bounds.low.y};
}

} // namespace

struct PriorityBugOverlay::Cache {
    struct Entry {
        RegionInputs inputs;
        Items<Volume> volumes; ///< With `solids`, keeps alive what the inputs point to.
        Items<Solid> solids;
        std::vector<authoring::PriorityBugBox> boxes;
        std::size_t lastPass = 0;
    };

    std::map<RegionKey, Entry> entries;
    std::size_t passes = 0;
};

PriorityBugOverlay::PriorityBugOverlay() : cache_(std::make_unique<Cache>()) {}

PriorityBugOverlay::~PriorityBugOverlay() = default;

std::vector<authoring::PriorityBugBox> PriorityBugOverlay::boxesFor(const sim::WorldDef& def, double t,
                                                                    Resolution resolution) {
    // The work grows with the square of the cells for each water volume, so beyond 16 of them they share a budget.
    const auto waters = std::ranges::count_if(def.volumes().all(),
                                              [](const volumes::PlacedVolume& placed) { return placed.volume->water; });
    const double scale = std::sqrt(16 / std::max(16.0, static_cast<double>(waters)));
    for (int* cells : {&resolution.cells, &resolution.movingCells}) {
        *cells = std::max(4, static_cast<int>(*cells * scale));
    }
    const std::size_t pass = ++cache_->passes;
    std::vector<authoring::PriorityBugBox> boxes;
    const std::vector<authoring::PriorityBugRegion> regions = authoring::priorityBugRegions(def.volumes(), t);
    tasks::SlowTask task(regions.size());
    for (const authoring::PriorityBugRegion& region : regions) {
        task.step();
        RegionInputs inputs = inputsOf(def, region, t, resolution);
        Cache::Entry& entry = cache_->entries[regionKeyOf(region)];
        if (inputs != entry.inputs) {
            entry.boxes = overlayBoxesIn(def, region, t, inputs.cells);
            ++regionsComputed_;
        }
        entry.inputs = std::move(inputs);
        entry.volumes = def.project().volumes;
        entry.solids = def.project().solids;
        entry.lastPass = pass;
        boxes.insert(boxes.end(), entry.boxes.begin(), entry.boxes.end());
    }
    std::erase_if(cache_->entries, [&](const auto& entry) { return entry.second.lastPass != pass; });
    return boxes;
}

} // namespace tiltyard::level
