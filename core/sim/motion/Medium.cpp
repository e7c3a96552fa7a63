#include "core/sim/motion/Medium.h"

#include "core/geometry/Elementary.h"
#include "core/solids/CollisionShape.h"
#include "core/volumes/VolumeSpans.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {

Medium mediumOf(const volumes::VolumeSet& volumes, const Body& body, double t) {
    return mediumOf(volumes, body, volumes.winnerAt(body.centre(), t));
}

Medium mediumOf(const volumes::VolumeSet& volumes, const Body& body, const volumes::PlacedVolume* winner) {
    const DefaultVolume& physics = volumes.physicsOf(winner);
    const bool water = volumes::isWater(winner);
    return {.winner = winner,
            .water = water,
            .gravity = water ? physics.gravity * (1 - body.def->buoyancy) : physics.gravity,
            .up = normalisedOr(-physics.gravity, worldUp),
            .current = winner ? winner->volume->current : Vec3(0),
            .groundFriction = physics.groundFriction,
            .fluidFriction = physics.fluidFriction,
            .terminalVelocity = physics.terminalVelocity};
}

MotionSegment integrateWithDrag(const Vec3& velocity, const Vec3& acceleration, double drag, double duration) {
    if (drag * duration < 1e-7) {
        return {duration, (velocity + acceleration * (duration / 2)) * duration, velocity + acceleration * duration};
    }
    const double decayIntegral = -elementary::expm1(-drag * duration) / drag;
    return {duration, velocity * decayIntegral + acceleration * ((duration - decayIntegral) / drag),
            velocity + (acceleration - velocity * drag) * decayIntegral};
}

std::optional<WinnerChange> findWinnerChange(const volumes::VolumeSet& volumes, const Vec3& centre,
                                             const volumes::PlacedVolume* winner, const MotionSegment& segment,
                                             double from) {
    if (volumes.surelyWinsThroughout(winner, centre, glm::length(segment.move))) {
        return std::nullopt;
    }
    const Segment line{centre, centre + segment.move};
    const volumes::VolumeList candidates = volumes.queryOverlaps(line.bounds());
    if (candidates.empty()) {
        return std::nullopt;
    }
    for (const volumes::VolumeSpan& span :
         volumes::containingSpans(volumes, candidates, {line, from, from + segment.duration})) {
        if (const volumes::PlacedVolume* next = volumes::winnerOf(span.volumes); next != winner) {
            return WinnerChange{span.start, next};
        }
    }
    return std::nullopt;
}

double durationUntil(const WinnerChange& change, const MotionSegment& segment) {
    const double overshoot = 2 * solids::faceTolerance / std::max(glm::length(segment.move), 1e-9);
    return segment.duration * std::min(1.0, change.fraction + overshoot);
}

} // namespace tiltyard::sim
