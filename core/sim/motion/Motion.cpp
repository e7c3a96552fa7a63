#include "core/sim/motion/Motion.h"

#include "core/sim/ActionSystem.h"
#include "core/sim/motion/CharacterController.h"
#include "core/sim/motion/ExternalMovement.h"
#include "core/sim/motion/SimpleBodyMotion.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

constexpr double slicesPerSecond = 60;

void advanceBody(const Tick& tick, Body& body, const PawnSeparation& separation, double from, double to) {
    if (to <= from) {
        return;
    }
    if (body.externalMotion) {
        moveExternally(tick, body, from, to);
    } else if (body.kind == ActorKind::Fighter) {
        moveFighter(tick, body, separation, from, to);
    } else {
        moveSimpleBody(tick, body, from, to);
    }
}

void applyMovementStep(const Tick& tick, Body& body, const ScriptStep& step) {
    if (body.externalMotion) {
        applyExternalStep(tick, body, step);
        return;
    }
    if (body.diedAt <= step.at) {
        applyStep(body, {.at = step.at, .impulse = step.impulse, .teleport = step.teleport});
        return;
    }
    const std::optional<double> aim = body.controls.yaw;
    applyStep(body, step);
    if (step.lockOn) {
        aimAtLockOn(tick.world, body);
    } else if (isLockedOn(tick.world, body)) {
        body.controls.yaw = aim;
    }
    if (body.kind == ActorKind::Fighter) {
        applyFighterStep(tick, body, step);
    } else {
        snapYaw(body, step.at);
    }
}

void moveThroughSlice(const Tick& tick, Body& body, const PawnSeparation& separation, double from, double to) {
    double now = std::max(from, body.appearedAt);
    for (const ScriptStep& step : body.steps) {
        if (step.at >= from && (step.at < to || to == tick.to)) {
            advanceBody(tick, body, separation, now, step.at);
            now = step.at;
            applyMovementStep(tick, body, step);
        }
    }
    advanceBody(tick, body, separation, now, to);
}

} // namespace

void initMovement(const WorldDef& worldDef, Body& body, double t) {
    if (body.kind == ActorKind::Fighter) {
        initFighterMovement(worldDef, body, t);
    } else if (body.kind == ActorKind::Dummy || body.kind == ActorKind::Launcher) {
        body.movementMode = MovementMode::Ground;
    } else if (body.kind == ActorKind::Prop || body.kind == ActorKind::Pickup) {
        initFallingBody(worldDef, body, t);
    }
}

double sliceEnd(double from, double limit) {
    const double edge = (std::floor((from + tickTolerance) * slicesPerSecond) + 1) / slicesPerSecond;
    return edge < limit - tickTolerance ? edge : limit;
}

void moveBodies(const Tick& tick) {
    std::vector<Body*> moving;
    for (Body& body : tick.world.bodies) {
        if (body.present() && !body.flies()) {
            moving.push_back(&body);
        }
    }
    for (double from = tick.from; from < tick.to;) {
        const double to = sliceEnd(from, tick.to);
        const PawnSeparation separation(moving, from);
        for (Body* body : moving) {
            aimAtLockOn(tick.world, *body);
        }
        for (Body* body : moving) {
            moveThroughSlice(tick, *body, separation, from, to);
        }
        separation.resolveOverlaps(tick.worldDef.solids(), to);
        from = to;
    }
}

} // namespace tiltyard::sim
