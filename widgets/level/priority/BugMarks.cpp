#include "widgets/level/priority/BugMarks.h"

#include "core/sim/Stage.h"
#include "core/solids/Form.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// The height of the ground in the column under `top` at which a walker would brush the water, give or take `slack`.
std::optional<double> brushingGround(const Stage& stage, const Vec3& top, double bottom, double slack, double t) {
    const WalkerSize walker;
    const auto ground = stage.solids().ray({top + worldUp * feetHeight, {top.x, bottom, top.z}}, t);
    if (!ground || ground->fraction == 0 || ground->normal.y < 0.5 ||
        !priorityBugAt(stage.volumes(), ground->point, t, {walker.radius + slack, walker.height})) {
        return std::nullopt;
    }
    // The lowest part is left out, which a slope or a step may take up.
    const Capsule body = uprightCapsule(ground->point + worldUp * 0.3, walker.radius - 0.03, walker.height - 0.3);
    return stage.solids().overlap(body, t) ? std::nullopt : std::optional(ground->point.y);
}

void addGroundPatches(std::vector<BugBox>& marks, const Stage& stage, const BugBox& rim, double t) {
    const Vec3 size = rim.high - rim.low;
    const glm::ivec3 count = glm::clamp(glm::ivec3(glm::ceil(size / 0.2)), 1, 24);
    const Vec3 cell = size / Vec3(count);
    for (int row = 0; row < count.z; ++row) {
        std::optional<double> before;
        for (int column = 0; column < count.x; ++column) {
            const Vec3 low = rim.low + cell * Vec3(column, 0, row);
            const Vec3 top(low.x + cell.x / 2, rim.high.y, low.z + cell.z / 2);
            const std::optional<double> y = brushingGround(stage, top, rim.low.y, std::min(cell.x, cell.z) / 2, t);
            if (y && before && std::abs(*y - *before) < 1e-3) {
                marks.back().high.x += cell.x;
            } else if (y) {
                marks.push_back({{low.x, *y, low.z}, {low.x + cell.x, *y, low.z + cell.z}});
            }
            before = y;
        }
    }
}

/// Whether the box is in the water itself. Otherwise a body in it only reaches water beside or above it.
bool isFlooded(const VolumeSet& volumes, const BugBox& box, double t) {
    const Vec3 middle = (box.low + box.high) / 2.0;
    const WalkerSize walker;
    const auto holdsFeet = [&](const PlacedVolume& volume) {
        return isWater(&volume) && volume.form->contains(volumes.placeOf(volume, t).inverse() * feetOf(middle));
    };
    const auto wetsBody = [&](const FluidSurface* surface) {
        return touches(*surface, {middle, walker.radius, walker.height, t});
    };
    return std::ranges::any_of(volumes.all(), holdsFeet) || std::ranges::any_of(volumes.fluidSurfaces(), wetsBody);
}

} // namespace

std::vector<BugBox> bugMarks(const Stage& stage, double t, int cells) {
    // The work grows with the square of `cells` for each water volume, so beyond 16 of them they share a budget.
    const auto waters =
        std::ranges::count_if(stage.volumes().all(), [](const PlacedVolume& placed) { return placed.volume->water; });
    const double share = std::sqrt(16 / std::max(16.0, static_cast<double>(waters)));
    std::vector<BugBox> marks;
    for (const BugBox& box : priorityBugBoxes(stage.volumes(), t, {}, std::max(4, static_cast<int>(cells * share)))) {
        if (!box.inDryVolume) {
            addGroundPatches(marks, stage, box, t);
        } else if (isFlooded(stage.volumes(), box, t)) {
            marks.push_back(box);
        } else {
            // In halves, since a room's roof hides its floor from above.
            const double middle = (box.low.y + box.high.y) / 2;
            addGroundPatches(marks, stage, {box.low, {box.high.x, middle, box.high.z}}, t);
            addGroundPatches(marks, stage, {{box.low.x, middle, box.low.z}, box.high}, t);
        }
    }
    return marks;
}

} // namespace tiltyard
