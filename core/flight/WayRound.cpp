#include "core/flight/WayRound.h"

#include "core/flight/BuildingBlocks.h"
#include "core/flight/Steering.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// In metres of way: what it costs to leave the side that worked, to fly up to the face first, and to take a way that
/// ends no nearer to the goal.
constexpr double otherSideCost = 1;
constexpr double closeLookCost = 3;
constexpr double noGainCost = 1000;

double depthPast(const Detour& detour, const Vec3& place) {
    return glm::dot(place - detour.blockedAt, detour.into);
}

bool endsNearer(const Flight& flight, const Detour& detour, const Vec3& end, const Vec3& goal) {
    const double left = glm::distance(end, goal);
    return left <= flight.type.arriveDistance || left < glm::distance(detour.blockedAt, goal) - flight.air.radius;
}

/// A way on from one place beside the obstacle.
struct WayOn {
    Vec3 corner{0};
    Vec3 exit{0};
    double cost = 0; ///< From the start to the goal, taking the unseen rest as straight.
    bool gains = false;
};

class RoundSearch {
public:
    RoundSearch(const Flight& flight, const Vec3& start, const Vec3& goal, const Detour& blank)
        : flight_(flight), air_(flight.air), start_(start), goal_(goal), blank_(blank) {}

    /// The best way on from any place along a heading that costs less than `toBeat`.
    std::optional<WayOn> along(const Vec3& direction, double sight, double toBeat, bool mayScale) const {
        const double length = glm::distance(start_, air_.reach(start_, direction * sight));
        const double stride = std::max(air_.radius * (mayScale ? 1 : 0.5), sight / 100);
        std::optional<WayOn> best;
        for (double out = stride; out < length + stride; out += stride) {
            const Vec3 corner = start_ + direction * std::min(out, length);
            if (std::min(out, length) + glm::distance(corner, goal_) >= toBeat) {
                break;
            }
            auto way = from(corner, mayScale);
            if (!way || way->cost >= toBeat) {
                continue;
            }
            toBeat = way->cost;
            // The first place that works only just clears the edge, so take the next if it is as good.
            const auto wider = from(start_ + direction * std::min(out + stride, length), mayScale);
            best =
                wider && wider->gains == way->gains ? WayOn{wider->corner, wider->exit, way->cost, way->gains} : *way;
            if (way->gains) {
                break;
            }
        }
        return best;
    }

private:
    std::optional<WayOn> from(const Vec3& place, bool mayScale) const {
        Vec3 corner = place;
        const double out = glm::distance(start_, corner);
        if (mayScale) {
            const Vec3 beyond = corner + blank_.into * (std::max(-depthPast(blank_, corner), 0.0) + 2 * air_.radius);
            const auto height = findWayPast(air_, corner, beyond).height();
            if (!height) {
                return std::nullopt;
            }
            corner.y = *height;
        } else if (wayIsClear(flight_, blank_, corner, goal_)) {
            return WayOn{corner, goal_, out + glm::distance(corner, goal_), true};
        }
        // Straight past the face until level with the goal, and at the goal from there.
        const double depth = std::max(depthPast(blank_, goal_), 3 * air_.radius) - depthPast(blank_, corner);
        const Vec3 exit = air_.reach(corner, blank_.into * std::max(depth, 0.0));
        if (depthPast(blank_, exit) < 1.5 * air_.radius) {
            return std::nullopt;
        }
        const bool gains = endsNearer(flight_, blank_, air_.reach(exit, goal_ - exit), goal_);
        // It turns for the goal as soon as it is past, wherever the exit is.
        const Vec3 past = corner + blank_.into * std::max(3 * air_.radius - depthPast(blank_, corner), 0.0);
        const double cost = out + glm::distance(place, past) + glm::distance(past, goal_);
        return WayOn{corner, exit, cost + (gains ? 0 : noGainCost), gains};
    }

    const Flight& flight_;
    const Airspace& air_;
    Vec3 start_;
    Vec3 goal_;
    const Detour& blank_;
};

} // namespace

bool wayIsClear(const Flight& flight, const Detour& detour, const Vec3& from, const Vec3& goal) {
    const Vec3 end = flight.air.reach(from, goal - from);
    return glm::distance(end, goal) <= flight.type.arriveDistance ||
           (depthPast(detour, end) > 1.5 * flight.air.radius && endsNearer(flight, detour, end, goal));
}

std::optional<Detour> findWayRound(const Flight& flight, const Vec3& goal, double yaw, const Detour& blank) {
    const FlyerType& type = flight.type;
    const double sight = std::max(blank.thinksLeft * type.thinkInterval * type.speedLimit, 24 * type.detourFactor);
    std::optional<Detour> best;
    double least = std::numeric_limits<double>::infinity();
    const auto look = [&](const Vec3& start, double turn, bool mayScale) {
        const double extra = (turn * blank.side > 0 ? 0 : otherSideCost) +
                             (start == flight.centre ? 0 : closeLookCost + glm::distance(flight.centre, start));
        if (const auto way =
                RoundSearch(flight, start, goal, blank).along(facing(yaw + turn), sight, least - extra, mayScale)) {
            least = way->cost + extra;
            best = Detour{blank.thinksLeft,
                          turn,
                          turn > 0 ? 1 : -1,
                          blank.blockedAt,
                          blank.into,
                          {flight.centre, way->corner, way->exit},
                          1,
                          way->gains};
            if (start != flight.centre) {
                best->route.insert(best->route.begin() + 1, start);
            }
        }
    };
    const Vec3 close =
        flight.air.reach(flight.centre, blank.blockedAt - blank.into * (flight.air.radius / 2) - flight.centre);
    for (const bool mayScale : {false, true}) {
        if (mayScale && (least < noGainCost || isLevel(blank.into))) {
            break;
        }
        for (int step = 1; step * detourAngle < 360; ++step) {
            look(flight.centre, wrapDegrees(blank.side * step * detourAngle), mayScale);
            look(flight.centre, wrapDegrees(-blank.side * step * detourAngle), mayScale);
        }
        // In a corridor none of those gets far, but flying along the face does.
        for (const double quarter : {90.0, -90.0}) {
            look(close, wrapDegrees(yawOf(blank.into) + quarter - yaw), mayScale);
        }
    }
    return best;
}

} // namespace tiltyard
