#include "core/baking/Erosion.h"

#include <algorithm>
#include <cmath>
#include <new>
#include <vector>

namespace tiltyard::baking {
namespace {

std::optional<solids::SolidSeparation> wallWithin(const BakeInput& input, const Vec3& feet, double distance) {
    const auto nearest = input.fixedSolids.nearest(input.agent.aboveStep(feet, 1).axis, distance, 0);
    return nearest && std::abs(nearest->normal.y) < 0.5 ? nearest : std::nullopt;
}

/// Whether the body fits between two walls somewhere in the cell, though perhaps not at its middle.
bool fitsInDoorway(const BakeInput& input, const Vec3& feet, const solids::SolidSeparation& wall, double cellSize) {
    const double radius = input.agent.radius;
    const double depth = radius - wall.distance;
    if (depth > 0.75 * cellSize) {
        return false;
    }
    const Vec3 away = glm::normalize(horizontal(wall.normal));
    const Vec3 clear = feet + away * std::max(0.0, depth + 0.01 * radius);
    if (wallWithin(input, clear, 1.005 * radius)) {
        return false;
    }
    const auto opposite = wallWithin(input, clear + away * cellSize, radius);
    return opposite && glm::dot(opposite->normal, away) < -0.7;
}

/// Simplifying the outline of a neck that is one or two spans wide could close it, so such necks gain a span on each
/// side. The body fits through, and slides along the jamb if its route runs too near.
void widenNecks(const SpanGrid& grid, const std::vector<Span>& nearBorder) {
    const std::span<unsigned char> areas = grid.areas();
    std::vector<std::size_t> restored;
    for (const Span& span : nearBorder) {
        for (int direction = 0; direction < 2 && areas[span.index] != RC_NULL_AREA; ++direction) {
            int width = 1;
            const auto edgeTowards = [&](int side) {
                std::optional<Span> next = grid.neighbour(span, side);
                for (; next && areas[next->index] != RC_NULL_AREA && width <= 2; ++width) {
                    next = grid.neighbour(*next, side);
                }
                return next;
            };
            const std::optional<Span> first = edgeTowards(direction);
            const std::optional<Span> second = edgeTowards(direction + 2);
            if (width <= 2 && first && second) {
                restored.insert(restored.end(), {first->index, second->index});
            }
        }
    }
    for (const std::size_t index : restored) {
        areas[index] = RC_WALKABLE_AREA;
    }
}

} // namespace

void erode(const BakeInput& input, rcContext& context, const SpanGrid& grid) {
    constexpr int doubtfulCells = 3;
    const std::span<unsigned char> areas = grid.areas();
    const auto erodedBy = [&](int cells) {
        const std::vector<unsigned char> before(areas.begin(), areas.end());
        if (!rcErodeWalkableArea(&context, cells, grid.field)) {
            throw std::bad_alloc();
        }
        std::vector<unsigned char> after(areas.begin(), areas.end());
        std::ranges::copy(before, areas.begin());
        return after;
    };
    const int radiusInCells = static_cast<int>(std::lround(input.agent.radius / grid.field.cs));
    const std::vector<unsigned char> possibleInDoorway = erodedBy(std::max(1, radiusInCells - 2));
    const std::vector<unsigned char> possible = erodedBy(std::max(1, radiusInCells - 1));
    std::ranges::copy(possible, areas.begin());
    const std::vector<unsigned char> certain = erodedBy(doubtfulCells);
    std::ranges::copy(possibleInDoorway, areas.begin());

    // Recast erodes from the rim of the grid too, where the spans belong to other tiles.
    const int rim = radiusInCells + 1;
    std::vector<Span> nearBorder;
    grid.forEach([&](const Span& span) {
        const bool atRim = std::min(span.x, span.z) < rim || std::max(span.x, span.z) >= grid.field.width - rim;
        if (certain[span.index] != RC_NULL_AREA || atRim) {
            areas[span.index] = possible[span.index];
            return;
        }
        const Vec3 feet = grid.feetOf(span);
        const auto wall = wallWithin(input, feet, input.agent.radius + grid.field.cs);
        const bool hasRoom =
            possible[span.index] != RC_NULL_AREA && (!wall || wall->distance > input.agent.radius - 1e-4);
        if (hasRoom || (wall && fitsInDoorway(input, feet, *wall, grid.field.cs))) {
            nearBorder.push_back(span);
        } else {
            areas[span.index] = RC_NULL_AREA;
        }
    });
    widenNecks(grid, nearBorder);
}

void removeBuriedFloors(const BakeInput& input, const SpanGrid& grid) {
    const std::span<unsigned char> areas = grid.areas();
    std::vector<unsigned char> seen(areas.size());
    std::vector<Span> floor;
    grid.forEach([&](const Span& first) {
        if (seen[first.index] != 0) {
            return;
        }
        // No face lies between the spans of one floor, so one of them speaks for all.
        seen[first.index] = 1;
        floor.assign(1, first);
        for (std::size_t i = 0; i < floor.size(); ++i) {
            for (int direction = 0; direction < 4; ++direction) {
                const std::optional<Span> next = grid.neighbour(floor[i], direction);
                if (next && seen[next->index] == 0 && areas[next->index] != RC_NULL_AREA) {
                    seen[next->index] = 1;
                    floor.push_back(*next);
                }
            }
        }
        if (input.isBuried(grid.feetOf(floor[floor.size() / 2]))) {
            for (const Span& span : floor) {
                areas[span.index] = RC_NULL_AREA;
            }
        }
    });
}

} // namespace tiltyard::baking
