#pragma once

#include "core/geometry/Random.h"
#include "core/geometry/Segment.h"
#include "core/model/Scenario.h"

namespace tiltyard {

enum class Errand : std::uint8_t { Hover, Goal, Patrol, Flee, Wander };

/// What a flyer has been told to do.
struct FlightOrder {
    Errand errand = Errand::Hover;
    Target target; ///< The goal or the threat.
    std::vector<Vec3> route;

    bool operator==(const FlightOrder&) const = default;
};

/// The heights of a flyer's centre at which it would clear an obstacle. A side that it cannot take is left out.
struct Passage {
    std::optional<double> over;
    std::optional<double> under;
    std::optional<PassSide> chosen;

    std::optional<double> height() const { return !chosen ? std::nullopt : *chosen == PassSide::Over ? over : under; }
    bool operator==(const Passage&) const = default;
};

/// What one think saw and did. Places are of the flyer's centre.
struct Think {
    double time = -1; ///< Negative before the first.
    Vec3 centre{0};
    Vec3 velocity{0}; ///< Before it.
    Vec3 thrust{0};   ///< The change of velocity by thrust.
    Vec3 braking{0};  ///< The change of velocity by all braking.
    Vec3 probe{0};    ///< Where the probe ended.
    std::optional<Vec3> blockedAt;
    Passage passage;
    double detourTurn = 0; ///< Degrees off the way to the goal, positive to the left; 0 if on no detour.

    bool operator==(const Think&) const = default;
};

/// A heading that a flyer keeps to get round something.
struct Detour {
    int thinksLeft = 0;
    double yaw = 0;
    int side = 0; ///< 1 if left worked last, -1 if right.

    bool operator==(const Detour&) const = default;
};

/// How the way to the present goal is going.
struct Headway {
    bool begun = false;
    bool arrived = false;
    bool stuck = false;
    double nearest = 0; ///< The least distance from the goal so far.
    double since = 0;   ///< When it last made progress.
    double lap = 0;     ///< Degrees flown round the goal.
    Vec3 goal{0};       ///< Where the goal was then.

    bool operator==(const Headway&) const = default;
};

/// What a flyer remembers, beyond its body's position, velocity and yaw.
struct FlightState {
    FlightOrder order;
    std::optional<Vec3> aim; ///< The point that it is flying to now.
    std::size_t leg = 0;     ///< Of a patrol.
    double pickAgainAt = 0;  ///< When a fleeing or wandering flyer tires of its aim.
    double nextThink = 0;
    Detour detour;
    std::optional<PassSide> passing;
    Headway headway;
    Random random;
    Think think;

    // For the picture alone, in degrees.
    double pitch = 0; ///< Positive is nose up.
    double bank = 0;  ///< Positive is left wing down.

    bool operator==(const FlightState&) const = default;
};

/// Takes a script step's `goal`, `patrol`, `flee` or `wander`, and starts afresh after a `teleport`.
void takeOrder(FlightState& state, const ScriptStep& step);

} // namespace tiltyard
