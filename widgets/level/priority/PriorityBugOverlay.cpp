#include "widgets/level/priority/PriorityBugOverlay.h"

#include "core/sim/WorldDef.h"
#include "core/solids/CollisionShape.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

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
    const auto containsFeet = [&](const volumes::PlacedVolume& volume) {
        return volumes::isWater(&volume) &&
               volume.shape->contains(volumes.transformAt(volume, t).inverse() * volumes::feetOf(middle));
    };
    const auto wetsBody = [&](const FluidSurface* surface) {
        return volumes::touches(*surface, {middle, walker.radius, walker.height, t});
    };
    return std::ranges::any_of(volumes.all(), containsFeet) || std::ranges::any_of(volumes.fluidSurfaces(), wetsBody);
}

} // namespace

std::vector<authoring::PriorityBugBox> priorityBugOverlayBoxes(const sim::WorldDef& def, double t, int cells) {
    // The work grows with the square of `cells` for each water volume, so beyond 16 of them they share a budget.
    const auto waters = std::ranges::count_if(def.volumes().all(),
                                              [](const volumes::PlacedVolume& placed) { return placed.volume->water; });
    const double resolutionScale = std::sqrt(16 / std::max(16.0, static_cast<double>(waters)));
    std::vector<authoring::PriorityBugBox> boxes;
    for (const authoring::PriorityBugBox& box :
         authoring::priorityBugBoxes(def.volumes(), t, {}, std::max(4, static_cast<int>(cells * resolutionScale)))) {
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

} // namespace tiltyard::level
