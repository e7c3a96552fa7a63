#include "widgets/level/Pointing.h"

#include "core/sim/Stage.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"
#include "widgets/scene/Moment.h"

#include <algorithm>

namespace tiltyard {
namespace {

constexpr double farthestPointed = 5000;

std::optional<Vec3> solidAlong(const Moment& moment, const SightLine& sight, Glazing glazing) {
    const auto stops = [glazing](const Solid& solid) {
        return !solid.hidden && (glazing == Glazing::Stops || solid.surface != Surface::Glass);
    };
    const SolidSet& solids = moment.stage.solids();
    const Segment ray{sight.origin, sight.at(farthestPointed)};
    const std::optional<SolidImpact> first = solids.ray(ray, moment.time);
    if (!first || (stops(*first->solid) && first->fraction > 0)) {
        return first ? std::optional(first->point) : std::nullopt;
    }
    double nearest = HUGE_VAL;
    for (const PlacedSolid& solid : solids.solids()) {
        if (stops(*solid.solid)) {
            const auto impact = solid.form.ray(solids.placeAt(solid, moment.time).inverse() * ray);
            nearest = impact && impact->fraction > 0 ? std::min(nearest, impact->fraction) : nearest;
        }
    }
    return nearest <= 1 ? std::optional(ray.at(nearest)) : std::nullopt;
}

} // namespace

std::optional<Vec3> groundAlong(const Moment& moment, const SightLine& sight, Glazing glazing) {
    if (const std::optional<Vec3> point = solidAlong(moment, sight, glazing)) {
        return point;
    }
    const std::optional<Vec3> onPlane = sight.meetPlane(Vec3(0), worldUp);
    return onPlane && glm::distance(*onPlane, sight.origin) < farthestPointed ? onPlane : std::nullopt;
}

std::optional<Vec3> surfaceAlong(const Moment& moment, const SightLine& sight) {
    const VolumeSet& volumes = moment.stage.volumes();
    const std::optional<Vec3> ground = groundAlong(moment, sight);
    const Segment ray{sight.origin, ground.value_or(sight.at(farthestPointed))};
    std::vector<double> shares;
    for (const PlacedVolume* volume : volumes.near(ray.bounds())) {
        if (isWater(volume) && !volume->volume->hidden) {
            volumes.addCrossings(*volume, ray.from, moment.time, ray.to, moment.time, shares);
        }
    }
    std::ranges::sort(shares);
    for (const double share : shares) {
        if (isWater(volumes.winnerAt(ray.at(share) + sight.direction * 1e-3, moment.time))) {
            return ray.at(share);
        }
    }
    return ground;
}

Vec3 groundInView(const Moment& moment, const Camera& camera) {
    const Vec3 spot = glm::round(camera.target * 4.0) / 4.0;
    const Vec3 above(spot.x, camera.target.y + 1, spot.z);
    const double height = groundAlong(moment, {above, -worldUp}).value_or(spot).y;
    return Vec3(spot.x, std::round(height * 1000) / 1000, spot.z) + 0.0;
}

} // namespace tiltyard
