#include "core/authoring/level/Arrange.h"

#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tiltyard::authoring {
namespace {

template <class Key>
std::vector<std::size_t> indicesSortedBy(std::span<const Bounds> things, const Key& key) {
    std::vector<std::size_t> order(things.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return key(things[i]); });
    return order;
}

/// The highest surface under nine points of the thing's base, looking down from `start`.
std::optional<double> floorUnder(const Bounds& thing, double start, const solids::SolidSet& solids,
                                 std::span<const std::size_t> ignored, double time) {
    constexpr double maxDrop = 1000;
    std::optional<double> highest;
    for (const double x : {-0.4, 0.0, 0.4}) {
        for (const double z : {-0.4, 0.0, 0.4}) {
            const Vec3 from = horizontal(thing.centre() + thing.size() * Vec3(x, 0, z)) + worldUp * start;
            const Segment ray{from, from - worldUp * maxDrop};
            solids.queryOverlaps(ray.bounds(), [&](std::uint32_t index) {
                const solids::PlacedSolid& placed = solids.solids()[index];
                if (placed.solid->hidden || std::ranges::count(ignored, index) > 0) {
                    return;
                }
                const auto impact = placed.shape.raycast(solids.transformAt(placed, time).inverse() * ray);
                if (impact && impact->fraction > 0) {
                    highest = std::max(highest.value_or(-HUGE_VAL), ray.at(impact->fraction).y);
                }
            });
        }
    }
    return highest;
}

bool overlapFromAbove(const Bounds& a, const Bounds& b) {
    const Vec3 shared = glm::min(a.high, b.high) - glm::max(a.low, b.low);
    return std::min(shared.x, shared.z) > 1e-3;
}

/// The largest multiple of `grid`, up to the size of a big kit piece, of which every coordinate is a multiple.
double coarsestGridOf(std::span<const double> coordinates, double grid) {
    constexpr double maxStep = 8;
    long long cells = 0;
    for (const double coordinate : coordinates) {
        const double steps = coordinate / grid;
        if (!(std::abs(steps) < 1e12) || std::abs(steps - std::round(steps)) * grid > 1e-4) {
            return grid;
        }
        cells = std::gcd(cells, std::llround(steps));
    }
    for (long long multiple = std::min(cells, static_cast<long long>(maxStep / grid)); multiple > 1; --multiple) {
        if (cells % multiple == 0) {
            return grid * static_cast<double>(multiple);
        }
    }
    return grid;
}

} // namespace

std::vector<Vec3> alignOffsets(std::span<const Bounds> things, int axis, AlignSide side) {
    const auto sideOf = [axis, side](const Bounds& bounds) {
        return (side == AlignSide::Min ? bounds.low : side == AlignSide::Max ? bounds.high : bounds.centre())[axis];
    };
    Bounds all;
    for (const Bounds& thing : things) {
        all.include(thing);
    }
    std::vector<Vec3> offsets;
    for (const Bounds& thing : things) {
        offsets.emplace_back(0)[axis] = sideOf(all) - sideOf(thing);
    }
    return offsets;
}

std::vector<Vec3> distributeOffsets(std::span<const Bounds> things, int axis) {
    std::vector<Vec3> offsets(things.size(), Vec3(0));
    if (things.size() < 3) {
        return offsets;
    }
    const auto order = indicesSortedBy(things, [axis](const Bounds& thing) { return thing.centre()[axis]; });
    double next = things[order.front()].low[axis];
    double free = things[order.back()].high[axis] - next;
    for (const Bounds& thing : things) {
        free -= thing.size()[axis];
    }
    for (const std::size_t i : order) {
        offsets[i][axis] = next - things[i].low[axis];
        next += things[i].size()[axis] + free / static_cast<double>(things.size() - 1);
    }
    return offsets;
}

std::vector<std::optional<Vec3>> dropOffsets(std::span<const Bounds> things, const solids::SolidSet& solids,
                                             std::span<const std::size_t> ownSolids, double time) {
    std::vector<std::optional<Vec3>> offsets(things.size());
    std::vector<std::size_t> settled;
    for (const std::size_t i : indicesSortedBy(things, [](const Bounds& thing) { return thing.low.y; })) {
        const double start = things[i].low.y + std::clamp(things[i].size().y / 2, 0.01, 1.0);
        std::optional<double> floor = floorUnder(things[i], start, solids, ownSolids, time);
        for (const std::size_t below : settled) {
            if (things[below].high.y <= start && overlapFromAbove(things[below], things[i])) {
                floor = std::max(floor.value_or(-HUGE_VAL), things[below].high.y + offsets[below].value_or(Vec3(0)).y);
            }
        }
        if (floor) {
            offsets[i] = worldUp * (*floor - things[i].low.y);
        }
        settled.push_back(i);
    }
    return offsets;
}

Vec3 gridPivot(std::span<const Vec3> positions, int axis, double grid) {
    const Vec3 middle = std::accumulate(positions.begin(), positions.end(), Vec3(0)) /
                        static_cast<double>(std::max<std::size_t>(positions.size(), 1));
    if (positions.size() < 2 || !(grid > 0)) {
        return middle;
    }
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    std::vector<double> coordinates;
    for (const Vec3& position : positions) {
        coordinates.insert(coordinates.end(), {position[u], position[v]});
    }
    const double step = coarsestGridOf(coordinates, grid);
    // A quarter turn maps a square grid onto itself about its points, and about the centres of its cells.
    Vec3 point = middle;
    Vec3 centre = middle;
    for (const int each : {u, v}) {
        point[each] = std::round(middle[each] / step) * step;
        centre[each] = (std::floor(middle[each] / step) + 0.5) * step;
    }
    return glm::distance(centre, middle) < glm::distance(point, middle) - 1e-9 ? centre : point;
}

} // namespace tiltyard::authoring
