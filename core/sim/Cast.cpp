#include "core/sim/Cast.h"

#include "core/sim/Immersing.h"
#include "core/sim/Simulate.h"
#include "core/sim/motion/Motion.h"

#include <algorithm>

namespace tiltyard {
namespace {

constexpr double shotLifetime = 10;
constexpr double usualShotSpeed = 10;
constexpr double leastShotInterval = 0.01;

Body waitingBody(const Stage& stage, std::shared_ptr<const Role> role, std::string name) {
    const Actor& actor = role->actor;
    const auto seed = static_cast<std::uint64_t>(stage.scenario().seed);
    Body body;
    body.kind = actor.kind;
    body.position = actor.position;
    body.yaw = actor.yaw;
    body.radius = role->radius;
    body.height = role->height;
    body.health = actor.health;
    push(body, actor.velocity);
    body.random = Random(~seed, name);
    body.path.restart({0, body.position, body.velocity, body.yaw});
    body.name = std::move(name);
    body.role = std::move(role);
    return body;
}

/// Makes the body hold what its script has told it before `t`.
void catchUpWithScript(Body& body, double t) {
    const std::optional<double> yaw = body.controls.yaw;
    body.controls = {};
    for (const ScriptStep& step : body.actor().script) {
        if (step.at >= t - timeSlack) {
            break;
        }
        body.controls.hold(step);
    }
    if (body.appearedAt < t) {
        body.controls.yaw = yaw;
    }
    const Controls& held = body.controls;
    body.fighter.tell({.at = t,
                       .stick = held.move,
                       .block = held.block,
                       .walk = held.walk,
                       .stance = body.stance(),
                       .weapon = held.weapon});
}

void appear(const Stage& stage, Body& body, double t) {
    body.appearedAt = t;
    body.fighter = fighterStateOf(stage.project(), body.actor(), t);
    if (t > 0 && !body.driven && !body.actor().script.empty()) {
        catchUpWithScript(body, t);
    }
    settle(stage, body, t);
    noteSurroundings(stage, body, t);
    body.path.restart({t, body.position, body.velocity, body.yaw});
}

Body freshBody(const Stage& stage, const std::shared_ptr<const Role>& role, double now, bool driven = false) {
    Body body = waitingBody(stage, role, role->actor.name);
    body.driven = driven;
    if (role->actor.appearAt < now + timeSlack) {
        appear(stage, body, now);
    }
    return body;
}

/// An actor whose kind or start has changed begins again, so that dragging it in a running world moves it.
void recast(const Stage& stage, Body& body, const std::shared_ptr<const Role>& role, double now) {
    const std::shared_ptr<const Role> old = body.role;
    const Actor& was = old->actor;
    const Actor& actor = role->actor;
    if (body.appearedAt == notYet || was.kind != actor.kind || was.position != actor.position ||
        was.velocity != actor.velocity || was.appearAt != actor.appearAt) {
        body = freshBody(stage, role, now, body.driven);
        return;
    }
    body.role = role;
    body.radius = role->radius;
    if (old->height != role->height) {
        body.height = role->height;
    }
    if (was.yaw != actor.yaw) {
        body.yaw = actor.yaw;
        body.markPath(now, true);
    }
    if (was.health != actor.health && body.alive()) {
        body.health = actor.health;
    }
    if (!body.driven && (was.script != actor.script || was.behaviour != actor.behaviour)) {
        catchUpWithScript(body, now);
    }
}

bool castIsCurrent(const Stage& stage, const World& world) {
    auto role = stage.roles().begin();
    for (const Body& body : world.bodies) {
        if (body.launcher.empty() && (role == stage.roles().end() || *role++ != body.role)) {
            return false;
        }
    }
    return role == stage.roles().end();
}

void launchShots(const Tick& tick, const Body& launcher, std::vector<Body>& shots) {
    const Actor& actor = launcher.actor();
    const double interval = std::max(actor.interval, leastShotInterval);
    const double first = std::max(0.0, std::floor((tick.from - actor.appearAt) / interval));
    for (auto count = static_cast<std::int64_t>(first);; ++count) {
        const double t = actor.appearAt + static_cast<double>(count) * interval;
        if (t >= tick.to) {
            return;
        }
        const std::string name = launcher.name + '#' + std::to_string(count + 1);
        if (tick.holds(t) && !tick.world.find(name)) {
            Body& shot = shots.emplace_back(waitingBody(tick.stage, launcher.role->shot, name));
            shot.launcher = launcher.name;
            shot.position = launcher.position;
            shot.yaw = launcher.yaw;
            shot.velocity = actor.velocity == Vec3(0) ? facing(launcher.yaw) * usualShotSpeed : actor.velocity;
            appear(tick.stage, shot, tick.timeOf(t));
        }
    }
}

} // namespace

void followEdits(const Stage& stage, World& world) {
    world.clock.setRate(stage.settings().tickRate, world.tick);
    if (castIsCurrent(stage, world)) {
        return;
    }
    std::vector<Body> bodies;
    bodies.reserve(stage.roles().size());
    for (const auto& role : stage.roles()) {
        const Body* known = world.find(role->actor.name);
        Body& body =
            bodies.emplace_back(known && known->launcher.empty() ? *known : freshBody(stage, role, world.time));
        if (body.role != role) {
            recast(stage, body, role, world.time);
        }
    }
    for (Body& body : world.bodies) {
        const auto name = [](const auto& role) -> const std::string& { return role->actor.name; };
        if (!body.launcher.empty() && !std::ranges::binary_search(stage.roles(), body.name, {}, name)) {
            bodies.push_back(std::move(body));
        }
    }
    std::ranges::sort(bodies, {}, &Body::name);
    world.bodies = std::move(bodies);
}

void openTick(const Tick& tick) {
    std::vector<Body>& bodies = tick.world.bodies;
    std::erase_if(bodies, [](const Body& body) { return !body.launcher.empty() && !body.present(); });
    std::vector<Body> shots;
    for (Body& body : bodies) {
        body.steps.clear();
        body.path.restart({tick.from, body.position, body.velocity, body.yaw});
        if (body.appearedAt == notYet && body.actor().appearAt < tick.to - timeSlack) {
            appear(tick.stage, body, tick.timeOf(body.actor().appearAt));
        }
        if (body.kind == ActorKind::Launcher && body.present()) {
            launchShots(tick, body, shots);
        }
    }
    for (Body& shot : shots) {
        const auto place = std::ranges::lower_bound(bodies, shot.name, {}, &Body::name);
        bodies.insert(place, std::move(shot));
    }
}

void endFlights(const Tick& tick) {
    for (Body& body : tick.world.bodies) {
        if (body.burstsAt != notYet) {
            explode(tick, body, body.burstsAt);
        } else if (!body.launcher.empty() && tick.holds(body.appearedAt + shotLifetime)) {
            removeBody(tick, body, tick.timeOf(body.appearedAt + shotLifetime), Cause::Expired,
                       {say(TY_TEXT("Simulation", "A launched projectile lasts %1 s."), shotLifetime)});
        }
    }
}

} // namespace tiltyard
