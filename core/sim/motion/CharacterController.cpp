#include "core/sim/motion/CharacterController.h"

#include "core/model/Cells.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/VolumeSystem.h"
#include "core/sim/motion/GroundMovement.h"
#include "core/sim/motion/SimpleBodyMotion.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::sim {
namespace {

constexpr double dodgeCooldown = 0.35;       ///< Seconds from one dodge to the next.
constexpr double lockOnTurnRate = 1080;      ///< Degrees a second, where no attack limits it.
constexpr double minAudibleLandingSpeed = 1; ///< A softer landing makes no footstep.
constexpr double minSwimmingDrag = 2;        ///< Per second: a swimmer's drag in water that has less friction.
constexpr double spawnSnapDistance =
    0.02; ///< A fighter that appears within this many metres of the ground stands on it.

bool isGrounded(const Body& body) {
    return !body.groundContact.solid.empty();
}

/// The world direction of a stick, in the plane perpendicular to gravity.
Vec3 stickInWorld(const Quat& rotation, const Medium& medium, const Vec2& stick) {
    const Vec3 direction = rotation * Vec3(-stick.x, 0, stick.y);
    return normalisedOr(medium.flatten(direction), Vec3(0)) * glm::length(stick);
}

bool isHeadAboveWater(const volumes::VolumeSet& volumes, const Body& body, const Medium& medium, double t) {
    return !volumes::isWater(volumes.winnerAt(body.centre() + medium.up * (body.height * 0.4), t));
}

/// Crouches, or stands up where there is room, and sets the movement mode.
void updateMovementMode(const solids::SolidSet& solids, Body& body, const Medium& medium, double t) {
    if (medium.water && isGrounded(body)) {
        leaveGround(solids, body, t);
    }
    if (body.controls.crouch && isGrounded(body)) {
        body.height = crouchedHeight(body);
    } else if (body.height < body.def->height && !(body.controls.crouch && body.height == crouchedHeight(body)) &&
               !CharacterCapsule(solids, body, t).sweep(body.position, worldUp * (body.def->height - body.height))) {
        body.height = body.def->height;
    }
    const bool crouched = body.controls.crouch || body.height < body.def->height;
    body.movementMode = medium.water        ? MovementMode::Swim
                        : !isGrounded(body) ? MovementMode::Air
                        : crouched          ? MovementMode::Crouch
                                            : MovementMode::Ground;
}

MoveIntent intentOf(const Body& body, const Medium& medium, const MovementModifiers& modifiers, double from) {
    if (!body.alive()) {
        return {};
    }
    const Locomotion& locomotion = body.def->locomotion;
    const bool slow = body.controls.walk || body.movementMode == MovementMode::Crouch;
    const double stickLength = glm::length(body.controls.move);
    const double speed = medium.water ? locomotion.swimSpeed : locomotion.runSpeed * (slow ? locomotion.walkScale : 1);
    const Quat rotation = yawRotation(body.yaw);
    return {stickInWorld(rotation, medium, body.controls.move), speed * modifiers.moveScale,
            rotation * modifiers.rootMotion / (modifiers.until - from),
            slow || (stickLength > 0 && stickLength <= locomotion.walkScale)};
}

/// A fighter in the air cannot steer into a steep slope, which would hold it up or let it climb.
Vec3 steeringOffSlopes(const CharacterCapsule& collider, const Body& body, const Vec3& steering,
                       const SlopeLimit& ground) {
    Vec3 clipped = steering;
    const Vec3 probe = normalisedOr(steering, Vec3(0)) * 0.01;
    const auto wall = collider.slide(body.position, probe, clipped, ground, SteepFaces::Block).wall;
    return wall && glm::dot(wall->normal, ground.up) > 0.01 ? clipped : steering;
}

ExternalForces externalForcesOf(const solids::SolidSet& solids, const Body& body, const Medium& medium,
                                const MoveIntent& intent, double t) {
    const Locomotion& locomotion = body.def->locomotion;
    ExternalForces forces{.rootMotion = intent.rootMotion, .ground = slopeLimitOf(body, medium)};
    if (!medium.water) {
        forces.steering =
            steeringOffSlopes(CharacterCapsule(solids, body, t), body, intent.stick * intent.speed, forces.ground);
        forces.steerRate = locomotion.airControl * locomotion.acceleration / locomotion.runSpeed;
        forces.steepFaces = SteepFaces::NoLift;
        return forces;
    }
    const Vec3 stroke = intent.stick + medium.up * body.controls.rise;
    if (stroke != Vec3(0) && intent.speed > 0) {
        forces.drag = std::max(0.0, minSwimmingDrag - medium.fluidFriction);
        forces.acceleration =
            stroke / std::max(1.0, glm::length(stroke)) * (intent.speed * (medium.fluidFriction + forces.drag));
    }

    return forces;
}

void launchUpwards(Body& body, const Medium& medium, double speed, double t) {
    body.addWaypoint(t);
    body.velocity += medium.up * std::max(0.0, speed - glm::dot(body.velocity - body.baseVelocity, medium.up));
    body.addWaypoint(t);
}

/// A swimmer at the surface who presses against a ledge no higher than its shoulders climbs out.
void climbOut(const WorldDef& worldDef, Body& body, const Medium& medium, const MoveIntent& intent,
              const solids::SolidImpact& ledge, double t) {
    if (glm::dot(intent.stick, ledge.normal) > -0.3 || !isHeadAboveWater(worldDef.volumes(), body, medium, t)) {
        return;
    }
    const double maxDistance = body.height * 0.9;
    const Vec3 lowest = body.centre() - medium.up * (body.height / 2);
    const Vec3 over = lowest + medium.flatten(ledge.point - lowest - ledge.normal * 0.1);
    const auto top = worldDef.solids().raycast({over + medium.up * maxDistance, over}, t);
    if (!top || top->fraction <= 0 || !slopeLimitOf(body, medium).isWalkable(top->normal)) {
        return;
    }
    // Water slows it until its centre is out, so it needs more than the height alone would take.
    const double height = maxDistance * (1 - top->fraction) + 0.25;
    const double gravity = glm::length(worldDef.volumes().physicsOf(medium.winner).gravity);
    launchUpwards(body, medium, std::max(std::sqrt(2 * gravity * height), body.def->locomotion.swimSpeed * 1.5), t);
}

/// Stands the body on ground within `maxDistance` below, unless it is moving away from that.
bool tryLand(const solids::SolidSet& solids, Body& body, const Medium& medium, double maxDistance, double t) {
    const auto groundHit =
        CharacterCapsule(solids, body, t).findSupport(body.position, maxDistance, slopeLimitOf(body, medium));
    if (!groundHit) {
        return false;
    }
    const solids::SolidImpact& impact = groundHit->hit.impact;
    const Vec3 groundVelocity = impact.mover ? solids.movers().velocityAt(impact.mover, body.position, t) : Vec3(0);
    const Vec3 ownVelocity = body.velocity - body.baseVelocity - (body.appearedAt == t ? Vec3(0) : groundVelocity);
    if (glm::dot(ownVelocity, groundHit->normal) > liftOffSpeed && glm::dot(ownVelocity, medium.up) > liftOffSpeed) {
        return false;
    }
    standOn(body, *groundHit);
    body.baseVelocity = groundVelocity;
    body.velocity = medium.flatten(ownVelocity) + groundVelocity;
    body.groundContact.strideFraction = 0;
    return true;
}

double moveOffGround(const Tick& tick, Body& body, const Medium& medium, const MediumBorders& borders,
                     const MoveIntent& intent, const PawnSeparation& separation, double from, double to,
                     bool allowSplit) {
    ExternalForces forces = externalForcesOf(tick.worldDef.solids(), body, medium, intent, from);
    forces.separation = &separation;
    const FallResult result = fall(tick, body, medium, borders, forces, from, to, allowSplit);
    if (medium.water) {
        if (result.wall) {
            climbOut(tick.worldDef, body, medium, intent, *result.wall, result.until);
        }
    } else if (tryLand(tick.worldDef.solids(), body, medium, 2 * CharacterCapsule::skin, result.until)) {
        body.addWaypoint(result.until);
        if (result.landingSpeed > minAudibleLandingSpeed && body.alive()) {
            logFootstep(tick, body, body.position, result.until, intent.sneaking);
        }
    }
    return result.until;
}

void turnTowardsYaw(Body& body, double degrees) {
    const double remaining = wrapDegrees(*body.controls.yaw - body.yaw);
    if (std::abs(remaining) <= degrees) {
        body.yaw = *std::exchange(body.controls.yaw, std::nullopt);
    } else {
        body.yaw += std::copysign(degrees, remaining);
    }
}

} // namespace

