#pragma once

#include "core/sim/Tick.h"
#include "core/sim/motion/Borders.h"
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
    Vec3 steering{0};     ///< A target velocity, approached along its own direction only.
    double steerRate = 0; ///< Per second.
    Vec3 rootMotion{0};   ///< As a velocity.
    double bounce = 0;
    SlopeLimit ground;
    SteepFaces steepFaces = SteepFaces::Deflect;
    const PawnSeparation* separation = nullptr;
};

struct FallResult {
    double until = 0;
    double landingSpeed = 0; ///< Downwards, before whatever stopped it.
    std::optional<solids::SolidImpact> wall;
};

/// Moves the body by one segment. If `allowSplit`, that ends early at a change of winner or a hard impact.
FallResult fall(const Tick& tick, Body& body, const Medium& medium, const MediumBorders& borders,
                const ExternalForces& forces, double from, double to, bool allowSplit);

/// How far the body would move from where it is at `t`, with this velocity of its own.
Vec3 predictFall(const solids::SolidSet& solids, const Body& body, const Medium& medium, const ExternalForces& forces,
                 const Vec3& ownVelocity, double t, double duration);

} // namespace tiltyard::sim
