#include "core/sim/motion/Walker.h"

#include "core/model/Cells.h"
#include "core/sim/Fighting.h"
#include "core/sim/Immersing.h"
#include "core/sim/motion/OnFoot.h"
#include "core/sim/motion/Things.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard {
namespace {

constexpr double dodgePause = 0.35;     ///< Seconds from one dodge to the next.
constexpr double liftOffSpeed = 0.1;    ///< A push upwards of more metres a second takes a fighter off the ground.
constexpr double heardLandingSpeed = 1; ///< A softer landing makes no footstep.
constexpr double leastSwimmingDrag = 2; ///< Per second: a swimmer's grip on water that has less friction.
constexpr double startingReach = 0.02;  ///< A fighter that appears within this many metres of the ground stands on it.

double crouchedHeight(const Body& body) {
    return std::max(2 * body.radius, body.role->height * body.role->locomotion.crouchScale);
}

bool standing(const Body& body) {
    return !body.footing.solid.empty();
}

/// The way that a stick points in the world, level as gravity has it.
Vec3 stickInWorld(const Body& body, const Medium& medium, const Vec2& stick) {
    const Vec3 way = yawRotation(body.yaw) * Vec3(-stick.x, 0, stick.y);
    return directionOr(medium.level(way), Vec3(0)) * glm::length(stick);
}

bool headIsOut(const VolumeSet& volumes, const Body& body, const Medium& medium, double t) {
    return !isWater(volumes.winnerAt(body.centre() + medium.up * (body.height * 0.4), t));
}

/// Crouches or stands up, where there is room, and tells melee which column of the table applies.
void updatePhysics(const SolidSet& solids, Body& body, const Medium& medium, double t, bool jumped = false) {
    if (medium.water && standing(body)) {
        leaveGround(solids, body, t);
    }
    if (body.controls.crouch && standing(body)) {
        body.height = crouchedHeight(body);
    } else if (body.height < body.role->height && !(body.controls.crouch && body.height == crouchedHeight(body)) &&
               !Hull(solids, body, t).bump(body.position, worldUp * (body.role->height - body.height))) {
        body.height = body.role->height;
    }
    const bool crouched = body.controls.crouch || body.height < body.role->height;
    const Physics physics = medium.water      ? Physics::Swim
                            : !standing(body) ? Physics::Air
                            : crouched        ? Physics::Crouch
                                              : Physics::Ground;
    if (physics != body.physics) {
        body.physics = physics;
        notePhysics(body, t, jumped);
    }
}

Intent intentOf(const Body& body, const Medium& medium, const Restraint& restraint, double from) {
    if (!body.alive()) {
        return {};
    }
    const Locomotion& locomotion = body.role->locomotion;
    const bool slow = body.controls.walk || body.physics == Physics::Crouch;
    const double push = glm::length(body.controls.move);
    const double speed = medium.water ? locomotion.swimSpeed : locomotion.runSpeed * (slow ? locomotion.walkScale : 1);
    return {stickInWorld(body, medium, body.controls.move), speed * restraint.moveScale,
            yawRotation(body.yaw) * restraint.travel / (restraint.until - from),
            slow || (push > 0 && push <= locomotion.walkScale)};
}

Effort effortOf(const Body& body, const Medium& medium, const Intent& intent, const Throng& throng) {
    const Locomotion& locomotion = body.role->locomotion;
    Effort effort{.drift = intent.travel, .ground = groundFor(body, medium), .throng = &throng};
    if (!medium.water) {
        effort.steering = intent.stick * intent.speed;
        effort.steerRate = locomotion.airControl * locomotion.acceleration / locomotion.runSpeed;
        return effort;
    }
    const Vec3 stroke = intent.stick + medium.up * body.controls.rise;
    if (stroke != Vec3(0) && intent.speed > 0) {
        effort.drag = std::max(0.0, leastSwimmingDrag - medium.fluidFriction);
        effort.acceleration =
            stroke / std::max(1.0, glm::length(stroke)) * (intent.speed * (medium.fluidFriction + effort.drag));
    }
    effort.floatSpeed = locomotion.swimSpeed * 1.05;
    return effort;
}

void launchUpwards(Body& body, const Medium& medium, double speed, double t) {
    body.markPath(t);
    body.velocity += medium.up * std::max(0.0, speed - glm::dot(body.velocity - body.drift, medium.up));
    body.markPath(t);
}

/// A swimmer at the surface who presses against a bank no higher than its shoulders heaves itself out.
void climbOut(const Stage& stage, Body& body, const Medium& medium, const Intent& intent, const SolidImpact& bank,
              double t) {
    if (glm::dot(intent.stick, bank.normal) > -0.3 || !headIsOut(stage.volumes(), body, medium, t)) {
        return;
    }
    const double reach = body.height * 0.9;
    const Vec3 lowest = body.centre() - medium.up * (body.height / 2);
    const Vec3 over = lowest + medium.level(bank.point - lowest - bank.normal * 0.1);
    const auto top = stage.solids().ray({over + medium.up * reach, over}, t);
    if (!top || top->fraction <= 0 || !groundFor(body, medium).bears(top->normal)) {
        return;
    }
    // Water slows it until its centre is out, so it needs more than the height alone would take.
    const double height = reach * (1 - top->fraction) + 0.25;
    const double gravity = glm::length(stage.volumes().physicsOf(medium.winner).gravity);
    launchUpwards(body, medium, std::max(std::sqrt(2 * gravity * height), body.role->locomotion.swimSpeed * 1.5), t);
}

/// Stands the body on ground within `reach` below, unless it is moving away from that.
bool land(const SolidSet& solids, Body& body, const Medium& medium, double reach, double t) {
    const auto support = Hull(solids, body, t).support(body.position, reach, groundFor(body, medium));
    if (!support) {
        return false;
    }
    const SolidImpact& impact = support->bump.impact;
    const Vec3 carried = impact.mover ? solids.movers().velocityAt(impact.mover, body.position, t) : Vec3(0);
    const Vec3 own = body.velocity - body.drift - (body.appearedAt == t ? Vec3(0) : carried);
    if (glm::dot(own, support->normal) > liftOffSpeed && glm::dot(own, medium.up) > liftOffSpeed) {
        return false;
    }
    standOn(body, *support);
    body.drift = carried;
    body.velocity = medium.level(own) + carried;
    body.footing.stride = 0;
    return true;
}

double moveOffGround(const Tick& tick, Body& body, const Medium& medium, const Intent& intent, const Throng& throng,
                     double from, double to, bool mayCut) {
    const Fall fallen = fall(tick, body, medium, effortOf(body, medium, intent, throng), from, to, mayCut);
    if (medium.water) {
        if (fallen.wall) {
            climbOut(tick.stage, body, medium, intent, *fallen.wall, fallen.until);
        }
    } else if (land(tick.stage.solids(), body, medium, 2 * Hull::skin, fallen.until)) {
        body.markPath(fallen.until);
        if (fallen.landingSpeed > heardLandingSpeed && body.alive()) {
            stepFoot(tick, body, body.position, fallen.until, intent.sneaking);
        }
    }
    return fallen.until;
}

void turnWithin(Body& body, double degrees) {
    const double left = wrapDegrees(*body.controls.yaw - body.yaw);
    if (std::abs(left) <= degrees) {
        body.yaw = *std::exchange(body.controls.yaw, std::nullopt);
    } else {
        body.yaw += std::copysign(degrees, left);
    }
}

} // namespace

