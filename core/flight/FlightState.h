#pragma once

#include "core/flight/planning/Route.h"
#include "core/geometry/Random.h"
#include "core/geometry/Segment.h"
#include "core/model/Scenario.h"

namespace tiltyard::flight {

enum class FlightMode : std::uint8_t { Hover, Goal, Patrol, Flee, Wander };

/// What a flyer has been told to do.
struct FlightOrder {
    FlightMode mode = FlightMode::Hover;
    Target target; ///< The goal or the threat.
    std::vector<Vec3> route;

    bool operator==(const FlightOrder&) const = default;
};

/// The heights of a flyer's centre at which it would clear an obstacle. A side that it cannot take is left out.
struct VerticalAvoidance {
    std::optional<double> over;
    std::optional<double> under;
    std::optional<PassSide> chosen;

    std::optional<double> height() const { return !chosen ? std::nullopt : *chosen == PassSide::Over ? over : under; }
    bool operator==(const VerticalAvoidance&) const = default;
};

/// The inputs and results of one think. Positions are of the flyer's centre.
struct ThinkRecord {
    double time = -1; ///< Negative before the first.
    Vec3 centre{0};
    Vec3 velocity{0}; ///< Before the think.
    Vec3 thrust{0};   ///< The change of velocity by thrust.
    Vec3 braking{0};  ///< The change of velocity by all braking.
    Vec3 probe{0};    ///< Where the probe ended.
    std::optional<Vec3> blockedAt;
    std::string blocker; ///< The name of what the probe hit.
    VerticalAvoidance avoidance;
    double detourAngle = 0; ///< As `Detour::angle`, or 0 with no detour.

    bool operator==(const ThinkRecord&) const = default;
};

/// A temporary heading or route round an obstacle.
struct Detour {
    int thinksLeft = 0;
    double angle = 0; ///< Degrees off the heading that was blocked, positive to the left.
    int side = 0;     ///< 1 if left worked last, -1 if right.
    Vec3 blockedAt{0};
    Vec3 intoFace{0}; ///< The direction into the face that blocked it.

    /// If an opening was found: waypoints from the start to beside the opening and, last, through it.
    std::vector<Vec3> route;
    std::size_t next = 1;       ///< The point of the route that it is flying to.
    bool makesProgress = false; ///< The route is known to lead nearer to the goal.

    explicit operator bool() const { return thinksLeft > 0; }
    bool operator==(const Detour&) const = default;
};

/// Progress towards the current goal, for arrival, stuck and orbit detection.
struct ProgressTracker {
    bool started = false;
    bool arrived = false;
    bool stuck = false;
    bool climbed = false;   ///< It has been passing over or under something since it last made progress.
    bool recovering = true; ///< From a knockback, or from the speed that it had when it was given the goal.
    double minDistance = 0; ///< The minimum distance to the goal so far.
    double stalledTime = 0; ///< Seconds without progress.
    Bounds visitedBounds;   ///< Where it has been since it last made progress.
    double orbitAngle = 0;  ///< Degrees flown round the goal.
    Vec3 goal{0};           ///< Where the goal was at the last think, or on arrival.
    std::string lastBlocker;

    bool operator==(const ProgressTracker&) const = default;
};

/// What a flyer remembers, beyond its body's position, velocity and yaw.
struct FlightState {
    FlightOrder order;
    std::optional<Vec3> destination;             ///< The point that it is flying to now.
    std::size_t patrolIndex = 0;                 ///< Into the order's route.
    std::vector<std::size_t> failedPatrolPoints; ///< Those for which `stuck` has been logged, under `planned`.
    double repickAt = 0;                         ///< When a fleeing or wandering flyer picks a new destination.
    double nextThinkAt = 0;
    double attackReadyAt = 0; ///< When it may next make its contact attack.
    ActiveRoute route;        ///< Under `planned`.
    Detour detour;
    std::optional<PassSide> passSide;
    double passingUntil = 0; ///< An obstruction before then belongs to the same pass.
    double carefulUntil = 0; ///< Until then, just past an obstacle, it keeps to the line that it has probed.
    Vec3 ownVelocity{0};     ///< As its own steering left it. Any difference is from a knockback.
    double yawLag = 0;       ///< Degrees by which its body has yet to follow its heading.
    ProgressTracker progress;
    Random random;
    ThinkRecord lastThink;

    // For display only, in degrees.
    double pitch = 0; ///< Positive is nose up.
    double bank = 0;  ///< Positive is left wing down.

    bool operator==(const FlightState&) const = default;
};

/// A new order resets the destination. The same order, or a small move of a goal that it has not reached, does not.
void setOrder(FlightState& state, FlightOrder order);

/// Clears the destination and the progress towards it. The next think picks one from the order.
void clearDestination(FlightState& state);

} // namespace tiltyard::flight
