#pragma once

#include "core/sim/Body.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard::sim {

/// The physics of the winner at a body's centre, as they apply to that body.
struct Medium {
    const volumes::PlacedVolume* winner = nullptr;
    bool water = false;
    Vec3 gravity{0};   ///< Less the body's buoyancy, in water.
    Vec3 up = worldUp; ///< Against the volume's gravity: what counts as ground faces this way.
    Vec3 current{0};
    double groundFriction = 0;
    double fluidFriction = 0;
    double terminalVelocity = 0;

    Vec3 flatten(const Vec3& v) const { return v - up * glm::dot(v, up); }
};

Medium mediumOf(const volumes::VolumeSet& volumes, const Body& body, double t);
Medium mediumOf(const volumes::VolumeSet& volumes, const Body& body, const volumes::PlacedVolume* winner);

/// One integration sub-step.
struct MotionSegment {
    double duration = 0;
    Vec3 move{0};
    Vec3 velocity{0}; ///< The body's own at the end, without its base velocity.
};

/// The exact solution of `dv/dt = acceleration - drag * v`.
MotionSegment integrateWithDrag(const Vec3& velocity, const Vec3& acceleration, double drag, double duration);

struct WinnerChange {
    double fraction = 0; ///< Of the segment.
    const volumes::PlacedVolume* winner = nullptr;
};

/// Where another than `winner` first wins, on a segment that starts at `centre` at the time `from`.
std::optional<WinnerChange> findWinnerChange(const volumes::VolumeSet& volumes, const Vec3& centre,
                                             const volumes::PlacedVolume* winner, const MotionSegment& segment,
                                             double from);

/// The duration that makes the segment end just past the change.
double durationUntil(const WinnerChange& change, const MotionSegment& segment);

} // namespace tiltyard::sim