void settleFighter(const Stage& stage, Body& body, double t) {
    body.position = Hull(stage.solids(), body, t).freed(body.position);
    const Medium medium = mediumOf(stage.volumes(), body, t);
    if (!medium.water) {
        land(stage.solids(), body, medium, startingReach, t);
    }
    body.footing.stride = 0.5;
    body.physics = Physics::Ground;
    updatePhysics(stage.solids(), body, medium, t);
}

void obeyAsFighter(const Tick& tick, Body& body, const ScriptStep& step) {
    const SolidSet& solids = tick.stage.solids();
    const Locomotion& locomotion = body.role->locomotion;
    const double t = step.at;
    const Restraint restraint = restraintOn(tick.stage, body, t, t + timeSlack);
    if (!restraint.turnRate) {
        turnAtOnce(body, t);
    }
    if (step.teleport) {
        leaveGround(solids, body, t);
        body.position = Hull(solids, body, t).freed(body.position);
    }
    const Medium medium = mediumOf(tick.stage.volumes(), body, t);
    if (step.teleport && !medium.water) {
        land(solids, body, medium, startingReach, t);
    }
    const bool dodges = step.dodge.value_or(Movement::Still) != Movement::Still && t >= body.footing.dodgeReadyAt;
    const bool leaps = !restraint.stunned && standing(body) && (step.jump || dodges);
    if (leaps) {
        body.markPath(t);
        const Vec3 own = dodges ? stickInWorld(body, medium, stickOf(*step.dodge)) * locomotion.dodgeSpeed
                                : body.velocity - body.drift;
        body.velocity = body.drift + own + medium.up * (step.jump ? locomotion.jumpSpeed : locomotion.dodgeLift);
        body.footing.dodgeReadyAt = dodges ? t + dodgePause : body.footing.dodgeReadyAt;
    } else if (step.jump && !restraint.stunned && medium.water) {
        const bool atSurface = headIsOut(tick.stage.volumes(), body, medium, t);
        launchUpwards(body, medium, atSurface ? locomotion.jumpSpeed : locomotion.swimSpeed, t);
    }
    if (standing(body) && (leaps || glm::dot(body.velocity - body.drift, medium.up) > liftOffSpeed)) {
        leaveGround(solids, body, t);
        body.markPath(t);
    }
    updatePhysics(solids, body, medium, t, leaps);
}

void moveFighter(const Tick& tick, Body& body, const Throng& throng, double from, double to) {
    const SolidSet& solids = tick.stage.solids();
    Medium medium = mediumOf(tick.stage.volumes(), body, from);
    for (int count = 1; from < to; ++count) {
        const bool mayCut = count < mostLegs;
        if (standing(body) && (glm::dot(body.velocity - body.drift, medium.up) > liftOffSpeed ||
                               !groundFor(body, medium).bears(body.footing.normal))) {
            leaveGround(solids, body, from);
        }
        updatePhysics(solids, body, medium, from);
        const Restraint restraint = restraintOn(tick.stage, body, from, to);
        const double end = mayCut ? restraint.until : to;
        if (!restraint.turnRate) {
            turnAtOnce(body, from);
        }
        const Intent intent = intentOf(body, medium, restraint, from);
        const double until = standing(body) ? walkOn(tick, body, medium, intent, throng, from, end, mayCut)
                                            : moveOffGround(tick, body, medium, intent, throng, from, end, mayCut);
        if (body.controls.yaw) {
            turnWithin(body, *restraint.turnRate * (until - from));
            body.path.turnEvenly(from, body.yaw);
        }
        from = until;
        medium = mediumOf(tick.stage.volumes(), body, from);
    }
    updatePhysics(solids, body, medium, to);
}

} // namespace tiltyard
