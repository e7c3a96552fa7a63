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
struct WayPast {
    std::optional<double> over;
    std::optional<double> under;
    std::optional<PassSide> chosen;

    std::optional<double> height() const { return !chosen ? std::nullopt : *chosen == PassSide::Over ? over : under; }
    bool operator==(const WayPast&) const = default;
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
    std::string blocker; ///< The name of what the probe met.
    WayPast wayPast;
    double detourTurn = 0; ///< As `Detour::turn`, or 0 if on no detour.

    bool operator==(const Think&) const = default;
};

/// A heading that a flyer keeps to get round something.
struct Detour {
    int thinksLeft = 0;
    double turn = 0; ///< Degrees off the heading that was blocked, positive to the left.
    int side = 0;    ///< 1 if left worked last, -1 if right.
    Vec3 blockedAt{0};
    Vec3 into{0}; ///< The way into the face that blocked it.

    /// If the flyer saw an opening: the way from where it was to beside that, and last of all through it.
    std::vector<Vec3> route;
    std::size_t next = 1; ///< The point of the route that it is flying to.
    bool gains = false;   ///< The route is known to lead nearer to the goal.

    explicit operator bool() const { return thinksLeft > 0; }
    bool operator==(const Detour&) const = default;
};

/// How the way to the present goal is going.
struct Headway {
    bool begun = false;
    bool arrived = false;
    bool stuck = false;
    bool recovering = true; ///< From a knock, or from the speed that it had when it was given the goal.
    double nearest = 0;     ///< The least distance from the goal so far.
    double idle = 0;        ///< Seconds without progress.
    Bounds tried;           ///< Where it has been since it last made progress.
    double lap = 0;         ///< Degrees flown round the goal.
    Vec3 goal{0};           ///< Where the goal was at the last think, or on arrival.
    std::string lastBlocker;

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
    double passingUntil = 0; ///< A block before then belongs to the same pass.
    double carefulUntil = 0; ///< Just past an obstacle it keeps to the line that it has probed.
    Vec3 ownVelocity{0};     ///< As its own flight left it. Any other velocity is from a knock.
    double yawLag = 0;       ///< Degrees by which its body has yet to follow its heading.
    Headway headway;
    Random random;
    Think think;

    // For the picture alone, in degrees.
    double pitch = 0; ///< Positive is nose up.
    double bank = 0;  ///< Positive is left wing down.

    bool operator==(const FlightState&) const = default;
};

/// Another order starts afresh. The same one, or a goal that is nudged on the way to it, does not.
void giveOrder(FlightState& state, FlightOrder order);

/// Forgets the point that it was flying to and how that was going. Its next think finds one from its order.
void dropAim(FlightState& state);

} // namespace tiltyard
