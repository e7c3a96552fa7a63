#include "core/volumes/TravelCost.h"

#include "core/volumes/VolumeSpans.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::volumes {
namespace {

double damageOf(const PlacedVolume* winner) {
    return winner && winner->volume->physics ? std::max(winner->volume->damagePerSecond, 0.0) : 0;
}

/// The sum of `cost(winner, metres, entered)` over each stretch of the path that has one winner.
template <class Cost>
double sumOverWinners(const VolumeSet& volumes, const VolumeList& candidates, const Segment& path, double t,
                      const Cost& cost) {
    const std::vector<VolumeSpan> spans = containingSpans(volumes, candidates, {path, t, t});
    const double length = path.length();
    double sum = 0;
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const PlacedVolume* winner = winnerOf(spans[i].volumes);
        const double end = i + 1 < spans.size() ? spans[i + 1].start : 1;
        sum += cost(winner, (end - spans[i].start) * length, i > 0 && winner != winnerOf(spans[i - 1].volumes));
    }
    return sum;
}

double painCostAmong(const VolumeSet& volumes, const VolumeList& candidates, const Segment& path, double t) {
    if (std::ranges::none_of(candidates, [](const PlacedVolume* it) { return damageOf(it) > 0; })) {
        return 0;
    }
    return sumOverWinners(volumes, candidates, path, t, [](const PlacedVolume* winner, double metres, bool entered) {
        return metres * painCostPerMetre(winner) + (entered ? painEntryCost(winner) : 0);
    });
}

} // namespace

bool affectsTravel(const PlacedVolume* winner) {
    return winner && winner->volume->physics &&
           (winner->volume->water || winner->volume->current != Vec3(0) || damageOf(winner) > 0);
}

double motionCostPerMetre(const PlacedVolume* winner, const Vec3& direction, const Traveller& traveller) {
    if (!affectsTravel(winner) || !(traveller.speed > 0)) {
        return 1;
    }
    double speed = traveller.speed;
    if (isWater(winner)) {
        const double friction = winner->physics.fluidFriction;
        speed = friction > 0 ? std::min(traveller.waterSpeed, traveller.acceleration / friction) : traveller.waterSpeed;
    }
    // Part of its speed goes into holding its line against the current.
    const double along = glm::dot(winner->volume->current, direction);
    const double spareSquared = speed * speed - (lengthSquared(winner->volume->current) - along * along);
    const double groundSpeed = spareSquared >= 0 ? along + std::sqrt(spareSquared) : 0;
    return groundSpeed > 0 ? std::clamp(traveller.speed / groundSpeed, minCostPerMetre, maxMotionCostPerMetre)
                           : maxMotionCostPerMetre;
}

double painCostPerMetre(const PlacedVolume* winner) {
    return damageOf(winner) > 0 ? 20 + damageOf(winner) : 0;
}

double painEntryCost(const PlacedVolume* winner) {
    return 2 * painCostPerMetre(winner);
}

const PlacedVolume* painAt(const VolumeSet& volumes, const Vec3& lowestPoint, double height, double t) {
    const PlacedVolume* low = volumes.winnerAt(feetOf(lowestPoint), t);
    const PlacedVolume* high = volumes.winnerAt(lowestPoint + worldUp * (height / 2), t);
    const PlacedVolume* worse = damageOf(high) > damageOf(low) ? high : low;
    return damageOf(worse) > 0 ? worse : nullptr;
}

double painCost(const VolumeSet& volumes, const Segment& path, double t) {
    return painCostAmong(volumes, volumes.queryOverlaps(path.bounds()), path, t);
}

double travelCost(const VolumeSet& volumes, const Segment& path, const Traveller& traveller, double t) {
    const Segment feet{feetOf(path.from), feetOf(path.to)};
    const Segment centre = path.moved(worldUp * (traveller.height / 2));
    Bounds region = feet.bounds();
    region.include(centre.bounds());
    const VolumeList candidates = volumes.queryOverlaps(region);
    if (std::ranges::none_of(candidates, affectsTravel)) {
        return path.length();
    }
    const Vec3 direction = normalisedOr(path.span(), Vec3(0));
    const double motion =
        sumOverWinners(volumes, candidates, centre, t, [&](const PlacedVolume* winner, double metres, bool) {
            return metres * motionCostPerMetre(winner, direction, traveller);
        });
    return motion +
           std::max(painCostAmong(volumes, candidates, feet, t), painCostAmong(volumes, candidates, centre, t));
}

} // namespace tiltyard::volumes
