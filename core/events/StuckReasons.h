#pragma once

#include "core/geometry/Math.h"
#include "core/text/Message.h"

#include <string_view>

// The words that flyers and fighters share when they are stuck. A cause is a clause, with no capital and no full stop.
namespace tiltyard::inline events {

/// A point as messages give it.
Message describePlace(const Vec3& point);

/// `goal` is an actor's name or a place.
Message cannotReach(std::string_view actor, const Argument& goal, const Message& cause);

Message closedMoverCause(std::string_view solid, const Vec3& place);
Message deadlyPainCause(std::string_view volume, const Vec3& place, double damage, std::string_view actor,
                        double health);
Message strongCurrentCause(std::string_view volume, const Vec3& place, double current, std::string_view actor,
                           double speed);

} // namespace tiltyard::inline events
