#pragma once

#include "core/sim/Tick.h"
#include "core/sim/motion/CharacterCapsule.h"
#include "core/sim/motion/Medium.h"
#include "core/sim/motion/PawnSeparation.h"

// Motion off the ground, in air or water, for fighters and simple bodies.
namespace tiltyard::sim {

/// A slice is split into at most this many segments. The last runs to the slice's end whatever it hits.
inline constexpr int maxSegments = 12;

/// What acts on a body besides its medium.
struct ExternalForces {
    Vec3 acceleration{0};
    double drag = 0;
    Vec3 steering{0};      ///< A target velocity, approached along its own direction only.
    double steerRate = 0;  ///< Per second.
    Vec3 rootMotion{0};    ///< As a velocity.
    double floatSpeed = 0; ///< Rising no faster than this, it stays at the surface of water.
    double bounce = 0;
    SlopeLimit ground;
    const PawnSeparation* separation = nullptr;
};

struct FallResult {
    double until = 0;
    double landingSpeed = 0; ///< Downwards, before whatever stopped it.
    std::optional<solids::SolidImpact> wall;
};

/// Moves the body by one segment. If `allowSplit`, that ends early at a change of winner or a hard impact.
FallResult fall(const Tick& tick, Body& body, const Medium& medium, const ExternalForces& forces, double from,
                double to, bool allowSplit);

} // namespace tiltyard::sim
