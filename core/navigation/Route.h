#pragma once

#include "core/events/Reason.h"
#include "core/navigation/NavAgent.h"
#include "core/navigation/RouteCorner.h"
#include "core/volumes/TravelCost.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard::navigation {

/// Metres. A fighter arrives when its feet are this near to a point.
inline constexpr double arriveDistance = 0.5;

/// Who wants to go where, and when. Points are for the feet.
struct RouteRequest {
    std::string name; ///< For messages.
    NavAgent agent;
    volumes::Traveller traveller;
    double health = std::numeric_limits<double>::infinity();
    Vec3 from{0};
    Vec3 to{0};
    double reach = arriveDistance; ///< A route may end this far to the side of `to`,
    double rise = arriveDistance;  ///< and this far above or below it.
    double t = 0;
    std::optional<Capsule> obstacle; ///< Where the feet should not pass if there is another way.
};

/// What stops a fighter, and where.
struct Barrier {
    Vec3 place{0};
    Message cause; ///< A clause, such as "the doorway at (0, 0, 4) is 0.6 m wide and red needs 0.7".
    std::vector<DebugShape> shapes;
};

struct Route {
    std::vector<RouteCorner> corners; ///< From the start. If it is not complete, they end as near as it gets.
    bool complete = false;
    bool direct = false;            ///< The straight way is clear, so no mesh was asked.
    std::uint64_t mesh = 0;         ///< The fingerprint of the mesh that was.
    std::optional<Barrier> barrier; ///< If the search itself met one. `findBarrier` measures all others.

    double length() const;
};

} // namespace tiltyard::navigation
