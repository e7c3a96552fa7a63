#include "core/navigation/LevelProbes.h"

#include "core/navigation/Planar.h"
#include "core/volumes/VolumeSpans.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::navigation {
namespace {

/// Metres. Over a shorter way, water and currents are not worth going round.
constexpr double shortWay = 4;

/// Whether the line leads into water or a current, other than that in which it starts.
bool entersOtherMedium(const volumes::VolumeSet& volumes, const Segment& line, double t) {
    const volumes::VolumeList candidates = volumes.queryOverlaps(line.bounds());
    if (std::ranges::none_of(candidates, volumes::affectsTravel)) {
        return false;
    }
    const auto spans = volumes::containingSpans(volumes, candidates, {line, t, t});
    return std::ranges::any_of(spans, [&](const volumes::VolumeSpan& span) {
        const volumes::PlacedVolume* winner = volumes::winnerOf(span.volumes);
        return volumes::affectsTravel(winner) && winner != volumes::winnerOf(spans.front().volumes);
    });
}

std::optional<Vec3> swimStraight(const NavMeshSet& level, const RouteRequest& request, double distance) {
    const NavAgent& agent = request.agent;
    const Vec3 move = flatDirection(request.from, request.to) * distance;
    const Segment centre = Segment{request.from, request.from + move}.moved(worldUp * (agent.height / 2));
    const bool hurts = !volumes::painAt(level.volumes(), request.from, agent.height, request.t) &&
                       volumes::painCost(level.volumes(), centre, request.t) > 0;
    return hurts || level.solids().sweep(agent.aboveStep(request.from, 0.95), move, request.t)
               ? std::nullopt
               : std::optional(request.from + move);
}

} // namespace

bool isAfloat(const volumes::VolumeSet& volumes, const Vec3& feet, double height, double t) {
    return volumes::isWater(volumes.winnerAt(feet + worldUp * (height / 2), t)) ||
           volumes::isWater(volumes.winnerAt(feet - worldUp * 0.05, t));
}

Vec3 restingPlace(const NavMeshSet& level, const Vec3& feet, double height, double t) {
    constexpr double longestFall = 200;
    const Vec3 lift = worldUp * (height / 2);
    const auto ground = level.solids().raycast({feet + lift, feet - worldUp * longestFall}, t);
    const Segment fall{feet + lift, (ground ? ground->point : feet - worldUp * longestFall) + lift};
    const volumes::VolumeList candidates = level.volumes().queryOverlaps(fall.bounds());
    if (!candidates.empty()) {
        for (const volumes::VolumeSpan& span : volumes::containingSpans(level.volumes(), candidates, {fall, t, t})) {
            if (volumes::isWater(volumes::winnerOf(span.volumes))) {
                return fall.at(span.start) - lift;
            }
        }
    }
    return ground ? ground->point : feet;
}

std::optional<Vec3> walkStraight(const NavMeshSet& level, const NavAgent& agent, const Vec3& from, const Vec3& to,
                                 double distance, double t) {
    constexpr double maxProbes = 4000;
    constexpr double shortestStride = 0.1;
    const int count =
        static_cast<int>(std::min(std::ceil(distance / std::max(agent.radius, shortestStride)), maxProbes));
    if (count <= 0) {
        return from;
    }
    const Vec3 stride = flatDirection(from, to) * (distance / count);
    const double minNormal = agent.minGroundNormal();
    const Vec3 step = worldUp * (agent.stepHeight + 1e-3);
    const bool startsInPain = volumes::painAt(level.volumes(), from, agent.height, t) != nullptr;
    Vec3 feet = from;
    for (int i = 0; i < count; ++i) {
        // On a slope or an edge, the round end of a capsule stands above the ground that is under it.
        const Vec3 slack = worldUp * (i == 0 ? agent.radius : 0);
        const auto ground = level.solids().raycast({feet + stride + step, feet + stride - step - slack}, t);
        if (!ground || ground->fraction <= 0 || ground->normal.y < minNormal ||
            level.solids().sweep(agent.aboveStep(feet, 0.99), ground->point - feet, t) ||
            (!startsInPain && volumes::painAt(level.volumes(), ground->point, agent.height, t))) {
            return std::nullopt;
        }
        feet = ground->point;
    }
    return feet;
}

const Solid* solidAtGoal(const NavMeshSet& level, const RouteRequest& request) {
    constexpr double touchDistance = 0.01;
    const Vec3 centre = request.to + worldUp * (request.agent.height / 2);
    const auto inside = level.solids().penetration({{centre, centre}, touchDistance}, request.t);
    return inside ? inside->solid : nullptr;
}

bool isWithinReach(const NavMeshSet& level, const RouteRequest& request, const Vec3& end) {
    if (flatDistance(end, request.to) > request.reach + 1e-6 || std::abs(end.y - request.to.y) > request.rise) {
        return false;
    }
    const Vec3 lift = worldUp * (request.agent.height / 2);
    const auto between = level.solids().raycast({end + lift * 1.5, request.to + lift}, request.t);
    return !between || between->solid == solidAtGoal(level, request);
}

bool isStraightWayClear(const NavMeshSet& level, const RouteRequest& request) {
    const double distance = std::max(0.0, flatDistance(request.from, request.to) - request.reach);
    const Segment centre = Segment{request.from, request.to}.moved(worldUp * (request.agent.height / 2));
    if (distance > shortWay && entersOtherMedium(level.volumes(), centre, request.t)) {
        return false;
    }
    const auto arrives = [&](const std::optional<Vec3>& end) { return end && isWithinReach(level, request, *end); };
    return arrives(walkStraight(level, request.agent, request.from, request.to, distance, request.t)) ||
           (volumes::isWater(level.volumes().winnerAt(centre.from, request.t)) &&
            arrives(swimStraight(level, request, distance)));
}

const Solid* moverTouching(const solids::SolidSet& solids, const Capsule& capsule, double t) {
    const Solid* found = nullptr;
    solids.queryOverlaps(capsule.bounds(), [&](std::uint32_t index) {
        const solids::PlacedSolid& placed = solids.solids()[index];
        if (placed.mover && (!found || placed.solid->name < found->name) &&
            placed.shape.penetration({solids.transformAt(placed, t).inverse() * capsule.axis, capsule.radius})) {
            found = placed.solid;
        }
    });
    return found;
}

double moverPeriod(const Project& project) {
    double last = 0;
    for (const Mover& mover : project.movers) {
        for (const MoverKey& key : mover.keys) {
            last = std::max(last, key.at);
        }
    }
    return 2 * last;
}

std::optional<double> whenMoversClear(const NavMeshSet& level, const Capsule& capsule, double t) {
    constexpr double shortestInterval = 0.2;
    constexpr double maxSamples = 200;
    if (!moverTouching(level.solids(), capsule, t)) {
        return t;
    }
    const double period = moverPeriod(level.project());
    const double interval = std::max(shortestInterval, period / maxSamples);
    for (int sample = 1; (sample - 1) * interval < period; ++sample) {
        if (!moverTouching(level.solids(), capsule, t + sample * interval)) {
            return t + sample * interval;
        }
    }
    return std::nullopt;
}

} // namespace tiltyard::navigation
