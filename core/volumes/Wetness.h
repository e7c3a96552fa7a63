#pragma once

#include "core/volumes/VolumeSet.h"

namespace tiltyard::volumes {

/// A body's feet are this far above its lowest point, in metres.
inline constexpr double feetHeight = 0.02;

inline Vec3 feetOf(const Vec3& lowestPoint) {
    return lowestPoint + Vec3(0, feetHeight, 0);
}

inline bool isWater(const PlacedVolume* volume) {
    return volume && volume->volume->water && volume->volume->physics;
}

/// A body's upright capsule at one position and time.
struct WetnessQuery {
    Vec3 position{0}; ///< Its lowest point.
    double radius = 0;
    double height = 0;
    double t = 0;
};

/// Whether a footstep is wet, and the facts that decided it.
struct Wetness {
    bool wet = false;
    VolumeList atFeet;
    const PlacedVolume* water = nullptr;    ///< The one that wets it. Of a dry step, one that it touches, if any.
    const FluidSurface* surface = nullptr;  ///< One that it touches.
    const PlacedVolume* location = nullptr; ///< Under `classicPatched` only.
};

Wetness wetnessOf(const VolumeSet& volumes, SplashRule rule, const WetnessQuery& body);

/// Whether the body, give or take the height of its feet, touches the patch.
bool touches(const FluidSurface& surface, const WetnessQuery& body);

} // namespace tiltyard::volumes
