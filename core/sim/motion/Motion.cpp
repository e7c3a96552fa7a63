#include "core/sim/motion/Motion.h"

#include "core/sim/Fighting.h"
#include "core/sim/motion/Things.h"
#include "core/sim/motion/Walker.h"

#include <algorithm>

namespace tiltyard {
namespace {

constexpr double slicesPerSecond = 60;

void advanceBody(const Tick& tick, Body& body, const Throng& throng, double from, double to) {
    if (to <= from) {
        return;
    }
    if (body.kind == ActorKind::Fighter) {
        moveFighter(tick, body, throng, from, to);
    } else {
        moveThing(tick, body, from, to);
    }
}

void obey(const Tick& tick, Body& body, const ScriptStep& step) {
    if (body.diedAt <= step.at) {
        applyStep(body, {.at = step.at, .impulse = step.impulse, .teleport = step.teleport});
        return;
    }
    applyStep(body, step);
    if (body.kind == ActorKind::Fighter) {
        obeyAsFighter(tick, body, step);
    } else {
        turnAtOnce(body, step.at);
    }
    takeStep(tick, body, step);
}

void moveThroughSlice(const Tick& tick, Body& body, const Throng& throng, double from, double to) {
    double now = std::max(from, body.appearedAt);
    for (const ScriptStep& step : body.steps) {
        if (step.at >= from && (step.at < to || to == tick.to)) {
            advanceBody(tick, body, throng, now, step.at);
            now = step.at;
            obey(tick, body, step);
        }
    }
    advanceBody(tick, body, throng, now, to);
}

} // namespace

void settle(const Stage& stage, Body& body, double t) {
    if (body.kind == ActorKind::Fighter) {
        settleFighter(stage, body, t);
    } else if (body.kind == ActorKind::Dummy || body.kind == ActorKind::Launcher) {
        body.physics = Physics::Ground;
    }
}

void moveBodies(const Tick& tick) {
    std::vector<Body*> moving;
    for (Body& body : tick.world.bodies) {
        if (body.present() && !(body.kind == ActorKind::Flyer && body.alive())) {
            moving.push_back(&body);
        }
    }
    for (double from = tick.from; from < tick.to;) {
        const double edge = (std::floor((from + timeSlack) * slicesPerSecond) + 1) / slicesPerSecond;
        const double to = edge < tick.to - timeSlack ? edge : tick.to;
        const Throng throng(moving, from);
        for (Body* body : moving) {
            moveThroughSlice(tick, *body, throng, from, to);
        }
        from = to;
    }
}

} // namespace tiltyard
