#include "core/authoring/volumes/fill/Doorways.h"

#include <queue>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace tiltyard::authoring {
namespace {

// In metres.
constexpr double planCell = 0.2;

/// Where the level's triangles pass through the height of a flat region.
std::vector<Segment> crossSectionOf(const TriangleTree& level, const Bounds& region) {
    std::vector<std::uint32_t> indices;
    level.boxes().queryOverlaps(region, [&](std::uint32_t index) { indices.push_back(index); });
    std::ranges::sort(indices);
    std::vector<Segment> walls;
    for (const std::uint32_t index : indices) {
        const Triangle triangle = level.mesh().triangle(index);
        std::vector<Vec3> ends;
        for (const Segment& edge :
             {Segment{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}) {
            if ((edge.from.y < region.low.y) != (edge.to.y < region.low.y)) {
                ends.push_back(edge.at((region.low.y - edge.from.y) / edge.span().y));
            }
        }
        if (ends.size() == 2) {
            walls.push_back({ends[0], ends[1]});
        }
    }
    return walls;
}

/// The cross-section as a raster, divided into rooms and the passages between them.
class RoomPlan {
public:
    RoomPlan(const std::vector<Segment>& walls, const Bounds& region, double radius)
        : origin_(region.low), width_(static_cast<int>(region.size().x / planCell) + 3),
          depth_(static_cast<int>(region.size().z / planCell) + 3),
          areas_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(depth_), unassigned) {
        std::vector<int> wallCells = drawWalls(walls);
        // The rim of the raster is no wall, but nothing spreads into it.
        for (int cell = 0; cell < std::ssize(areas_); ++cell) {
            if (cell < width_ || cell >= (depth_ - 1) * width_ || (cell + 1) % width_ < 2) {
                areaAt(cell) = wall;
            }
        }
        std::erase_if(wallCells, [&](int cell) { return !isInterior(cell); });
        const std::vector<int> nearWall = spread(wallCells, radius);
        std::vector<int> open;
        for (int cell = 0; cell < std::ssize(areas_); ++cell) {
            if (areaAt(cell) == unassigned && nearWall[static_cast<std::size_t>(cell)] < 0) {
                const std::vector<int> room =
                    label(cell, nextArea_++, [&](int each) { return nearWall[static_cast<std::size_t>(each)] < 0; });
                open.insert(open.end(), room.begin(), room.end());
            }
        }
        const std::vector<int> nearOpen = spread(open, radius + 1.5 * planCell);
        for (int cell = 0; cell < std::ssize(areas_); ++cell) {
            if (const int source = nearOpen[static_cast<std::size_t>(cell)]; source >= 0) {
                areaAt(cell) = areaAt(source);
            }
        }
        labelNarrowPlaces(4 * radius * radius);
    }

    /// The two ends of each stretch along which the area that has the point borders on another.
    std::vector<Segment> openingsAround(const Vec3& point, const TriangleTree& level) {
        const int own = areaNear(point, level);
        std::set<int> border;
        for (int cell = 0; cell < std::ssize(areas_) && own != wall; ++cell) {
            if (areaAt(cell) == own && std::ranges::any_of(neighboursOf(cell), [&](int next) {
                    return areaAt(next) != own && areaAt(next) != wall;
                })) {
                border.insert(cell);
            }
        }
        std::vector<Segment> openings;
        for (const std::vector<int>& stretch : stretchesOf(std::move(border))) {
            const auto farthestFrom = [&](int from) {
                return std::ranges::max(stretch, {}, [&](int cell) { return squaredCellsBetween(cell, from); });
            };
            const int end = farthestFrom(stretch.front());
            openings.push_back({centreOf(end), centreOf(farthestFrom(end))});
        }
        return openings;
    }

private:
    // In `areas_`, beside the numbers of the rooms and passages.
    static constexpr int wall = -2;
    static constexpr int unassigned = -1;

    int& areaAt(int cell) { return areas_[static_cast<std::size_t>(cell)]; }
    std::array<int, 4> neighboursOf(int cell) const { return {cell - 1, cell + 1, cell - width_, cell + width_}; }

    bool isInterior(int cell) const {
        return cell >= width_ && cell < (depth_ - 1) * width_ && (cell + 1) % width_ >= 2;
    }

    Vec3 centreOf(int cell) const {
        const int row = cell / width_;
        return origin_ + Vec3(cell % width_ - 0.5, 0, row - 0.5) * planCell;
    }

    std::optional<int> cellAt(const Vec3& point) const {
        const Vec3 at = glm::floor((point - origin_) / planCell) + 1.0;
        if (at.x < 0 || at.z < 0 || at.x >= width_ || at.z >= depth_) {
            return std::nullopt;
        }
        return static_cast<int>(at.z) * width_ + static_cast<int>(at.x);
    }

    int squaredCellsBetween(int a, int b) const {
        const int x = a % width_ - b % width_;
        const int z = a / width_ - b / width_;
        return x * x + z * z;
    }

    /// Groups cells that touch, at a corner too.
    std::vector<std::vector<int>> stretchesOf(std::set<int> cells) const {
        std::vector<std::vector<int>> stretches;
        while (!cells.empty()) {
            std::vector<int> stretch{cells.extract(cells.begin()).value()};
            for (std::size_t i = 0; i < stretch.size(); ++i) {
                for (int step = 0; step < 9; ++step) {
                    if (const int next = stretch[i] + (step / 3 - 1) * width_ + step % 3 - 1; cells.erase(next) > 0) {
                        stretch.push_back(next);
                    }
                }
            }
            stretches.push_back(std::move(stretch));
        }
        return stretches;
    }

    std::vector<int> drawWalls(const std::vector<Segment>& walls) {
        std::vector<int> cells;
        for (const Segment& segment : walls) {
            const int steps = static_cast<int>(2 * segment.length() / planCell) + 1;
            for (int i = 0; i <= steps; ++i) {
                const std::optional<int> cell = cellAt(segment.at(static_cast<double>(i) / steps));
                if (cell && std::exchange(areaAt(*cell), wall) != wall) {
                    cells.push_back(*cell);
                }
            }
        }
        return cells;
    }

    /// For each unassigned cell, the nearest of `sources` within `radius` and not behind a wall, or else -1.
    std::vector<int> spread(const std::vector<int>& sources, double radius) {
        const double limit = radius * radius / (planCell * planCell);
        std::vector<int> nearest(areas_.size(), -1);
        std::queue<std::pair<int, int>> waiting;
        std::ranges::for_each(sources, [&](int cell) { waiting.emplace(cell, cell); });
        for (; !waiting.empty(); waiting.pop()) {
            const auto [cell, source] = waiting.front();
            for (const int next : neighboursOf(cell)) {
                if (int& known = nearest[static_cast<std::size_t>(next)]; areaAt(next) == unassigned) {
                    const int distance = squaredCellsBetween(next, source);
                    if (known < 0 ? distance <= limit : distance < squaredCellsBetween(next, known)) {
                        known = source;
                        waiting.emplace(next, source);
                    }
                }
            }
        }
        return nearest;
    }

    /// Gives `area` to the unassigned cells that pass the test and are connected to `start`, and returns them.
    template <class Test>
    std::vector<int> label(int start, int area, const Test& test) {
        std::vector<int> cells{start};
        areaAt(start) = area;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            for (const int next : neighboursOf(cells[i])) {
                if (areaAt(next) == unassigned && test(next)) {
                    areaAt(next) = area;
                    cells.push_back(next);
                }
            }
        }
        return cells;
    }

