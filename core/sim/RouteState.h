#pragma once

#include "core/events/ActorId.h"
#include "core/navigation/RouteCorner.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tiltyard::sim {

/// Why a fighter is on its way.
enum class RoutePurpose : std::uint8_t { None, Order, Chase, Return };

using navigation::RouteCorner;

/// A fighter's route, and how far along it the fighter is.
struct RouteState {
    RoutePurpose purpose = RoutePurpose::None;
    Vec3 destination{0};
    std::vector<RouteCorner> corners; ///< The first is where it was planned from.
    std::size_t next = 0;             ///< The corner that it makes for.
    bool complete = false;            ///< Whether the corners lead all the way to the destination.
    bool direct = false;              ///< The straight way was clear, so no mesh was asked.
    std::uint64_t mesh = 0;           ///< The fingerprint of the mesh that it was planned on.
    double nextPlanAt = 0;
    double nextSteerAt = 0;

    std::size_t patrolIndex = 0;
    std::vector<std::size_t> failedPatrolPoints; ///< Those for which `stuck` has been logged.
    bool arrived = false;
    bool stuck = false;    ///< It has been logged, and is not again before the fighter has got further.
    bool steering = false; ///< The route holds the stick.

    double leastRemaining = 0; ///< The least length that was left of the route,
    double progressAt = 0;     ///< and when that was.
    int retries = 0;           ///< How often it has planned again since then.
    Vec3 stuckPosition{0};
    bool waiting = false; ///< For a mover to make way.

    ActorId passing;        ///< Whom it steps round or gives way to,
    double passingSide = 0; ///< to the right at 1 and to the left at -1,
    double passingUntil = 0;
    std::optional<Vec3> yieldTo; ///< and where it stands aside, if there is no room to pass.

    bool operator==(const RouteState&) const = default;
};

} // namespace tiltyard::sim
