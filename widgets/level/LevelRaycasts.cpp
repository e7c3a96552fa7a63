#include "widgets/level/LevelRaycasts.h"

#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/Wetness.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/ViewRaycasts.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::level {
namespace {

std::optional<solids::SolidImpact> raycastSolids(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                                 GlassMode glassMode) {
    return scene::raycastPointer(snapshot, {pickRay.origin, pickRay.at(maxPickDistance)},
                                 glassMode == GlassMode::Opaque ? scene::RayTarget::Surface
                                                                : scene::RayTarget::OpaqueSurface);
}

/// The middle of the view or, if that shows no solid, a pixel near it that shows a floor.
Vec2 centralPixelOnSolid(const scene::SceneSnapshot& snapshot, const render::Camera& camera) {
    constexpr int tries = 200;
    for (int i = 0; i < tries; ++i) {
        const Vec3 outwards = facing(137.5 * i) * 0.45 * std::sqrt(static_cast<double>(i) / tries);
        const Vec2 pixel = camera.size * (Vec2(outwards.x, outwards.z) + 0.5);
        const auto impact = raycastSolids(snapshot, camera.rayThrough(pixel), GlassMode::Opaque);
        if (impact && (i == 0 || impact->normal.y > 0.5)) {
            return pixel;
        }
    }
    return camera.size / 2.0;
}

} // namespace

std::optional<Vec3> raycastGround(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                  GlassMode glassMode) {
    if (const std::optional<solids::SolidImpact> impact = raycastSolids(snapshot, pickRay, glassMode)) {
        return impact->point;
    }
    const std::optional<Vec3> onPlane = pickRay.intersectPlane(Vec3(0), worldUp);
    return onPlane && glm::distance(*onPlane, pickRay.origin) < maxPickDistance ? onPlane : std::nullopt;
}

std::optional<Vec3> raycastSurface(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay) {
    const volumes::VolumeSet& volumes = snapshot.worldDef.volumes();
    const std::optional<Vec3> ground = raycastGround(snapshot, pickRay);
    const std::optional<Segment> shown =
        scene::belowCut(snapshot.view, {pickRay.origin, ground.value_or(pickRay.at(maxPickDistance))});
    if (!shown) {
        return ground;
    }
    const Segment& ray = *shown;
    // A liquid that the cutaway has opened has its surface there.
    std::vector<double> fractions(snapshot.view.cutsAway(pickRay.origin.y) ? 1 : 0, 0.0);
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

std::optional<Vec3> raycastStandingRoom(const scene::SceneSnapshot& snapshot, const render::PickRay& pickRay,
                                        const Bounds& room) {
    const std::optional<solids::SolidImpact> impact = raycastSolids(snapshot, pickRay, GlassMode::Opaque);
    if (!impact || impact->normal.y > 0.5) {
        return raycastGround(snapshot, pickRay);
    }
    const Vec3 away = normalisedOr(horizontal(impact->normal), Vec3(0));
    const double reach = -glm::dot(away, glm::mix(room.high, room.low, glm::greaterThan(away, Vec3(0))));
    const Vec3 beside = impact->point + away * reach;
    return Vec3(beside.x, raycastGround(snapshot, {beside + impact->normal * 0.01, -worldUp}).value_or(beside).y,
                beside.z);
}

Vec3 placementPointIn(const scene::SceneSnapshot& snapshot, const render::Camera& camera,
                      const std::optional<Vec2>& pixel) {
    if (camera.sideViewAxis()) {
        return pixel ? *camera.sideViewPoint(*pixel) : camera.target;
    }
    if (!pixel && snapshot.view == scene::LevelView() && !scene::isOccluded(snapshot, camera, camera.target)) {
        return camera.target;
    }
    const render::PickRay ray = camera.rayThrough(pixel ? *pixel : centralPixelOnSolid(snapshot, camera));
    return raycastStandingRoom(snapshot, ray, Bounds::around(Vec3(0), Vec3(0.5))).value_or(camera.target);
}

Vec3 groundUnder(const scene::SceneSnapshot& snapshot, const Vec3& point) {
    const Vec3 spot = glm::round(point * 4.0) / 4.0;
    const Vec3 above(spot.x, point.y + 1, spot.z);
    const double height = raycastGround(snapshot, {above, -worldUp}).value_or(spot).y;
    return Vec3(spot.x, std::round(height * 1000) / 1000, spot.z) + 0.0;
}

} // namespace tiltyard::level
