#include "core/volumes/Wetness.h"

#include "core/geometry/Segment.h"

#include <algorithm>

namespace tiltyard {

bool touches(const FluidSurface& surface, const Wader& wader) {
    const Vec3 own = yawRotation(-surface.yaw) * (wader.position - surface.position);
    const Segment axis = uprightCapsule(own, wader.radius, wader.height).axis;
    const Vec3 gap(std::max(0.0, std::abs(own.x) - surface.size.x / 2), std::clamp(0.0, axis.from.y, axis.to.y),
                   std::max(0.0, std::abs(own.z) - surface.size.y / 2));
    return glm::length(gap) <= wader.radius + feetHeight;
}

Wetness wetnessOf(const VolumeSet& volumes, SplashRule rule, const Wader& wader) {
    Wetness result;
    result.atFeet = volumes.containing(feetOf(wader.position), wader.t);
    const auto surfaces = volumes.fluidSurfaces();
    const auto surface = std::ranges::find_if(surfaces, [&](const FluidSurface* it) { return touches(*it, wader); });
    result.surface = surface == surfaces.end() ? nullptr : *surface;
    for (const PlacedVolume* volume :
         volumes.near(uprightCapsule(wader.position, wader.radius, wader.height).bounds())) {
        if (isWater(volume) && volumes.touches(*volume, wader.position, wader.radius, wader.height, wader.t)) {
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
        result.location = volumes.locationAt(wader.position + Vec3(0, wader.height / 2, 0), wader.t);
        result.wet = isWater(result.location) || result.surface;
        result.water = isWater(result.location) ? result.location : result.water;
        break;
    }
    return result;
}

} // namespace tiltyard
