#include "core/authoring/volumes/fill/FloodGrid.h"

#include "core/tasks/SlowTask.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

constexpr double maxGridNodes = 3e6;

/// Cells beyond the region on each side and below, so that a region that holds the whole level has nodes outside it.
constexpr int gridPadding = 3;

/// Direction `d` is along the axis `d % 3`, and forwards if it is less than 3.
constexpr std::array<GridNode, 6> gridSteps{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};

Vec3 nodeCountsFor(const Bounds& region, double cell) {
    return glm::ceil(region.size() / cell) + Vec3(2 * gridPadding, gridPadding, 2 * gridPadding);
}

double cellFor(const Bounds& region, double cell) {
    for (Vec3 counts = nodeCountsFor(region, cell); counts.x * counts.y * counts.z > maxGridNodes;) {
        cell *= 1.25;
        counts = nodeCountsFor(region, cell);
    }
    return cell;
}

} // namespace

FloodGrid::FloodGrid(const FillWalls& walls, const Bounds& region, double finestCell)
    : walls_(walls), cell_(cellFor(region, finestCell)), surface_(region.high.y), size_(nodeCountsFor(region, cell_)) {
    // The odd offsets keep nodes off the walls, which tend to stand at round coordinates and at 45 degrees.
    origin_ = (glm::floor(region.low / cell_) + Vec3(0.4371, 0, 0.3119) - Vec3(gridPadding - 1)) * cell_;
    origin_.y = surface_ - topLayerDepth - (size_.y - 1) * cell_;
    blocked_.resize(indexOf(size_ - 1) + 1);
    cameFrom_.resize(blocked_.size(), notReached);
    const Bounds reach = Bounds{origin_, positionOf(size_ - 1)}.grown(sealingReach);
    for (const TriangleTree* tree : {&walls.level, &walls.barriers}) {
        tree->boxes().queryOverlaps(reach, [&](std::uint32_t index) { blockEdges(tree->mesh().triangle(index)); });
    }
}

void FloodGrid::blockEdges(const Triangle& triangle) {
    if (triangle.area() < 1e-10) {
        return;
    }
    const Vec3 normal = triangle.normal();
    const std::array<Vec3, 3> corners{triangle.a, triangle.b, triangle.c};
    std::array<Vec3, 3> outwards{};
    for (std::size_t i = 0; i < 3; ++i) {
        outwards[i] = glm::normalize(glm::cross(corners[(i + 1) % 3] - corners[i], normal));
    }
    const auto holdsBack = [&](const Vec3& point) {
        double outside = 0;
        for (std::size_t i = 0; i < 3 && outside <= sealingReach; ++i) {
            outside = std::max(outside, glm::dot(outwards[i], point - corners[i]));
        }
        if (outside < 1e-9 || outside > sealingReach) {
            return outside < 1e-9;
        }
        const Vec3 nearest = closestPoint(triangle, point);
        return point.y < nearest.y + 1e-4 && glm::distance(point, nearest) <= sealingReach;
    };
    const Bounds bounds = triangle.bounds().grown(sealingReach);
    const GridNode first(glm::clamp(glm::ceil((bounds.low - origin_) / cell_), Vec3(0), Vec3(size_)));
    const GridNode last(glm::clamp(glm::floor((bounds.high - origin_) / cell_), Vec3(-1), Vec3(size_ - 1)));
    const Vec3 facingAlong = glm::abs(normal);
    const int mainAxis = facingAlong.x > std::max(facingAlong.y, facingAlong.z) ? 0
                         : facingAlong.y > facingAlong.z                        ? 1
                                                                                : 2;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(normal[axis]) < 1e-9) {
            continue;
        }
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        GridNode node{0};
        for (node[u] = first[u]; node[u] <= last[u]; ++node[u]) {
            for (node[v] = first[v]; node[v] <= last[v]; ++node[v]) {
                node[axis] = 0;
                Vec3 point = positionOf(node);
                const double along = glm::dot(normal, triangle.a - point) / normal[axis];
                point[axis] += along;
                if (along < 0 || along >= size_[axis] * cell_ || !holdsBack(point)) {
                    continue;
                }
                node[axis] = std::min(static_cast<int>(along / cell_), size_[axis] - 1);
                blocked_[indexOf(node)] |= static_cast<std::uint8_t>(1 << axis);

                node[axis] = std::min(static_cast<int>(std::lround(along / cell_)), size_[axis] - 1);
                const double height = (node[axis] * cell_ - along) * normal[axis];
                if (axis != mainAxis || std::abs(height) >= wallSkin) {
                    continue;
                }
                // In the top layer a floor has a skin only right beneath it. So the shallowest water runs over it, and
                // water that stands at a rim reaches the wall.
                const bool isFloorAtSurface = node.y == size_.y - 1 && std::abs(normal.y) > 0.3;
                if (!isFloorAtSurface ||
                    (height * normal.y < 0 && glm::distance(closestPoint(triangle, point), point) < 1e-6)) {
                    cameFrom_[indexOf(node)] = inSkin;
                }
            }
        }
    }
}

