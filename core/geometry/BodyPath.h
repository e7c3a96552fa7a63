#pragma once

#include "core/geometry/Math.h"

#include <span>
#include <vector>

namespace tiltyard {

/// A body at one time. Between two waypoints it moves and turns evenly.
struct Waypoint {
    double t = 0;
    Vec3 position{0}; ///< Its lowest point.
    Vec3 velocity{0};
    double yaw = 0;    ///< Degrees. From one waypoint to the next the body turns the short way.
    bool leap = false; ///< Reached by a teleport or an instant turn: nothing lies between this and the one before.

    bool operator==(const Waypoint&) const = default;
};

/// The way that a body went through one tick. Waypoints are in order of time, and two may share one.
class BodyPath {
public:
    void restart(const Waypoint& start) { points_.assign(1, start); }
    void add(const Waypoint& point) { points_.push_back(point); }

    /// Turns the part after `from` so that it ends at `yaw`.
    void turnEvenly(double from, double yaw);

    /// Ends the path at `t`.
    void cutAt(double t);

    std::span<const Waypoint> points() const { return points_; }

    /// The body at `t`, held at either end. At the time of a leap it has leapt.
    Waypoint at(double t) const;

    /// The length of the way, and the degrees turned along it, without the leaps.
    double length() const;
    double turn() const;

    bool operator==(const BodyPath&) const = default;

private:
    std::vector<Waypoint> points_{Waypoint{}};
};

} // namespace tiltyard
