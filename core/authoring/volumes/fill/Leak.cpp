#include "core/authoring/volumes/fill/Leak.h"

#include "core/authoring/volumes/fill/FloodGrid.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

/// Metres. A place with walls this near on two opposite sides is an opening.
constexpr double openingReach = 3;

/// The lowest height, to one cell below its own, at which water gets from a node of the path to the next.
double sillHeight(const Vec3& node, const Vec3& next, const FillWalls& walls, double cell) {
    const std::optional<WallHit> floor = walls.raycast({node, node - worldUp * (cell + 2 * wallSkin)});
    double blocked = floor ? floor->point.y : node.y - cell;
    const auto isClear = [&](double y) { return !walls.raycast({{node.x, y, node.z}, {next.x, y, next.z}}); };
    if (horizontal(next - node) == Vec3(0) || isClear(blocked + 1e-4)) {
        return blocked;
    }
    double clear = node.y;
    while (clear - blocked > 1e-4) {
        const double middle = (clear + blocked) / 2;
        (isClear(middle) ? clear : blocked) = middle;
    }
    return clear;
}

bool isInOpening(const Vec3& node, const FillWalls& walls) {
    return std::ranges::any_of(std::array{0, 45, 90, 135}, [&](int yaw) {
        const Vec3 side = facing(yaw) * openingReach;
        return walls.raycast({node, node + side}) && walls.raycast({node, node - side});
    });
}

/// Cuts the corners of a path along the grid's edges, and adds the rest to `straight`, which ends at its start.
void addStraightened(std::span<const Vec3> path, const FillWalls& walls, std::vector<Vec3>& straight) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (i + 1 == path.size() || walls.raycast({straight.back(), path[i + 1]})) {
            straight.push_back(path[i]);
        }
    }
}

} // namespace

Leak traceLeak(const FloodGrid& grid, const FillWalls& walls, const Vec3& start) {
    const std::vector<Vec3> path = grid.leakPath();
    const double highest = std::ranges::max(path, {}, [](const Vec3& node) { return node.y; }).y;
    std::vector<double> sills(path.size(), -HUGE_VAL);
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (path[i].y == highest) {
            sills[i] = sillHeight(path[i], path[std::min(i + 1, path.size() - 1)], walls, grid.cell());
        }
    }
    Leak leak{.height = std::max(start.y, std::ranges::max(sills))};

    // Water that has to rise spills at the highest sill. Water that need not leaves by the last floor that it runs
    // over.
    constexpr double evenness = 0.02;
    const bool rises = leak.height > start.y + evenness;
    std::optional<std::size_t> last;
    std::optional<std::size_t> lastOpening;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (rises ? sills[i] > leak.height - evenness
                  : walls.raycast({path[i], path[i] - worldUp * (grid.cell() + 2 * wallSkin)}).has_value()) {
            last = i;
            lastOpening = isInOpening(path[i], walls) ? last : lastOpening;
        }
    }
    const std::size_t at = lastOpening.value_or(last.value_or(0));
    leak.point = {path[at].x, rises ? leak.height : path[at].y, path[at].z};
    leak.path = {path.front()};
    addStraightened(std::span(path).first(at + 1), walls, leak.path);
    addStraightened(std::span(path).subspan(at), walls, leak.path);
    return leak;
}

} // namespace tiltyard::authoring
