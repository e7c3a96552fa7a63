#include "core/navigation/Barriers.h"

#include "core/events/StuckReasons.h"
#include "core/navigation/LevelProbes.h"
#include "core/navigation/Measuring.h"
#include "core/navigation/Planar.h"
#include "core/navigation/RoutePlanner.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::navigation {
namespace {

constexpr double longestCrossing = 10; ///< Metres.
constexpr std::size_t maxBorderSamples = 1500;
constexpr std::size_t maxCrossingsMeasured = 48;

/// The ends of the borders of the chosen polygons, and points between them.
std::vector<Vec3> borderSamples(const NavMesh& mesh, const std::vector<bool>& chosen) {
    std::vector<Vec3> samples;
    for (std::uint32_t polygon = 0; polygon < chosen.size(); ++polygon) {
        for (std::size_t i = 0; chosen[polygon] && i < mesh.bordersOf(polygon).size(); ++i) {
            const Segment& border = mesh.bordersOf(polygon)[i];
            const int count = static_cast<int>(std::clamp(std::ceil(border.length()), 1.0, 8.0));
            for (int k = 0; k < count; ++k) {
                samples.push_back(border.at(static_cast<double>(k) / count));
            }
        }
    }
    return samples;
}

std::optional<Vec3> nearestChosen(const NavMesh& mesh, const std::vector<bool>& chosen, const Vec3& point) {
    for (const double reach : {longestCrossing / 4, longestCrossing}) {
        std::optional<Vec3> nearest;
        for (const std::uint32_t polygon : mesh.polygonsIn(Bounds::around(point, Vec3(reach)))) {
            if (!chosen[polygon]) {
                continue;
            }
            const Vec3 closest = mesh.polygons()[polygon].closestPoint(point);
            if (glm::distance(closest, point) < (nearest ? glm::distance(*nearest, point) : reach)) {
                nearest = closest;
            }
        }
        if (nearest) {
            return nearest;
        }
    }
    return std::nullopt;
}

/// Lines from the start's side to the goal's that no wall lies on, shortest first.
std::vector<Segment> crossingsBetween(const NavMeshSet& level, const NavMesh& mesh, const RouteRequest& request,
                                      const NavPoint& start, const NavPoint& goal) {
    const std::vector<bool> startSide = mesh.reachableFrom(start.polygon);
    std::vector<bool> goalSide = mesh.reachableFrom(goal.polygon);
    for (std::size_t i = 0; i < goalSide.size(); ++i) {
        goalSide[i] = goalSide[i] && !startSide[i];
    }
    const bool fromStart =
        std::count(startSide.begin(), startSide.end(), true) < std::count(goalSide.begin(), goalSide.end(), true);
    std::vector<Vec3> samples = borderSamples(mesh, fromStart ? startSide : goalSide);
    std::ranges::stable_sort(samples, {}, [&](const Vec3& it) { return lengthSquared(it - goal.position); });
    samples.resize(std::min(samples.size(), maxBorderSamples));
    std::vector<Segment> crossings;
    for (const Vec3& sample : samples) {
        const std::optional<Vec3> other = nearestChosen(mesh, fromStart ? goalSide : startSide, sample);
        if (!other) {
            continue;
        }
        const Segment line = fromStart ? Segment{sample, *other} : Segment{*other, sample};
        const Vec3 lift = worldUp * (std::max(sample.y, other->y) + request.agent.stepHeight);
        const Vec3 over = horizontal(line.from) + lift;
        const Vec3 beyond = horizontal(line.to) + lift;
        const Segment upright = line.from.y < line.to.y ? Segment{line.from + worldUp * request.agent.stepHeight, over}
                                                        : Segment{line.to + worldUp * request.agent.stepHeight, beyond};
        if (!level.solids().blocks({over, beyond}, request.t) && !level.solids().blocks(upright, request.t)) {
            crossings.push_back(line);
        }
    }
    std::ranges::stable_sort(crossings, {}, &Segment::length);
    crossings.resize(std::min(crossings.size(), maxCrossingsMeasured));
    return crossings;
}

} // namespace

Barrier findBarrier(const NavMeshSet& level, const RouteRequest& request, const Route& route) {
    if (route.barrier) {
        return *route.barrier;
    }
    const SharedNavMesh mesh = level.meshFor(request.agent);
    const std::optional<NavPoint> start = startOnMesh(level, *mesh, request);
    if (!start) {
        return measurePlace(level, request, request.from)
            .value_or(Barrier{request.from, say(TY_TEXT("Routes", "the ground at %1 is too small to walk on"),
                                                describePlace(request.from))});
    }
    const std::optional<NavPoint> goal = goalOnMesh(level, *mesh, request);
    const bool isOnMesh = goal && (!solidAtGoal(level, request) || isWithinReach(level, request, goal->position));
    if (const auto unfit = isOnMesh ? std::nullopt : measurePlace(level, request, request.to)) {
        return *unfit;
    }
    const double margin = 0.9 * mesh->cellSize();
    std::optional<MeasuredBarrier> least;
    for (const Segment& line : goal ? crossingsBetween(level, *mesh, request, *start, *goal) : std::vector<Segment>()) {
        const auto found = measureWay(level, request, line.from, line.to, margin);
        // Of those that lack about as much, the one that is least out of the way.
        const auto detour = [&](const Vec3& place) {
            return glm::distance(request.from, place) + glm::distance(place, request.to);
        };
        if (found &&
            (!least || found->excess < 0.98 * least->excess ||
             (found->excess <= 1.02 * least->excess && detour(found->barrier.place) < detour(least->barrier.place)))) {
            least = found;
        }
    }
    const Vec3 end = route.corners.back().position;
    if (!least) {
        least = measureWay(level, request, end, request.to, margin);
    }
    return least ? least->barrier
                 : Barrier{end, say(TY_TEXT("Routes", "the walkable area ends at %1, %2 m short of the goal"),
                                    describePlace(end), Number{glm::distance(end, request.to), 1})};
}

} // namespace tiltyard::navigation
