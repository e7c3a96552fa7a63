#pragma once

#include "core/sim/Tick.h"
#include "core/sim/motion/Hull.h"
#include "core/sim/motion/Medium.h"
#include "core/sim/motion/Throng.h"

// Motion off the ground, in air or water, of fighters and loose things alike.
namespace tiltyard {

/// A slice is cut into at most this many legs; the last runs to its end whatever it meets.
inline constexpr int mostLegs = 12;

/// What acts on a body besides its medium.
struct Effort {
    Vec3 acceleration{0};
    double drag = 0;
    Vec3 steering{0};      ///< A velocity that it works towards, in that direction only.
    double steerRate = 0;  ///< Per second.
    Vec3 drift{0};         ///< Root motion.
    double floatSpeed = 0; ///< Rising no faster than this, it stays at the surface of water.
    double bounce = 0;
    Ground ground;
    const Throng* throng = nullptr;
};

struct Fall {
    double until = 0;
    double landingSpeed = 0; ///< Downwards, before whatever stopped it.
    std::optional<SolidImpact> wall;
};

/// Moves the body by one leg, which ends early at a change of winner or a hard knock if `mayCut`.
Fall fall(const Tick& tick, Body& body, const Medium& medium, const Effort& effort, double from, double to,
          bool mayCut);

} // namespace tiltyard
