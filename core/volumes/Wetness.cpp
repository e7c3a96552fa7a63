#include "core/volumes/Wetness.h"

#include "core/geometry/Segment.h"

#include <algorithm>

namespace tiltyard::volumes {

bool touches(const FluidSurface& surface, const WetnessQuery& body) {
    const Vec3 local = yawRotation(-surface.yaw) * (body.position - surface.position);
    const Segment axis = uprightCapsule(local, body.radius, body.height).axis;
    const Vec3 offset(std::max(0.0, std::abs(local.x) - surface.size.x / 2), std::clamp(0.0, axis.from.y, axis.to.y),
                      std::max(0.0, std::abs(local.z) - surface.size.y / 2));
    return glm::length(offset) <= body.radius + feetHeight;
}

Wetness wetnessOf(const VolumeSet& volumes, SplashRule rule, const WetnessQuery& body) {
    Wetness result;
    result.atFeet = volumes.containing(feetOf(body.position), body.t);
    const auto surfaces = volumes.fluidSurfaces();
    const auto surface = std::ranges::find_if(surfaces, [&](const FluidSurface* it) { return touches(*it, body); });
    result.surface = surface == surfaces.end() ? nullptr : *surface;
    for (const PlacedVolume* volume :
         volumes.queryOverlaps(uprightCapsule(body.position, body.radius, body.height).bounds())) {
        if (isWater(volume) && volumes.touches(*volume, body.position, body.radius, body.height, body.t)) {
            result.water = volume;
            break;
        }
    }

    switch (rule) {
    case SplashRule::Priority: {
        const PlacedVolume* winner = winnerOf(result.atFeet);
        result.wet = winner ? isWater(winner) : result.surface != nullptr;
        result.water = isWater(winner) ? winner : result.water;
        break;
    }
    case SplashRule::Classic:
        result.wet = result.water || result.surface;
        break;
    case SplashRule::ClassicPatched:
        result.location = volumes.locationAt(body.position + Vec3(0, body.height / 2, 0), body.t);
        result.wet = isWater(result.location) || result.surface;
        result.water = isWater(result.location) ? result.location : result.water;
        break;
    }
    return result;
}

} // namespace tiltyard::volumes
