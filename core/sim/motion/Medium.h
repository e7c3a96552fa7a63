#pragma once

#include "core/sim/Body.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard {

/// What the winner at a body's centre does to it.
struct Medium {
    const PlacedVolume* winner = nullptr;
    bool water = false;
    Vec3 gravity{0};   ///< Less the body's buoyancy, in water.
    Vec3 up = worldUp; ///< Against the volume's gravity: what counts as ground faces this way.
    Vec3 current{0};
    double groundFriction = 0;
    double fluidFriction = 0;
    double terminalVelocity = 0;

    Vec3 level(const Vec3& v) const { return v - up * glm::dot(v, up); }
};

Medium mediumOf(const VolumeSet& volumes, const Body& body, double t);

/// A piece of motion.
struct Leg {
    double duration = 0;
    Vec3 move{0};
    Vec3 velocity{0}; ///< The body's own at the end, without its drift.
};

/// The exact solution of `dv/dt = acceleration - drag * v`.
Leg glide(const Vec3& velocity, const Vec3& acceleration, double drag, double duration);

struct WinnerChange {
    double share = 0; ///< Of the leg.
    const PlacedVolume* winner = nullptr;
};

/// Where the winner at the body's centre first changes on a leg that starts at `from`.
std::optional<WinnerChange> changeOn(const VolumeSet& volumes, const Body& body, const Medium& medium, const Leg& leg,
                                     double from);

/// How long the leg may last so as to end just past the change.
double durationUntil(const WinnerChange& change, const Leg& leg);

} // namespace tiltyard
