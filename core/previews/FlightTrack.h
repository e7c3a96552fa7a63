#pragma once

#include "core/events/Event.h"
#include "core/flight/FlightState.h"

#include <span>

namespace tiltyard::sim {
class WorldDef;
struct World;
} // namespace tiltyard::sim

namespace tiltyard::previews {

struct TrackPoint {
    double t = 0;
    Vec3 centre{0};
    double speed = 0;
    bool teleported = false; ///< Reached by a teleport.
};

/// One flyer's path, with its steering decisions and events.
struct FlightTrack {
    std::string flyer;
    FlightRule rule = FlightRule::LookAhead;
    double speedLimit = 0;
    double thinkInterval = 0;
    std::vector<TrackPoint> points;          ///< One after each tick, and the start.
    std::vector<flight::ThinkRecord> thinks; ///< The last of each tick.
    std::vector<Event> events;               ///< Its own, with their reasons.

    /// The first point at or after `t`. Null past the end.
    const TrackPoint* firstPointFrom(double t) const;

    /// The first `arrive`, `stuck` or `orbit` at or after `t`, or null.
    const Event* firstOutcomeFrom(double t) const;
};

/// Simulates the whole world for `seconds`, or until the flyer dies, and records that flyer.
FlightTrack predictFlight(const sim::WorldDef& def, sim::World world, const std::string& flyer, double seconds);

/// The same under a rule that need not be the project's.
FlightTrack predictFlight(const sim::WorldDef& def, sim::World world, const std::string& flyer, double seconds,
                          FlightRule rule);

} // namespace tiltyard::previews
