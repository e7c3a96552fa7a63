#pragma once

#include "core/events/Reason.h"
#include "core/flight/planning/Route.h"

namespace tiltyard::flight {

/// Such as "the opening at (2, 1, 5) is 0.9 m wide and the flyer needs 1.", with no capital: the end of a sentence.
Message describeNoRoute(const NoRoute& failure);

Reason explainNoRoute(const NoRoute& failure, std::string_view flyer, const Capsule& body, const Vec3& goal);

} // namespace tiltyard::flight
