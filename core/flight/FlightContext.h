#pragma once

#include "core/events/Event.h"
#include "core/flight/Airspace.h"
#include "core/flight/FlightState.h"
#include "core/model/FlyerType.h"

#include <limits>

namespace tiltyard::flight {

class FlightPlanner;

/// The working data of one flyer's update: its state and its view of the world.
struct FlightContext {
    const FlyerType& type;
    FlightRule rule;
    FlightState& state;
    Airspace air;
    std::string_view name;
    Vec3 centre{0};
    Vec3 velocity{0};   ///< Relative to the air or water, so without the current.
    double heading = 0; ///< The yaw of its thrust.

    std::optional<Vec3> target; ///< The position of its goal or threat. Empty if that actor is absent.
    Vec3 targetVelocity{0};
    Vec3 current{0};
    double drag = 0;                                         ///< Fluid friction, per second.
    double health = std::numeric_limits<double>::infinity(); ///< The pain that would kill it.

    const FlightPlanner* planner = nullptr; ///< Needed under `planned`.
    std::vector<Event>* events = nullptr;
    bool withReasons = true;
    std::optional<std::size_t> typeIndex; ///< In the project's `flyers`, for suggestions.

    double thrustPerThink() const { return type.acceleration * type.thinkInterval; }
    double brakingPerThink() const { return type.deceleration * type.thinkInterval; }

    /// Whether it chases a body and has a contact attack, which need not be ready.
    bool attacks() const { return air.chaseTarget && hasContactAttack(type); }

    /// Logs an event at `time`. `reason` is called only if reasons are wanted.
    template <class MakeReason>
    void log(double time, EventDetail detail, const MakeReason& reason) const {
        if (events) {
            events->push_back({time, std::string(name), std::move(detail), withReasons ? reason() : Reason{}});
        }
    }
};

/// One think, at `flight.air.time`: picks the destination, steers by the flight rule, and logs `stuck` and `orbit`.
void think(FlightContext& flight);

/// Moves the flyer from `flight.air.time` to `until`, never through a solid, and logs `arrive`.
/// `onWaypoint` is called at each bend of its path and at the end.
void moveFlyer(FlightContext& flight, double until, const std::function<void(double time)>& onWaypoint);

} // namespace tiltyard::flight
