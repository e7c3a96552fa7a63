#include "core/flight/Roaming.h"

#include "core/flight/RouteKeeping.h"
#include "core/geometry/Elementary.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tiltyard::flight {
namespace {

constexpr int candidateCount = 32;
constexpr std::size_t maxRoamingCells = 2500;

double searchRadiusOf(const FlightContext& flight) {
    return std::max({8.0, 6 * flight.air.radius, 4 * flight.type.arriveDistance});
}

struct StraightPick {
    Vec3 point{0};
    bool obstructed = false; ///< Something in the way shortened it.
};

/// Samples nearby points that the flyer can fly straight to. Returns the farthest from the threat or, with none, any.
std::optional<StraightPick> pickStraight(FlightContext& flight, const std::optional<Vec3>& threat) {
    Random& random = flight.state.random;
    const double searchRadius = searchRadiusOf(flight);
    const double steepest = elementary::sin(glm::radians(std::min(flight.type.pitchLimit, 15.0)));
    std::optional<StraightPick> best;
    for (int i = 0; i < candidateCount && (threat || !best); ++i) {
        const double yaw = threat ? (i + random.unit()) * 360 / candidateCount : random.between(0, 360);
        const Vec3 direction = glm::normalize(facing(yaw) + worldUp * random.between(-steepest, steepest));
        const double wanted = searchRadius * random.between(threat ? 0.9 : 0.5, 1);
        const double free = glm::distance(flight.centre, flight.air.sweepEnd(flight.centre, direction * wanted));
        const Vec3 point = flight.centre + direction * (free - flight.air.radius);
        if (free > flight.type.arriveDistance + 2 * flight.air.radius &&
            (!best || glm::distance(point, *threat) > glm::distance(best->point, *threat))) {
            best = StraightPick{point, free < 0.99 * wanted};
        }
    }
    return best;
}

bool hurtsAt(const FlightContext& flight, const Vec3& centre) {
    const volumes::VolumeSet& volumes = flight.planner->volumes();
    const Vec3 feet = volumes::feetOf(centre - worldUp * (flight.air.height / 2));
    return volumes::painCostPerMetre(volumes.winnerAt(centre, flight.air.time)) > 0 ||
           volumes::painCostPerMetre(volumes.winnerAt(feet, flight.air.time)) > 0;
}

/// Picks among the places that a short route leads to, which may be round a corner or through a door.
std::optional<Vec3> pickReachable(FlightContext& flight, const std::optional<Vec3>& threat) {
    const double radius = searchRadiusOf(flight);
    FloodLimits limits{maxRoamingCells, 2 * radius};
    // It keeps near its own height, as it does in the open.
    limits.within = Bounds::around(flight.centre, {2 * radius, radius / 4, 2 * radius});
    if (threat) {
        limits.avoid = Capsule{{*threat, *threat}, std::min(0.7 * glm::distance(flight.centre, *threat), radius / 3)};
    }
    const FlightPlanner& planner = *flight.planner;
    const RouteQuery query = routeQueryFor(flight.type, sizeOf(flight), flight.centre, flight.centre, flight.air.time);
    const RouteCosts costs{&planner.volumes(), &planner.movingSolids(), query.size, query.traveller, query.time};
    bool weighs = costs.mayHurtIn(*limits.within);
    planner.movingSolids().queryOverlaps(*limits.within, [&](std::uint32_t) { weighs = true; });
    if (hurtsAt(flight, flight.centre)) {
        limits.length = std::numeric_limits<double>::infinity(); // Every way out is dear.
    }
    std::optional<Vec3> best;
    double bestScore = 0;
    Random random(flight.state.random.next());
    for (const ReachedCell& cell :
         planner.reachableFrom(query.size, flight.centre, limits, weighs ? &costs : nullptr)) {
        const double distance = glm::distance(cell.point, flight.centre);
        const double score = threat ? glm::distance(cell.point, *threat) - 2 * std::abs(cell.point.y - flight.centre.y)
                                    : random.unit() * std::min(distance / radius, 0.7);
        if ((!best || score > bestScore) && distance > flight.type.arriveDistance + flight.air.radius &&
            !hurtsAt(flight, cell.point) &&
            !flight.air.solids->penetration(flight.air.bodyAt(cell.point), flight.air.time)) {
            best = cell.point;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

std::optional<Vec3> pickRoamingPoint(FlightContext& flight, const std::optional<Vec3>& threat) {
    const std::optional<StraightPick> straight = pickStraight(flight, threat);
    if (flight.rule != FlightRule::Planned) {
        return straight ? std::optional(straight->point) : std::nullopt;
    }
    if (straight && !hurtsAt(flight, straight->point)) {
        const Vec3 way = straight->point - flight.centre;
        // A floor or a ceiling that shortens a wanderer's way hides nothing behind it.
        const auto hit = straight->obstructed && !threat ? flight.air.sweep(straight->point, way) : std::nullopt;
        const bool cornered = threat && glm::distance(straight->point, *threat) <
                                            glm::distance(flight.centre, *threat) + 0.7 * searchRadiusOf(flight);
        if (!cornered && !(hit && hit->solid && !isFloorOrCeiling(hit->normal))) {
            return straight->point;
        }
    }
    return pickReachable(flight, threat);
}

} // namespace tiltyard::flight
