#include "widgets/level/LevelRaycasts.h"

#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"
#include "widgets/scene/SceneSnapshot.h"

#include <algorithm>

namespace tiltyard::level {
namespace {

constexpr double maxPickDistance = 5000;

std::optional<Vec3> raycastSolids(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                  GlassMode glassMode) {
    const auto blocksRay = [glassMode](const Solid& solid) {
        return !solid.hidden && (glassMode == GlassMode::Opaque || solid.surface != Surface::Glass);
    };
    const solids::SolidSet& solids = snapshot.worldDef.solids();
    const Segment ray{pickRay.origin, pickRay.at(maxPickDistance)};
    const std::optional<solids::SolidImpact> first = solids.raycast(ray, snapshot.time);
    if (!first || (blocksRay(*first->solid) && first->fraction > 0)) {
        return first ? std::optional(first->point) : std::nullopt;
    }
    double nearest = HUGE_VAL;
    for (const solids::PlacedSolid& solid : solids.solids()) {
        if (blocksRay(*solid.solid)) {
            const auto impact = solid.shape.raycast(solids.transformAt(solid, snapshot.time).inverse() * ray);
            nearest = impact && impact->fraction > 0 ? std::min(nearest, impact->fraction) : nearest;
        }
    }
    return nearest <= 1 ? std::optional(ray.at(nearest)) : std::nullopt;
}

} // namespace

std::optional<Vec3> raycastGround(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                  GlassMode glassMode) {
    if (const std::optional<Vec3> point = raycastSolids(snapshot, pickRay, glassMode)) {
        return point;
    }
    const std::optional<Vec3> onPlane = pickRay.intersectPlane(Vec3(0), worldUp);
    return onPlane && glm::distance(*onPlane, pickRay.origin) < maxPickDistance ? onPlane : std::nullopt;
}

std::optional<Vec3> raycastSurface(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay) {
    const volumes::VolumeSet& volumes = snapshot.worldDef.volumes();
    const std::optional<Vec3> ground = raycastGround(snapshot, pickRay);
    const Segment ray{pickRay.origin, ground.value_or(pickRay.at(maxPickDistance))};
    std::vector<double> fractions;
    for (const volumes::PlacedVolume* volume : volumes.queryOverlaps(ray.bounds())) {
        if (volumes::isWater(volume) && !volume->volume->hidden) {
            volumes.addCrossings(*volume, ray.from, snapshot.time, ray.to, snapshot.time, fractions);
        }
    }
    std::ranges::sort(fractions);
    for (const double fraction : fractions) {
        if (volumes::isWater(volumes.winnerAt(ray.at(fraction) + pickRay.direction * 1e-3, snapshot.time))) {
            return ray.at(fraction);
        }
    }
    return ground;
}

Vec3 groundUnder(const scene::SceneSnapshot& snapshot, const Vec3& point) {
    const Vec3 spot = glm::round(point * 4.0) / 4.0;
    const Vec3 above(spot.x, point.y + 1, spot.z);
    const double height = raycastGround(snapshot, {above, -worldUp}).value_or(spot).y;
    return Vec3(spot.x, std::round(height * 1000) / 1000, spot.z) + 0.0;
}

} // namespace tiltyard::level