    /// One that borders on a single room is a corner, an alcove or an aisle of it, unless it is large and has one
    /// mouth: a corridor that leads up or down looks like that. Any other is a passage.
    void labelNarrowPlaces(double maxAlcoveArea) {
        for (int start = 0; start < std::ssize(areas_); ++start) {
            if (areaAt(start) != unassigned) {
                continue;
            }
            const int area = nextArea_++;
            const std::vector<int> cells = label(start, area, [](int) { return true; });
            std::set<int> rooms;
            std::set<int> mouths;
            for (const int cell : cells) {
                for (const int next : neighboursOf(cell)) {
                    if (areaAt(next) != area && areaAt(next) != wall) {
                        rooms.insert(areaAt(next));
                        mouths.insert(cell);
                    }
                }
            }
            const bool isSmall = static_cast<double>(cells.size()) * planCell * planCell <= maxAlcoveArea;
            if (rooms.size() == 1 && (isSmall || stretchesOf(std::move(mouths)).size() > 1)) {
                std::ranges::for_each(cells, [&](int cell) { areaAt(cell) = *rooms.begin(); });
            }
        }
    }

    /// The point's own cell may have a wall in it.
    int areaNear(const Vec3& point, const TriangleTree& level) {
        for (int step = 0; step < 9; ++step) {
            const int row = step / 3;
            const std::optional<int> cell = cellAt(point + Vec3((step + 1) % 3 - 1, 0, (row + 1) % 3 - 1) * planCell);
            if (cell && areaAt(*cell) != wall && !level.raycast({point, centreOf(*cell)})) {
                return areaAt(*cell);
            }
        }
        return wall;
    }

