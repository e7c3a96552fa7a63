#include "core/sim/motion/Medium.h"

#include "core/solids/Form.h"
#include "core/volumes/Stretches.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

Medium mediumOf(const VolumeSet& volumes, const Body& body, double t) {
    const PlacedVolume* winner = volumes.winnerAt(body.centre(), t);
    const DefaultVolume& physics = volumes.physicsOf(winner);
    const bool water = isWater(winner);
    return {.winner = winner,
            .water = water,
            .gravity = water ? physics.gravity * (1 - body.role->buoyancy) : physics.gravity,
            .up = directionOr(-physics.gravity, worldUp),
            .current = winner ? winner->volume->current : Vec3(0),
            .groundFriction = physics.groundFriction,
            .fluidFriction = physics.fluidFriction,
            .terminalVelocity = physics.terminalVelocity};
}

Leg glide(const Vec3& velocity, const Vec3& acceleration, double drag, double duration) {
    if (drag * duration < 1e-7) {
        return {duration, (velocity + acceleration * (duration / 2)) * duration, velocity + acceleration * duration};
    }
    const double faded = -std::expm1(-drag * duration) / drag;
    return {duration, velocity * faded + acceleration * ((duration - faded) / drag),
            velocity + (acceleration - velocity * drag) * faded};
}

std::optional<WinnerChange> changeOn(const VolumeSet& volumes, const Body& body, const Medium& medium, const Leg& leg,
                                     double from) {
    const Segment line{body.centre(), body.centre() + leg.move};
    const VolumeList candidates = volumes.near(line.bounds());
    if (candidates.empty()) {
        return std::nullopt;
    }
    for (const Stretch& stretch : stretchesAlong(volumes, candidates, {line, from, from + leg.duration})) {
        if (const PlacedVolume* winner = winnerOf(stretch.volumes); winner != medium.winner) {
            return WinnerChange{stretch.start, winner};
        }
    }
    return std::nullopt;
}

double durationUntil(const WinnerChange& change, const Leg& leg) {
    const double past = 2 * faceTolerance / std::max(glm::length(leg.move), 1e-9);
    return leg.duration * std::min(1.0, change.share + past);
}

} // namespace tiltyard
