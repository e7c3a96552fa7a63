#include "tests/core/flight/Maze.h"

#include "core/flight/Handling.h"

#include <set>

namespace tiltyard::test {
namespace {

using Room = glm::ivec3;

class MazeBuilder {
public:
    explicit MazeBuilder(std::uint64_t seed) : random_(seed, "maze") {
        FlyerType& type = course_.type();
        type = flight::withPreset(type, flight::flyerPresets()[random_.below(3)]);
        if (random_.chance(0.5)) {
            type.radius = random_.between(0.2, 0.7);
            type.height = 2 * type.radius * random_.between(1, 3);
        }
        type.arriveDistance = std::max(type.arriveDistance, type.radius + type.height / 2);
        body_ = {2 * type.radius, type.height, 2 * type.radius};
        for (int axis = 0; axis < 3; ++axis) {
            count_[axis] = static_cast<int>(axis == 1 ? 2 + random_.below(3) : 3 + random_.below(3));
            pitch_[axis] = body_[axis] + random_.between(1.5, 3.5);
        }
        thickness_ = random_.chance(0.4) ? 0 : random_.between(0.05, 0.8);
        placement_.position = Vec3(1, 0.3, -0.7) * random_.between(-50, 50);
        yaw_ = random_.chance(0.5) ? random_.between(0, 90) : 0;
        placement_.rotation = yawRotation(yaw_);
        course_.scenario.duration = 600;
    }

    Course build() {
        std::set<int> visited;
        carve(Room(0), visited);
        for (int axis = 0; axis < 3; ++axis) {
            for (int i = 0; i < (count_.x + 1) * (count_.y + 1) * (count_.z + 1); ++i) {
                const Room room(i % (count_.x + 1), i / (count_.x + 1) % (count_.y + 1),
                                i / (count_.x + 1) / (count_.y + 1));
                if (room[(axis + 1) % 3] < count_[(axis + 1) % 3] && room[(axis + 2) % 3] < count_[(axis + 2) % 3]) {
                    addWall(room, axis);
                }
            }
        }
        if (thickness_ == 0) {
            course_.project.solids.add({"maze", mesh_, placement_.position, {0, yaw_, 0}});
        }
        const Vec3 start = pointIn(Room(0), body_ / 2.0 + 0.01);
        const Vec3 goal = pointIn(count_ - 1, Vec3(0.05));
        course_.flyer(start, goal).yaw = random_.between(-180, 180);
        return course_;
    }

private:
    int keyOf(const Room& room, int axis) const { return ((room.x * 8 + room.y) * 8 + room.z) * 3 + axis; }

    void carve(const Room& room, std::set<int>& visited) {
        visited.insert(keyOf(room, 0));
        const auto first = static_cast<int>(random_.below(6));
        for (int turn = 0; turn < 6; ++turn) {
            const int side = (first + turn) % 6;
            Room next = room;
            next[side % 3] += side < 3 ? 1 : -1;
            if (next[side % 3] >= 0 && next[side % 3] < count_[side % 3] && !visited.contains(keyOf(next, 0))) {
                doors_.insert(keyOf(glm::max(room, next), side % 3));
                carve(next, visited);
            }
        }
    }

    Vec3 pointIn(const Room& room, const Vec3& inset) {
        Vec3 point = Vec3(room) * pitch_;
        for (int axis = 0; axis < 3; ++axis) {
            point[axis] += random_.between(thickness_ / 2 + inset[axis], pitch_[axis] - thickness_ / 2 - inset[axis]);
        }
        return placement_ * point;
    }

    /// The wall on the low side of a room.
    void addWall(const Room& room, int axis) {
        Bounds wall{Vec3(room) * pitch_, Vec3(room + 1) * pitch_};
        wall.high[axis] = wall.low[axis];
        if (!doors_.contains(keyOf(room, axis))) {
            addPanel(wall, axis);
            return;
        }
        for (const int across : {(axis + 1) % 3, (axis + 2) % 3}) {
            const double most = pitch_[across] - thickness_;
            const double size = random_.chance(0.3) ? body_[across] + random_.between(0.04, 0.15)
                                                    : random_.between(body_[across] + 0.15, most);
            const double from = wall.low[across] + thickness_ / 2 + random_.between(0, most - size);
            Bounds before = wall;
            Bounds after = wall;
            before.high[across] = wall.low[across] = from;
            after.low[across] = wall.high[across] = from + size;
            addPanel(before, axis);
            addPanel(after, axis);
        }
    }

    void addPanel(const Bounds& panel, int axis) {
        if (thickness_ > 0) {
            Vec3 size = panel.size();
            size[axis] = thickness_;
            course_.project.solids.add({"wall" + std::to_string(course_.project.solids.size()),
                                        BoxShape{size},
                                        placement_ * panel.centre(),
                                        {0, yaw_, 0}});
            return;
        }
        const unsigned one = 1U << static_cast<unsigned>((axis + 1) % 3);
        const unsigned other = 1U << static_cast<unsigned>((axis + 2) % 3);
        const auto first = static_cast<int>(mesh_.vertices.size());
        for (const unsigned corner : {0U, one, one | other, other}) {
            mesh_.vertices.push_back(panel.corner(corner));
        }
        mesh_.faces.push_back({first, first + 1, first + 2, first + 3});
    }

    Random random_;
    Course course_;
    Vec3 body_{0};
    Room count_{0};
    Vec3 pitch_{0};
    double thickness_ = 0;
    double yaw_ = 0;
    Transform placement_;
    std::set<int> doors_;
    MeshShape mesh_;
};

} // namespace

Course seededMaze(std::uint64_t seed) {
    return MazeBuilder(seed).build();
}

} // namespace tiltyard::test
