#pragma once

#include "core/events/Event.h"
#include "core/flight/FlightState.h"

#include <span>

namespace tiltyard {

class Stage;
struct World;

struct TrackPoint {
    double t = 0;
    Vec3 centre{0};
    double speed = 0;
    bool leap = false; ///< Reached by a teleport.
};

/// Where one flyer goes, and what it thinks on the way.
struct FlightTrack {
    std::string flyer;
    FlightRule rule = FlightRule::LookAhead;
    double speedLimit = 0;
    double thinkInterval = 0;
    std::vector<TrackPoint> points; ///< One after each tick, and the start.
    std::vector<Think> thinks;      ///< The last of each tick.
    std::vector<Event> events;      ///< Its own, with their reasons.

    /// The first point at or after `t`. Null past the end.
    const TrackPoint* pointFrom(double t) const;

    /// The first `arrive`, `stuck` or `orbit` at or after `t`, or null.
    const Event* outcomeFrom(double t) const;
};

/// Runs the whole world on for some seconds, or until the flyer dies, and follows that flyer.
FlightTrack predictFlight(const Stage& stage, World world, const std::string& flyer, double seconds);

/// The same under a rule that need not be the project's.
FlightTrack predictFlight(const Stage& stage, World world, const std::string& flyer, double seconds, FlightRule rule);

} // namespace tiltyard
