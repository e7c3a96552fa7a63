#include "core/sim/ActorLifecycle.h"

#include "core/melee/CombatAssets.h"
#include "core/sim/Simulate.h"
#include "core/sim/VolumeSystem.h"
#include "core/sim/motion/Motion.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

constexpr double shotLifetime = 10;
constexpr double defaultShotSpeed = 10;
constexpr double minShotInterval = 0.01;

Body makeUnspawnedBody(const WorldDef& worldDef, std::shared_ptr<const ActorDef> def, std::string name) {
    const Actor& actor = def->actor;
    const auto seed = static_cast<std::uint64_t>(worldDef.scenario().seed);
    Body body;
    body.kind = actor.kind;
    body.position = actor.position;
    body.yaw = actor.yaw;
    body.radius = def->radius;
    body.height = def->height;
    body.health = actor.health;
    applyImpulse(body, actor.velocity);
    body.random = Random(~seed, name);
    if (actor.kind == ActorKind::Flyer) {
        body.flight = flight::FlightState();
    }
    body.path.restart({0, body.position, body.velocity, body.yaw});
    body.name = std::move(name);
    body.def = std::move(def);
    return body;
}

/// Sets the body's held controls from its script steps before `t`.
void catchUpWithScript(Body& body, double t) {
    const std::optional<double> yaw = body.controls.yaw;
    body.controls = {};
    for (const ScriptStep& step : body.actor().script) {
        if (step.at >= t - tickTolerance) {
            break;
        }
        body.controls.apply(step);
    }
    if (body.appearedAt < t) {
        body.controls.yaw = yaw;
    }
}

/// An actor has melee state for as long as it has a character. After an edit its state machine reads the body again.
void updateFighterState(const WorldDef& worldDef, Body& body, double t) {
    if (!worldDef.combatAssets().moveSetOf(body.actor())) {
        body.fighter = {};
    } else if (body.fighter) {
        body.fighter->inputChanged = true;
    } else {
        body.fighter = melee::FighterState::spawn(body.weapon(), t);
    }
}

void spawn(const WorldDef& worldDef, Body& body, double t) {
    body.appearedAt = t;
    updateFighterState(worldDef, body, t);
    if (t > 0 && !body.playerControlled && !body.actor().script.empty()) {
        catchUpWithScript(body, t);
    }
    initMovement(worldDef, body, t);
    initVolumeState(worldDef, body, t);
    body.path.restart({t, body.position, body.velocity, body.yaw});
}

Body makeBody(const WorldDef& worldDef, const std::shared_ptr<const ActorDef>& def, double now,
              bool playerControlled = false) {
    Body body = makeUnspawnedBody(worldDef, def, def->actor.name);
    body.playerControlled = playerControlled;
    if (def->actor.appearAt < now + tickTolerance) {
        spawn(worldDef, body, now);
    }
    return body;
}

/// An actor whose kind or start has changed respawns, so that dragging it in a running world moves it.
void applyActorEdit(const WorldDef& worldDef, Body& body, const std::shared_ptr<const ActorDef>& def, double now) {
    const std::shared_ptr<const ActorDef> old = body.def;
    const Actor& oldActor = old->actor;
    const Actor& actor = def->actor;
    if (body.appearedAt == notYet || oldActor.kind != actor.kind || oldActor.position != actor.position ||
        oldActor.velocity != actor.velocity || oldActor.appearAt != actor.appearAt) {
        const ActorId id = body.id;
        body = makeBody(worldDef, def, now, body.playerControlled);
        body.id = id;
        return;
    }
    body.def = def;
    body.radius = def->radius;
    if (old->height != def->height) {
        body.height = def->height;
    }
    if (oldActor.yaw != actor.yaw) {
        body.yaw = actor.yaw;
        body.addWaypoint(now, true);
    }
    if (oldActor.health != actor.health && body.alive()) {
        body.health = actor.health;
    }
    if (!body.playerControlled && (oldActor.script != actor.script || oldActor.behaviour != actor.behaviour)) {
        catchUpWithScript(body, now);
    }
    updateFighterState(worldDef, body, now);
}

