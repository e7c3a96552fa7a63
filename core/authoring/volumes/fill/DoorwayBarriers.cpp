#include "core/authoring/volumes/fill/DoorwayBarriers.h"

#include "core/authoring/volumes/fill/Doorways.h"
#include "core/authoring/volumes/fill/FloodGrid.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

// In metres.
constexpr double barrierOverhang = 0.15;
constexpr double lowestProbe = 0.9871; ///< Above a floor. The odd digits keep it off the faces at round heights.
constexpr double probeSpacing = 1.5;

class DoorwayCloser {
public:
    DoorwayCloser(const TriangleTree& level, double surface, std::optional<double> maxWidth)
        : level_(level), surface_(surface), maxWidth_(maxWidth) {}

    /// Closes the doorways that show in cross-sections between a floor and `limit`, and returns a point of the lowest
    /// section. With `needsLintel`, an opening that reaches above `limit` is only a gap between two platforms.
    Vec3 closeAbove(const Vec3& floor, double limit, bool needsLintel) {
        const double top = heightMet(floor + worldUp * 0.01, limit) - FloodGrid::topLayerDepth;
        const double bottom = std::min(floor.y + lowestProbe, top);
        const int steps = std::min(static_cast<int>(std::ceil((top - bottom) / probeSpacing)), 5);
        for (int step = 0; step <= steps; ++step) {
            const Vec3 probe(floor.x, bottom + (top - bottom) * step / std::max(steps, 1), floor.z);
            for (const Segment& doorway : findDoorways(level_, probe, maxWidth_)) {
                if (!isClosed(doorway.at(0.5)) && (!needsLintel || heightMet(doorway.at(0.5), limit) < limit)) {
                    close(doorway);
                }
            }
        }
        return {floor.x, bottom, floor.z};
    }

    /// The lowest floor under the places that are in sight of `eye`, on this side of the closed doorways.
    std::optional<Vec3> lowestFloorSeenFrom(const Vec3& eye) const {
        constexpr int directions = 24;
        constexpr double stride = 0.25;
        std::optional<Vec3> lowest;
        for (int i = 0; i < directions; ++i) {
            const Segment ray{eye, eye + facing(360.0 * i / directions) * doorwayReach};
            const std::optional<Impact> wall = level_.raycast(ray);
            const double free = (wall ? wall->fraction : 1) * doorwayReach;
            for (int step = 1; (step + 1) * stride < free; ++step) {
                const Vec3 point = ray.at(step * stride / doorwayReach);
                if (crossesDoorway({eye, point})) {
                    break;
                }
                const std::optional<Impact> floor =
                    level_.raycast({point, {point.x, level_.bounds().low.y - 1, point.z}});
                if (floor && (!lowest || floor->point.y < lowest->y - 1e-3)) {
                    lowest = floor->point;
                }
            }
        }
        return lowest;
    }

    std::vector<DoorwayBarrier> take() { return std::move(barriers_); }

private:
    double heightMet(const Vec3& from, double limit) const {
        const std::optional<Impact> hit = level_.raycast({from, {from.x, limit, from.z}});
        return hit ? hit->point.y : limit;
    }

    bool isClosed(const Vec3& point) const {
        return std::ranges::any_of(closed_, [&](const Bounds& each) { return each.contains(point); });
    }

    /// As seen from above.
    bool crossesDoorway(const Segment& path) const {
        const auto separates = [](const Segment& line, const Segment& other) {
            return (glm::cross(line.span(), other.from - line.from).y > 0) !=
                   (glm::cross(line.span(), other.to - line.from).y > 0);
        };
        return std::ranges::any_of(barriers_, [&](const DoorwayBarrier& barrier) {
            return separates(path, barrier.doorway) && separates(barrier.doorway, path);
        });
    }

    void close(const Segment& doorway) {
        const Vec3 along = glm::normalize(doorway.span()) * barrierOverhang;
        const Vec3 from = horizontal(doorway.from - along);
        const Vec3 to = horizontal(doorway.to + along);
        const Vec3 low = worldUp * (heightMet(doorway.at(0.5), level_.bounds().low.y) - barrierOverhang);
        const Vec3 high = worldUp * (heightMet(doorway.at(0.5), surface_) + barrierOverhang);
        barriers_.push_back({doorway, {{from + low, to + low, to + high, from + high}, {{0, 1, 2}, {0, 2, 3}}}});
        closed_.push_back(Bounds::between(from + low, to + high).grown(2 * barrierOverhang));
    }

    const TriangleTree& level_;
    double surface_;
    std::optional<double> maxWidth_;
    std::vector<DoorwayBarrier> barriers_;
    std::vector<Bounds> closed_;
};

} // namespace

std::vector<DoorwayBarrier> closeDoorways(const TriangleTree& level, const Vec3& floor, double surface,
                                          std::optional<double> maxWidth) {
    constexpr int maxLowerFloors = 3;
    constexpr double minDrop = 0.3;
    DoorwayCloser closer(level, surface, maxWidth);
    Vec3 eye = closer.closeAbove(floor, surface, false);
    double floorHeight = floor.y;
    for (int i = 0; i < maxLowerFloors; ++i) {
        const std::optional<Vec3> lower = closer.lowestFloorSeenFrom(eye);
        if (!lower || lower->y > floorHeight - minDrop) {
            break;
        }
        floorHeight = lower->y;
        eye = closer.closeAbove(*lower, eye.y, true);
    }
    return closer.take();
}

} // namespace tiltyard::authoring