double crouchedHeight(const Body& body) {
    return std::max(2 * body.radius, body.def->height * body.def->locomotion.crouchScale);
}

void initFighterMovement(const WorldDef& worldDef, Body& body, double t) {
    body.position = CharacterCapsule(worldDef.solids(), body, t).depenetrated(body.position);
    const Medium medium = mediumOf(worldDef.volumes(), body, t);
    if (!medium.water) {
        tryLand(worldDef.solids(), body, medium, spawnSnapDistance, t);
    }
    body.groundContact.strideFraction = 0.5;
    body.movementMode = MovementMode::Ground;
    updateMovementMode(worldDef.solids(), body, medium, t);
}

void applyFighterStep(const Tick& tick, Body& body, const ScriptStep& step) {
    const solids::SolidSet& solids = tick.worldDef.solids();
    const Locomotion& locomotion = body.def->locomotion;
    const double t = step.at;
    const MovementModifiers modifiers = movementModifiersOf(tick, body, t, t + tickTolerance);
    if (!modifiers.turnRate && (step.lockOn || !isLockedOn(tick.world, body))) {
        snapYaw(body, t);
    }
    if (step.teleport) {
        leaveGround(solids, body, t);
        body.position = CharacterCapsule(solids, body, t).depenetrated(body.position);
    }
    const Medium medium = mediumOf(tick.worldDef.volumes(), body, t);
    if (step.teleport && !medium.water) {
        tryLand(solids, body, medium, spawnSnapDistance, t);
    }
    StepPresses pressed = pressesOf(tick, body, step);
    const bool dodges = pressed.hop && t >= body.groundContact.dodgeReadyAt;
    const bool takesOff = !modifiers.stunned && isGrounded(body) && (step.jump || dodges);
    if (takesOff) {
        body.addWaypoint(t);
        const Vec3 ownVelocity = dodges
                                     ? stickInWorld(yawRotation(body.yaw), medium, *pressed.hop) * locomotion.dodgeSpeed
                                     : body.velocity - body.baseVelocity;
        body.velocity =
            body.baseVelocity + ownVelocity + medium.up * (step.jump ? locomotion.jumpSpeed : locomotion.dodgeLift);
        body.groundContact.dodgeReadyAt = dodges ? t + dodgeCooldown : body.groundContact.dodgeReadyAt;
    } else if (step.jump && !modifiers.stunned && medium.water) {
        const bool atSurface = isHeadAboveWater(tick.worldDef.volumes(), body, medium, t);
        launchUpwards(body, medium, atSurface ? locomotion.jumpSpeed : locomotion.swimSpeed, t);
    } else if (step.jump && !modifiers.stunned && t < std::exchange(body.groundContact.onPawnsUntil, -1)) {
        launchUpwards(body, medium, locomotion.jumpSpeed, t);
    }
    if (isGrounded(body) && (takesOff || glm::dot(body.velocity - body.baseVelocity, medium.up) > liftOffSpeed)) {
        leaveGround(solids, body, t);
        body.addWaypoint(t);
    }
    updateMovementMode(solids, body, medium, t);
    reportInput(tick, body, t, {.presses = std::move(pressed.presses), .jumped = takesOff});
}

