#pragma once

#include "core/events/Reason.h"
#include "core/flight/FlightContext.h"
#include "core/model/Enums.h"

namespace tiltyard::flight {

/// A clause, such as "the opening at (2, 1, 5) is 0.9 m wide and the flyer needs more than 1 m".
Message describeNoRoute(const NoRoute& failure, std::string_view flyer);

/// What was measured, if anything.
std::vector<DebugShape> shapesOf(const NoRoute& failure);

/// The reasons of `stuck`: for a flyer whose route has failed, and for one that gets no further along its route.
Reason explainNoRoute(const FlightContext& flight, const Vec3& goal);
Message describeHoldUp(const FlightContext& flight, const Vec3& goal);

/// Where a route turns round a solid.
struct PassedCorner {
    Vec3 position{0};
    std::string solid;
    Vec3 edge{0};
    double remaining = 0; ///< Metres of route from the flyer to its end.
};

/// With no `side`, the flyer goes round.
Reason explainCorner(const PassedCorner& corner, std::optional<PassSide> side, std::string_view flyer,
                     const Capsule& body);

} // namespace tiltyard::flight
