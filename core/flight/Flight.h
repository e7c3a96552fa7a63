#pragma once

#include "core/events/Event.h"
#include "core/flight/Airspace.h"
#include "core/flight/FlightState.h"
#include "core/model/FlyerType.h"

namespace tiltyard {

/// One flyer while it is being flown: its own state, and what it knows of the world.
struct Flight {
    const FlyerType& type;
    FlightRule rule;
    FlightState& state;
    Airspace air;
    std::string_view name;
    Vec3 centre{0};
    Vec3 velocity{0};   ///< Through the air or water, so without the current.
    double heading = 0; ///< The yaw of its thrust.

    std::optional<Vec3> target; ///< Where the goal or threat of its order is. Nothing if that actor is not there.
    Vec3 targetVelocity{0};
    Vec3 current{0};
    double drag = 0; ///< Fluid friction, a second.

    std::vector<Event>* events = nullptr;
    bool explains = true;
    std::optional<std::size_t> typeIndex; ///< In the project's `flyers`, for suggestions.

    double thrustOfAThink() const { return type.acceleration * type.thinkInterval; }
    double brakingOfAThink() const { return type.deceleration * type.thinkInterval; }

    /// Logs an event at `time`. `reason` is called only if reasons are wanted.
    template <class MakeReason>
    void log(double time, EventDetail detail, const MakeReason& reason) const {
        if (events) {
            events->push_back({time, std::string(name), std::move(detail), explains ? reason() : Reason{}});
        }
    }
};

/// One think, at `flight.air.time`: it finds its aim, steers for it by its rule, and reports `stuck` and `orbit`.
void think(Flight& flight);

/// Moves the flyer on from `flight.air.time` to `until`, never through a solid, and reports `arrive`.
/// `passed` is called at each bend of its path and at the end.
void glide(Flight& flight, double until, const std::function<void(double time)>& passed);

} // namespace tiltyard
