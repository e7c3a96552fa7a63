#include "core/flight/DetourSearch.h"

#include "core/flight/BuildingBlocks.h"
#include "core/flight/Steering.h"

#include <algorithm>

namespace tiltyard::flight {
namespace {

/// Penalties in metres of path: for leaving the side that worked, for flying up to the face first, and for a path that
/// ends no nearer to the goal.
constexpr double otherSideCost = 1;
constexpr double approachCost = 3;
constexpr double noProgressCost = 1000;

double depthPast(const Detour& detour, const Vec3& position) {
    return glm::dot(position - detour.blockedAt, detour.intoFace);
}

bool endsNearer(const FlightContext& flight, const Detour& detour, const Vec3& end, const Vec3& goal) {
    const double left = glm::distance(end, goal);
    return left <= flight.type.arriveDistance || left < glm::distance(detour.blockedAt, goal) - flight.air.radius;
}

/// A path past the obstacle through one waypoint beside it.
struct DetourCandidate {
    Vec3 waypoint{0};
    Vec3 exit{0};
    double cost = 0; ///< From the start to the goal, taking the untested remainder as straight.
    bool makesProgress = false;
};

class DetourSearch {
public:
    DetourSearch(const FlightContext& flight, const Vec3& start, const Vec3& goal, const Detour& base)
        : flight_(flight), air_(flight.air), start_(start), goal_(goal), base_(base) {}

    /// The best candidate along a heading that costs less than `bestCost`.
    std::optional<DetourCandidate> searchAlong(const Vec3& direction, double maxDistance, double bestCost,
                                               bool allowVertical) const {
        const double length = glm::distance(start_, air_.sweepEnd(start_, direction * maxDistance));
        const double stepLength = std::max(air_.radius * (allowVertical ? 1 : 0.5), maxDistance / 100);
        std::optional<DetourCandidate> best;
        for (double offset = stepLength; offset < length + stepLength; offset += stepLength) {
            const Vec3 waypoint = start_ + direction * std::min(offset, length);
            if (std::min(offset, length) + glm::distance(waypoint, goal_) >= bestCost) {
                break;
            }
            auto candidate = evaluate(waypoint, allowVertical);
            if (!candidate || candidate->cost >= bestCost) {
                continue;
            }
            bestCost = candidate->cost;
            // The first waypoint that works only just clears the edge, so take the next if it is as good.
            const auto wider = evaluate(start_ + direction * std::min(offset + stepLength, length), allowVertical);
            best = wider && wider->makesProgress == candidate->makesProgress
                       ? DetourCandidate{wider->waypoint, wider->exit, candidate->cost, candidate->makesProgress}
                       : *candidate;
            if (candidate->makesProgress) {
                break;
            }
        }
        return best;
    }

private:
    std::optional<DetourCandidate> evaluate(const Vec3& position, bool allowVertical) const {
        Vec3 waypoint = position;
        const double offset = glm::distance(start_, waypoint);
        if (allowVertical) {
            const Vec3 beyond =
                waypoint + base_.intoFace * (std::max(-depthPast(base_, waypoint), 0.0) + 2 * air_.radius);
            const auto height = findVerticalAvoidance(air_, waypoint, beyond).height();
            if (!height) {
                return std::nullopt;
            }
            waypoint.y = *height;
        } else if (isPathClear(flight_, base_, waypoint, goal_)) {
            return DetourCandidate{waypoint, goal_, offset + glm::distance(waypoint, goal_), true};
        }
        // Straight past the face until level with the goal, and at the goal from there.
        const double depth = std::max(depthPast(base_, goal_), 3 * air_.radius) - depthPast(base_, waypoint);
        const Vec3 exit = air_.sweepEnd(waypoint, base_.intoFace * std::max(depth, 0.0));
        if (depthPast(base_, exit) < 1.5 * air_.radius) {
            return std::nullopt;
        }
        const bool makesProgress = endsNearer(flight_, base_, air_.sweepEnd(exit, goal_ - exit), goal_);
        // It turns for the goal as soon as it is past, wherever the exit is.
        const Vec3 pastFace = waypoint + base_.intoFace * std::max(3 * air_.radius - depthPast(base_, waypoint), 0.0);
        const double cost = offset + glm::distance(position, pastFace) + glm::distance(pastFace, goal_);
        return DetourCandidate{waypoint, exit, cost + (makesProgress ? 0 : noProgressCost), makesProgress};
    }

    const FlightContext& flight_;
    const Airspace& air_;
    Vec3 start_;
    Vec3 goal_;
    const Detour& base_;
};

} // namespace

bool isPathClear(const FlightContext& flight, const Detour& detour, const Vec3& from, const Vec3& goal) {
    const Vec3 end = flight.air.sweepEnd(from, goal - from);
    return glm::distance(end, goal) <= flight.type.arriveDistance ||
           (depthPast(detour, end) > 1.5 * flight.air.radius && endsNearer(flight, detour, end, goal));
}

std::optional<Detour> findDetour(const FlightContext& flight, const Vec3& goal, double yaw, const Detour& base,
                                 double maxLength) {
    const FlyerType& type = flight.type;
    const double maxDistance = std::max(base.thinksLeft * type.thinkInterval * type.speedLimit, 24 * type.detourFactor);
    std::optional<Detour> best;
    double bestCost = maxLength;
    const auto tryHeading = [&](const Vec3& start, double angle, bool allowVertical) {
        const double extra = (angle * base.side > 0 ? 0 : otherSideCost) +
                             (start == flight.centre ? 0 : approachCost + glm::distance(flight.centre, start));
        if (const auto candidate =
                DetourSearch(flight, start, goal, base)
                    .searchAlong(facing(yaw + angle), maxDistance, bestCost - extra, allowVertical)) {
            bestCost = candidate->cost + extra;
            best = Detour{base.thinksLeft,
                          angle,
                          angle > 0 ? 1 : -1,
                          base.blockedAt,
                          base.intoFace,
                          {flight.centre, candidate->waypoint, candidate->exit},
                          1,
                          candidate->makesProgress};
            if (start != flight.centre) {
                best->route.insert(best->route.begin() + 1, start);
            }
        }
    };
    const Vec3 nearFace =
        flight.air.sweepEnd(flight.centre, base.blockedAt - base.intoFace * (flight.air.radius / 2) - flight.centre);
    for (const bool allowVertical : {false, true}) {
        if (allowVertical && (bestCost < noProgressCost || isFloorOrCeiling(base.intoFace))) {
            break;
        }
        for (int step = 1; step * detourAngleStep < 360; ++step) {
            tryHeading(flight.centre, wrapDegrees(base.side * step * detourAngleStep), allowVertical);
            tryHeading(flight.centre, wrapDegrees(-base.side * step * detourAngleStep), allowVertical);
        }
        // In a corridor none of those gets far, but flying along the face does.
        for (const double quarter : {90.0, -90.0}) {
            tryHeading(nearFace, wrapDegrees(yawOf(base.intoFace) + quarter - yaw), allowVertical);
        }
    }
    return best;
}

} // namespace tiltyard::flight