bool bodiesMatchDefs(const WorldDef& worldDef, const World& world) {
    auto def = worldDef.actorDefs().begin();
    for (const Body& body : world.bodies) {
        if (!body.launcher && (def == worldDef.actorDefs().end() || *def++ != body.def)) {
            return false;
        }
    }
    return def == worldDef.actorDefs().end();
}

void launchShots(const Tick& tick, const Body& launcher, std::vector<Body>& shots) {
    const Actor& actor = launcher.actor();
    const double interval = std::max(actor.interval, minShotInterval);
    const double first = std::max(0.0, std::floor((tick.from - actor.appearAt) / interval));
    for (auto count = static_cast<std::int64_t>(first);; ++count) {
        const double t = actor.appearAt + static_cast<double>(count) * interval;
        if (t >= tick.to) {
            return;
        }
        const std::string name = launcher.name + '#' + std::to_string(count + 1);
        if (tick.contains(t) && !tick.world.find(name)) {
            Body& shot = shots.emplace_back(makeUnspawnedBody(tick.worldDef, launcher.def->projectileDef, name));
            shot.launcher = launcher.id;
            shot.position = launcher.position;
            shot.yaw = launcher.yaw;
            shot.velocity = actor.velocity == Vec3(0) ? facing(launcher.yaw) * defaultShotSpeed : actor.velocity;
            spawn(tick.worldDef, shot, tick.snapToStart(t));
        }
    }
}

} // namespace

void applyEdits(const WorldDef& worldDef, World& world) {
    world.clock.setRate(worldDef.settings().tickRate, world.tick);
    if (bodiesMatchDefs(worldDef, world)) {
        return;
    }
    std::vector<Body> bodies;
    bodies.reserve(worldDef.actorDefs().size());
    for (const auto& def : worldDef.actorDefs()) {
        const Body* known = world.find(def->actor.name);
        Body& body = bodies.emplace_back(known && !known->launcher ? *known : makeBody(worldDef, def, world.time));
        if (body.def != def) {
            applyActorEdit(worldDef, body, def, world.time);
        }
    }
    for (Body& body : world.bodies) {
        const auto name = [](const auto& def) -> const std::string& { return def->actor.name; };
        if (body.launcher && !std::ranges::binary_search(worldDef.actorDefs(), body.name, {}, name)) {
            bodies.push_back(std::move(body));
        }
    }
    std::ranges::sort(bodies, {}, &Body::name);
    world.bodies = std::move(bodies);
    world.updateIds();
}

void beginTick(const Tick& tick) {
    std::vector<Body>& bodies = tick.world.bodies;
    const bool erased = std::erase_if(bodies, [](const Body& body) { return body.launcher && !body.present(); }) > 0;
    std::vector<Body> shots;
    for (Body& body : bodies) {
        body.steps.clear();
        body.path.restart({tick.from, body.position, body.velocity, body.yaw});
        if (body.appearedAt == notYet && body.actor().appearAt < tick.to - tickTolerance) {
            spawn(tick.worldDef, body, tick.snapToStart(body.actor().appearAt));
        }
        if (body.kind == ActorKind::Launcher && body.present()) {
            launchShots(tick, body, shots);
        }
    }
    for (Body& shot : shots) {
        const auto insertAt = std::ranges::lower_bound(bodies, shot.name, {}, &Body::name);
        bodies.insert(insertAt, std::move(shot));
    }
    if (erased || !shots.empty()) {
        tick.world.updateIds();
    }
}

void expireProjectiles(const Tick& tick) {
    for (Body& body : tick.world.bodies) {
        if (body.explodesAt != notYet) {
            explode(tick, body, body.explodesAt);
        } else if (body.launcher && tick.contains(body.appearedAt + shotLifetime)) {
            removeBody(tick, body, tick.snapToStart(body.appearedAt + shotLifetime), Cause::Expired,
                       {say(TY_TEXT("Simulation", "A launched projectile lasts %1 s."), shotLifetime)});
        }
    }
}

} // namespace tiltyard::sim