std::optional<GridNode> FloodGrid::nodeNear(const Vec3& start) const {
    const GridNode below(glm::floor((start - origin_) / cell_));
    std::vector<GridNode> nodes;
    for (int i = 0; i < 64; ++i) {
        const GridNode node = below + GridNode(i % 4, i / 4 % 4, i / 16) - 1;
        if (glm::clamp(node, GridNode(1), size_ - GridNode(2, 1, 2)) == node && cameFrom_[indexOf(node)] != inSkin) {
            nodes.push_back(node);
        }
    }
    std::ranges::stable_sort(nodes, {}, [&](const GridNode& node) { return glm::distance(positionOf(node), start); });
    // A node that is shut in by the seals round a corner would give next to no water.
    const auto isOpen = [&](const GridNode& node) {
        return (blocked_[indexOf(node)] & 5U) != 5U || (blocked_[indexOf(node + gridSteps[3])] & 1U) == 0 ||
               (blocked_[indexOf(node + gridSteps[5])] & 4U) == 0;
    };
    const auto found = std::ranges::find_if(nodes, [&](const GridNode& node) {
        return isOpen(node) && !walls_.raycast({start, positionOf(node)});
    });
    return found == nodes.end() ? std::nullopt : std::optional(*found);
}

FloodGrid::Outcome FloodGrid::flood(const Vec3& start) {
    const std::optional<GridNode> first = nodeNear(start);
    if (!first) {
        return Outcome::NoRoom;
    }
    const Bounds level = walls_.level.bounds().grown(sealingReach);
    std::vector<std::queue<GridNode>> waiting(static_cast<std::size_t>(size_.y));
    waiting[static_cast<std::size_t>(first->y)].push(*first);
    cameFrom_[indexOf(*first)] = isStart;
    for (std::size_t layer = 0; layer < waiting.size();) {
        if (waiting[layer].empty()) {
            tasks::cancellationPoint();
            ++layer;
            continue;
        }
        const GridNode node = wetNodes_.emplace_back(waiting[layer].front());
        waiting[layer].pop();
        const Vec3 at = positionOf(node);
        if (at.x < level.low.x || at.y < level.low.y || at.z < level.low.z || at.x > level.high.x ||
            at.z > level.high.z) {
            return Outcome::Leaks;
        }
        if (node.y == 0 || node.x == 0 || node.z == 0 || node.x == size_.x - 1 || node.z == size_.z - 1) {
            return node.y == 0 ? Outcome::NeedsDepth : Outcome::NeedsWidth;
        }
        for (std::uint8_t direction = 0; direction < 6; ++direction) {
            const GridNode next = node + gridSteps[direction];
            if (next.y < size_.y && cameFrom_[indexOf(next)] == notReached &&
                (blocked_[indexOf(direction < 3 ? node : next)] & (1U << (direction % 3U))) == 0) {
                cameFrom_[indexOf(next)] = direction;
                waiting[static_cast<std::size_t>(next.y)].push(next);
                layer = std::min(layer, static_cast<std::size_t>(next.y));
            }
        }
    }
    return Outcome::Holds;
}

std::vector<Vec3> FloodGrid::leakPath() const {
    GridNode node = wetNodes_.back();
    std::vector<Vec3> path{positionOf(node)};
    while (cameFrom_[indexOf(node)] != isStart) {
        node -= gridSteps[cameFrom_[indexOf(node)]];
        path.push_back(positionOf(node));
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace tiltyard::authoring