void moveFighter(const Tick& tick, Body& body, const PawnSeparation& separation, double from, double to) {
    const solids::SolidSet& solids = tick.worldDef.solids();
    Medium medium = mediumOf(tick.worldDef.volumes(), body, from);
    const auto updateMode = [&](double t) {
        const MovementMode before = body.movementMode;
        updateMovementMode(solids, body, medium, t);
        if (body.movementMode != before) {
            reportInput(tick, body, t);
        }
    };
    for (int count = 1; from < to; ++count) {
        const bool allowSplit = count < maxSegments;
        if (isGrounded(body) && (glm::dot(body.velocity - body.baseVelocity, medium.up) > liftOffSpeed ||
                                 !slopeLimitOf(body, medium).isWalkable(body.groundContact.normal))) {
            leaveGround(solids, body, from);
        }
        updateMode(from);
        const MovementModifiers modifiers = movementModifiersOf(tick, body, from, to);
        const double end = modifiers.until;
        if (!modifiers.turnRate && !isLockedOn(tick.world, body)) {
            snapYaw(body, from);
        }
        const MoveIntent intent = intentOf(body, medium, modifiers, from);
        const auto predict = [&](const Medium& in, const Vec3& ownVelocity, double t, double duration) {
            const MoveIntent there = intentOf(body, in, modifiers, from);
            const auto walk = predictWalk(solids, body, in, there, ownVelocity, t, duration);
            return walk ? *walk
                        : predictFall(solids, body, in, externalForcesOf(solids, body, in, there, t), ownVelocity, t,
                                      duration);
        };
        const MediumBorders borders(tick.worldDef, body, medium, body.def->locomotion.swimSpeed * 1.05,
                                    std::cref(predict), from);
        const double until =
            isGrounded(body) ? moveOnGround(tick, body, medium, borders, intent, separation, from, end, allowSplit)
                             : moveOffGround(tick, body, medium, borders, intent, separation, from, end, allowSplit);
        borders.hold(body, until);
        if (body.controls.yaw) {
            turnTowardsYaw(body, modifiers.turnRate.value_or(lockOnTurnRate) * (until - from));
            body.path.blendYawTo(from, body.yaw);
        }
        from = until;
        medium = mediumOf(tick.worldDef.volumes(), body, from);
    }
    updateMode(to);
}

} // namespace tiltyard::sim
