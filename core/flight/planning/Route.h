#pragma once

#include "core/geometry/Segment.h"

#include <cstdint>
#include <string>
#include <vector>

// Routes under the `planned` rule. All positions are of the flyer's centre.
namespace tiltyard::flight {

enum class NoRouteCause : std::uint8_t {
    StartBlocked, ///< The flyer does not fit where it is.
    GoalBlocked,  ///< Nor within its arrive distance of the goal.
    GapTooNarrow,
    GapTooLow,
    GapTooSmall, ///< It is wide and high enough, but of the wrong shape.
    StartEnclosed,
    GoalEnclosed,
    ClosedMover,
    SearchLimit,
    DeadlyPain,
};

/// Why there is no route.
struct NoRoute {
    NoRouteCause cause = NoRouteCause::GoalEnclosed;
    Vec3 place{0};
    Segment gap;        ///< From side to side of one that is too narrow or too low.
    double needed = 0;  ///< How long `gap` would have to be.
    std::string solid;  ///< The closed mover's, or the one that the start or the goal is in.
    std::string volume; ///< The first that would hurt it,
    double damage = 0;  ///< what the whole route would do,
    double health = 0;  ///< and what the flyer has.

    bool operator==(const NoRoute&) const = default;
};

struct RoutePoint {
    Vec3 position{0};
    double speed = 0; ///< The fastest that the flyer may pass it, and still take this corner and those that follow.

    bool operator==(const RoutePoint&) const = default;
};

/// The route that a flyer is following.
struct ActiveRoute {
    std::vector<RoutePoint> points; ///< From where it was planned. Empty before then.
    std::size_t next = 1;           ///< The point that it is flying to.
    Vec3 goal{0};                   ///< Where the goal was when the end of the route was chosen.
    std::optional<NoRoute> failure; ///< If set, the route ends as near as the flyer can get.
    double failedAt = 0;            ///< Since when it has had no route.
    double replanAt = 0;            ///< It plans no new route to the same goal before then.
    std::uint64_t levelHash = 0;    ///< Of what it was planned for. An edit changes it.
    bool precise = false;           ///< It bends or leaves little room, so the flyer must not swing wide.
    bool weighsVolumes = false;     ///< A volume affects it, so a short cut may cost more.
    std::string waitingFor;         ///< The solid, on a mover, that is in the way now.
    double waitingSince = 0;
    std::optional<double> minRemaining; ///< The least length that has been left to fly.

    bool operator==(const ActiveRoute&) const = default;
};

} // namespace tiltyard::flight
