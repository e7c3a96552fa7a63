#pragma once

#include "core/geometry/Math.h"

#include <span>
#include <tuple>
#include <vector>

namespace tiltyard::inline geometry {

/// A body at one time. Position and yaw are interpolated linearly between two waypoints.
struct Waypoint {
    double t = 0;
    Vec3 position{0}; ///< Its lowest point.
    Vec3 velocity{0};
    double yaw = 0;             ///< Degrees. Interpolated along the shorter arc.
    bool discontinuous = false; ///< Reached by a teleport or an instant turn, so not interpolated from the one before.

    bool operator==(const Waypoint&) const = default;
};

/// The path of a body through one tick. Waypoints are in order of time, and two may have the same time.
class BodyPath {
public:
    void restart(const Waypoint& start) { points_.assign(1, start); }
    void add(const Waypoint& point) { points_.push_back(point); }

    /// Spreads a rotation linearly over the part after time `from`, so that the path ends at `yaw`.
    void blendYawTo(double from, double yaw);

    /// Ends the path at `t`.
    void truncateAt(double t);

    std::span<const Waypoint> points() const { return points_; }

    /// The body at `t`, clamped to the ends. At the time of a discontinuity it gives the state after it.
    Waypoint at(double t) const;

    /// The length of the path, and the degrees rotated along it, without the discontinuities.
    double length() const;
    double totalRotation() const;

    bool operator==(const BodyPath&) const = default;

    /// For snapshots. The binding stops compiling when a member is added.
    static auto membersOf(auto& self) {
        auto& [points] = self;
        return std::tie(points);
    }

private:
    std::vector<Waypoint> points_{Waypoint{}};
};

} // namespace tiltyard::inline geometry
