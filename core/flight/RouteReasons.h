#pragma once

#include "core/events/Reason.h"
#include "core/flight/planning/Route.h"
#include "core/model/Enums.h"

namespace tiltyard::flight {

/// Such as "the opening at (2, 1, 5) is 0.9 m wide and the flyer needs 1.", with no capital: the end of a sentence.
Message describeNoRoute(const NoRoute& failure);

Reason explainNoRoute(const NoRoute& failure, std::string_view flyer, const Capsule& body, const Vec3& goal);

/// Where a route turns round a solid.
struct RouteCorner {
    Vec3 position{0};
    std::string solid;
    Vec3 edge{0};
    double remaining = 0; ///< Metres of route from the flyer to its end.
};

/// With no `side`, the flyer goes round.
Reason explainCorner(const RouteCorner& corner, std::optional<PassSide> side, std::string_view flyer,
                     const Capsule& body);

} // namespace tiltyard::flight
