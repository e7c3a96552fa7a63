#include "core/sim/motion/Falling.h"

#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// A body that meets a solid more slowly than this, in metres a second, slides along it and does not bounce.
constexpr double knockSpeed = 0.5;

Leg fallingLeg(const Vec3& velocity, const Medium& medium, const Effort& effort, const Vec3& drift, double duration) {
    Leg leg = glide(velocity, medium.gravity + effort.acceleration, medium.fluidFriction + effort.drag, duration);
    if (effort.steering != Vec3(0)) {
        const Vec3 way = glm::normalize(effort.steering);
        const double lacking = std::max(0.0, glm::length(effort.steering) - glm::dot(velocity, way));
        const Leg steered = glide(Vec3(0), way * (lacking * effort.steerRate), effort.steerRate, duration);
        leg.move += steered.move;
        leg.velocity += steered.velocity;
    }
    if (const double speed = glm::length(leg.velocity); speed > medium.terminalVelocity) {
        leg.velocity *= medium.terminalVelocity / speed;
        leg.move *= std::min(1.0, medium.terminalVelocity * duration / std::max(glm::length(leg.move), 1e-12));
    }
    leg.move += drift * duration;
    return leg;
}

/// Keeps a slowly rising body just under the surface, where it would otherwise bob through it ever faster.
bool floats(const VolumeSet& volumes, const Body& body, const Medium& medium, const Effort& effort,
            const WinnerChange& change, Leg& leg, double from) {
    const double rise = glm::dot(leg.move, medium.up);
    const double speed = glm::dot(leg.velocity, medium.up);
    if (!medium.water || isWater(change.winner) || rise <= 0 || effort.floatSpeed <= 0 || speed > effort.floatSpeed) {
        return false;
    }
    const Vec3 held = medium.level(leg.move) + medium.up * (rise * change.share - Hull::skin);
    if (!isWater(volumes.winnerAt(body.centre() + held, from + leg.duration))) {
        return false;
    }
    leg.move = held;
    leg.velocity = medium.level(leg.velocity);
    return true;
}

} // namespace

Fall fall(const Tick& tick, Body& body, const Medium& medium, const Effort& effort, double from, double to,
          bool mayCut) {
    const SolidSet& solids = tick.stage.solids();
    const Vec3 drift = medium.current + effort.drift;
    const Vec3 own = body.velocity - body.drift;
    Leg leg = fallingLeg(own, medium, effort, drift, to - from);
    if (const auto change = changeOn(tick.stage.volumes(), body, medium, leg, from)) {
        if (!floats(tick.stage.volumes(), body, medium, effort, *change, leg, from) && mayCut) {
            leg = fallingLeg(own, medium, effort, drift, durationUntil(*change, leg));
        }
    }
    if (effort.throng) {
        effort.throng->hinder(body, leg.move, leg.velocity);
    }
    Fall result{leg.duration < to - from ? from + leg.duration : to, -glm::dot(leg.velocity, medium.up)};
    ride(solids, body, from, result.until);
    body.drift = drift + velocityUnder(solids, body, result.until);

    const Hull hull(solids, body, result.until);
    const auto bump = hull.bump(body.position, leg.move);
    if (!bump) {
        body.position += leg.move;
        body.velocity = leg.velocity + body.drift;
        body.markPath(result.until);
        return result;
    }
    const Vec3& normal = bump->impact.normal;
    const Vec3 solidVelocity =
        bump->impact.mover ? solids.movers().velocityAt(bump->impact.mover, bump->impact.point, result.until) : Vec3(0);
    const Vec3 ownAtBump = own + (leg.velocity - own) * bump->share;
    const double closing = -glm::dot(ownAtBump + body.drift - drift - solidVelocity, normal);
    if (closing > knockSpeed && mayCut) {
        result.until = std::min(to, from + leg.duration * bump->share);
        result.wall = effort.ground.bears(normal) ? std::nullopt : std::optional(bump->impact);
        body.position = bump->position;
        body.velocity = ownAtBump + body.drift;
        body.markPath(result.until);
        body.velocity += normal * (closing * (1 + effort.bounce));
    } else {
        const Slide slide = hull.slide(body.position, leg.move, leg.velocity, effort.ground, false);
        result.wall = slide.wall;
        body.position = slide.position;
        body.velocity = leg.velocity + body.drift;
    }
    body.markPath(result.until);
    return result;
}

} // namespace tiltyard
