#include "core/sim/motion/ExternalMovement.h"

#include "core/sim/ActionSystem.h"
#include "core/sim/motion/CharacterController.h"
#include "core/sim/motion/GroundMovement.h"
#include "core/volumes/VolumeSet.h"

#include <algorithm>
#include <utility>

namespace tiltyard::sim {
namespace {

/// Metres. A placement this far away is a teleport: no body is that fast, and a sweep of the way would take long.
constexpr double maxPlacementStep = 100;

/// Metres. Character controllers keep their own distance from the ground, and may sink into it.
constexpr double placedGroundMargin = 0.1;

/// With no solid this many metres below, the body is taken to stand on ground that only the game knows.
constexpr double placedGroundSearch = 100;

/// Records the ground under the body's target, whose surface its footsteps have. False if there is none near.
bool touchGroundAtTarget(const Tick& tick, Body& body) {
    const Vec3 position = body.position;
    const auto ground = CharacterCapsule(tick.worldDef.solids(), body, tick.to)
                            .findGround(body.externalMotion->target.position + worldUp * placedGroundMargin,
                                        2 * placedGroundMargin, {});
    body.groundContact = {.strideFraction = body.groundContact.strideFraction};
    if (ground) {
        standOn(body, *ground);
        body.position = position;
    }
    return ground.has_value();
}

MovementMode inferredMovementMode(const Tick& tick, const Body& body, bool touchesGround) {
    const Vec3& feet = body.externalMotion->target.position;
    const volumes::PlacedVolume* winner = tick.worldDef.volumes().winnerAt(feet + worldUp * (body.height / 2), tick.to);
    if (winner && winner->volume->water) {
        return MovementMode::Swim;
    }
    const Segment down{feet - worldUp * placedGroundMargin, feet - worldUp * placedGroundSearch};
    if (body.kind == ActorKind::Flyer || (!touchesGround && tick.worldDef.solids().blocks(down, tick.to))) {
        return MovementMode::Air;
    }
    return body.controls.crouch ? MovementMode::Crouch : MovementMode::Ground;
}

bool walksSlowly(const Body& body) {
    return body.controls.walk || body.movementMode == MovementMode::Crouch;
}

} // namespace

void beginExternalMovement(const Tick& tick, Body& body) {
    ExternalMotion& motion = *body.externalMotion;
    Placement& target = motion.target;
    motion.rootMotion = motion.impulse = Vec3(0);
    if (std::exchange(target.teleport, false) || glm::distance(body.position, target.position) > maxPlacementStep) {
        body.position = target.position;
        body.yaw = target.yaw;
    }
    body.velocity = (target.position - body.position) / (tick.to - tick.from);
    body.baseVelocity = Vec3(0);
    const bool touchesGround = touchGroundAtTarget(tick, body);
    const MovementMode mode =
        target.movementMode ? *target.movementMode : inferredMovementMode(tick, body, touchesGround);
    if (std::exchange(body.movementMode, mode) != mode && body.fighter) {
        body.fighter->inputChanged = true;
    }
    if (mode == MovementMode::Air || mode == MovementMode::Swim) {
        body.groundContact.solid.clear();
    }
    if (body.kind == ActorKind::Fighter) {
        body.height = mode == MovementMode::Crouch ? crouchedHeight(body) : body.def->height;
    }
    if (body.flight) {
        // Once it is released, it must not make up for the thinks that it has missed.
        body.flight->nextThinkAt = tick.to;
        flight::clearDestination(*body.flight);
    }
}

void endExternalMovement(Body& body) {
    if (body.externalMotion && (body.kind == ActorKind::Dummy || body.kind == ActorKind::Launcher)) {
        body.velocity = Vec3(0);
    }
    body.externalMotion = {};
}

void applyExternalStep(const Tick& tick, Body& body, const ScriptStep& step) {
    applyImpulse(body, step.impulse.value_or(Vec3(0)));
    if (body.diedAt <= step.at) {
        return;
    }
    body.controls.apply(step);
    aimAtLockOn(tick.world, body);
    if (body.kind == ActorKind::Fighter) {
        reportInput(tick, body, step.at, {.presses = pressesOf(tick, body, step).presses, .jumped = step.jump});
    }
}

void moveExternally(const Tick& tick, Body& body, double from, double to) {
    ExternalMotion& motion = *body.externalMotion;
    for (double t = from; t < to;) {
        const MovementModifiers modifiers = movementModifiersOf(tick, body, t, to);
        motion.rootMotion += yawRotation(body.yaw) * modifiers.rootMotion;
        t = modifiers.until;
    }
    const Vec3 start = body.position;
    const Placement& target = motion.target;
    const double fraction = (to - from) / (tick.to - from);
    body.position = to < tick.to ? start + (target.position - start) * fraction : target.position;
    body.yaw = to < tick.to ? body.yaw + wrapDegrees(target.yaw - body.yaw) * fraction : target.yaw;
    body.addWaypoint(to);
    if (body.kind == ActorKind::Fighter &&
        (body.movementMode == MovementMode::Ground || body.movementMode == MovementMode::Crouch)) {
        const Vec3 carried = groundVelocityOf(tick.worldDef.solids(), body, to) * (to - from);
        advanceStride(tick, body, {.sneaking = walksSlowly(body)}, {start, body.position},
                      glm::length(horizontal(body.position - start - carried)), from, to);
    }
}

Vec3 wantedVelocityOf(const Body& body) {
    if (body.kind != ActorKind::Fighter || !body.alive()) {
        return Vec3(0);
    }
    const Locomotion& locomotion = body.def->locomotion;
    const Vec3 stick = yawRotation(body.yaw) * Vec3(-body.controls.move.x, 0, body.controls.move.y);
    if (body.movementMode == MovementMode::Swim) {
        const Vec3 stroke = stick + worldUp * body.controls.rise;
        return stroke / std::max(1.0, glm::length(stroke)) * locomotion.swimSpeed;
    }
    return stick * (locomotion.runSpeed * (walksSlowly(body) ? locomotion.walkScale : 1));
}

} // namespace tiltyard::sim
