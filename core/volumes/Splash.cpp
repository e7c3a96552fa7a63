#include "core/volumes/Splash.h"

#include <algorithm>

namespace tiltyard::volumes {

double splashSize(SplashPhase phase, double mass, double verticalVelocity, double unreal2UnitsPerMetre) {
    const double unrealVelocity = std::max(-600.0, verticalVelocity * unreal2UnitsPerMetre);
    const double size = phase == SplashPhase::Entry ? 0.00003 * mass * (250 - 0.5 * unrealVelocity) : 0.003 * mass;
    return std::clamp(size, 0.1, 1.0);
}

} // namespace tiltyard::volumes