    Vec3 origin_;
    int width_;
    int depth_;
    std::vector<int> areas_;
    int nextArea_ = 0;
};

/// Puts each end on the nearest wall, and slides both along their walls to where the opening is narrowest.
std::optional<Segment> fitToJambs(Segment opening, std::vector<Segment> walls, double maxWidth) {
    const Bounds around = opening.bounds().grown(maxWidth);
    std::erase_if(walls, [&](const Segment& wall) { return !wall.bounds().overlaps(around); });
    const auto ontoWall = [&](const Vec3& point) {
        const auto distance = [&](const Segment& wall) { return lengthSquared(closestPoint(wall, point) - point); };
        return closestPoint(*std::ranges::min_element(walls, {}, distance), point);
    };
    if (walls.empty()) {
        return std::nullopt;
    }
    const Vec3 outwards = normalisedOr(opening.span(), Vec3(0)) * (planCell / 2);
    opening = {ontoWall(opening.from - outwards), ontoWall(opening.to + outwards)};
    for (int i = 0; i < 100 && opening.length() > planCell; ++i) {
        const Vec3 step = glm::normalize(opening.span()) * (planCell / 2);
        opening = {ontoWall(opening.from + step), ontoWall(opening.to - step)};
    }
    return opening.length() > planCell ? std::optional(opening) : std::nullopt;
}

/// The diameter of a disc that starts at the point and grows, pushed along by the walls, until it is wedged.
double widthOfSpaceAround(Vec3 centre, const std::vector<Segment>& walls) {
    const auto clearanceAt = [&](const Vec3& point) {
        double squared = maxDoorwayWidth * maxDoorwayWidth;
        for (const Segment& wall : walls) {
            squared = std::min(squared, lengthSquared(closestPoint(wall, point) - point));
        }
        return std::sqrt(squared);
    };
    double radius = clearanceAt(centre);
    for (bool grew = true; grew;) {
        const Vec3 from = centre;
        const double before = radius;
        for (int yaw = 0; yaw < 360; yaw += 15) {
            // The long steps take it out of an archway or an alcove.
            const Vec3 next = from + facing(yaw) * (before * (yaw % 30 == 0 ? 0.3 : 0.95));
            if (const double clearance = clearanceAt(next); clearance > radius) {
                centre = next;
                radius = clearance;
            }
        }
        grew = radius > before * 1.02;
    }
    return 2 * radius;
}

} // namespace

std::vector<Segment> findDoorways(const TriangleTree& level, const Vec3& point, std::optional<double> maxWidth) {
    // There is room round the level for the disc, so that the outside is a room too.
    const Bounds all = level.bounds().grown(maxDoorwayWidth + 3 * planCell);
    const Vec3 reach(doorwayReach, 0, doorwayReach);
    const Bounds region{glm::max(point - reach, all.low), glm::min(point + reach, all.high)};
    if (!region.contains(point)) {
        return {};
    }
    const std::vector<Segment> walls = crossSectionOf(level, region);
    const double width = std::min(maxWidth ? *maxWidth : 0.75 * widthOfSpaceAround(point, walls), maxDoorwayWidth);
    std::vector<Segment> doorways;
    for (const Segment& opening : RoomPlan(walls, region, (width + planCell) / 2).openingsAround(point, level)) {
        if (const std::optional<Segment> doorway = fitToJambs(opening, walls, width)) {
            doorways.push_back(*doorway);
        }
    }
    return doorways;
}

} // namespace tiltyard::authoring
