#include "core/sim/ActorLifecycle.h"

#include "core/melee/CombatAssets.h"
#include "core/sim/Simulate.h"
#include "core/sim/VolumeSystem.h"
#include "core/sim/motion/ExternalMovement.h"
#include "core/sim/motion/Motion.h"
#include "core/sim/routes/Orders.h"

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
    body.route = {};
    for (ScriptStep step : body.actor().script) {
        if (step.at >= t - tickTolerance) {
            break;
        }
        takeOrder(body, step);
        body.controls.apply(step);
    }
    if (body.appearedAt < t) {
        body.controls.yaw = yaw;
    }
}

/// An actor has melee state for as long as it has a character. After an edit its state machine reads the body again.
void updateFighterState(const WorldDef& worldDef, Body& body, double t) {
    if (body.appearedAt == notYet || !worldDef.combatAssets().moveSetOf(body.actor())) {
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
    if (body.externalMotion) {
        body.position = body.externalMotion->target.position;
        body.yaw = body.externalMotion->target.yaw;
        body.movementMode = body.externalMotion->target.movementMode.value_or(MovementMode::Ground);
    } else {
        initMovement(worldDef, body, t);
    }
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

/// The body keeps its height unless the definition's has changed, as it may be crouching.
void setDef(Body& body, const std::shared_ptr<const ActorDef>& def) {
    body.radius = def->radius;
    if (body.def->height != def->height) {
        body.height = def->height;
    }
    body.def = def;
}

/// An actor whose kind or start has changed respawns, so that dragging it in a running world moves it. One that the
/// game moves stays where the game has it.
void applyActorEdit(const WorldDef& worldDef, Body& body, const std::shared_ptr<const ActorDef>& def, double now) {
    const std::shared_ptr<const ActorDef> old = body.def;
    const Actor& oldActor = old->actor;
    const Actor& actor = def->actor;
    const bool startChanged = body.appearedAt == notYet || oldActor.position != actor.position ||
                              oldActor.velocity != actor.velocity || oldActor.appearAt != actor.appearAt;
    if (oldActor.kind != actor.kind || (startChanged && !body.externalMotion)) {
        Body fresh = makeBody(worldDef, def, now, body.playerControlled);
        fresh.id = body.id;
        body = std::move(fresh);
        return;
    }
    setDef(body, def);
    if (oldActor.yaw != actor.yaw && !body.externalMotion) {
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

bool isDespawned(const World& world, const ActorDef& def) {
    return std::ranges::binary_search(world.despawned, def.actor.name);
}

void markDespawned(World& world, const std::string& name) {
    if (!std::ranges::binary_search(world.despawned, name)) {
        world.despawned.insert(std::ranges::lower_bound(world.despawned, name), name);
    }
}

bool bodiesMatchDefs(const WorldDef& worldDef, const World& world) {
    auto body = world.bodies.begin();
    const auto skipOthers = [&] { body = std::ranges::find_if(body, world.bodies.end(), &Body::isOfScenario); };
    for (const auto& def : worldDef.actorDefs()) {
        skipOthers();
        if (!isDespawned(world, *def) && (body == world.bodies.end() || (body++)->def != def)) {
            return false;
        }
    }
    skipOthers();
    return body == world.bodies.end();
}

void insertByName(std::vector<Body>& bodies, Body body) {
    const auto insertAt = std::ranges::lower_bound(bodies, body.name, {}, &Body::name);
    bodies.insert(insertAt, std::move(body));
}

/// Erases the departures and the projectiles that are spent, and adds the arrivals. False if there are none.
bool exchangeBodies(World& world) {
    const auto departs = [&](const Body& body) { return std::ranges::count(world.departures, body.id) > 0; };
    for (const ActorId id : world.departures) {
        if (const Body* body = world.find(id); body && body->isOfScenario()) {
            markDespawned(world, body->name);
        }
    }
    const auto erased = std::erase_if(
        world.bodies, [&](const Body& body) { return (body.launcher && !body.present()) || departs(body); });
    const bool changed = erased > 0 || !world.arrivals.empty();
    for (Body& arrival : world.arrivals) {
        if (!departs(arrival)) {
            insertByName(world.bodies, std::move(arrival));
        }
    }
    world.arrivals.clear();
    world.departures.clear();
    return changed;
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
        std::string name = launcher.name + '#' + std::to_string(count + 1);
        // The shots of a despawned launcher of the same name may still be in flight.
        while (launcher.spawned && tick.world.find(name) && tick.world.find(name)->launcher != launcher.id) {
            name += '+';
        }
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
        const bool arrives = std::ranges::count(world.arrivals, def->actor.name, &Body::name) > 0;
        if (known ? known->spawned : arrives) {
            // The game's actor keeps a name that an edit has given to one of the scenario's.
            markDespawned(world, def->actor.name);
        }
        if (isDespawned(world, *def)) {
            continue;
        }
        Body& body = bodies.emplace_back(known && !known->launcher ? *known : makeBody(worldDef, def, world.time));
        if (body.def != def) {
            applyActorEdit(worldDef, body, def, world.time);
        }
    }
    for (Body& body : world.bodies) {
        const auto name = [](const auto& def) -> const std::string& { return def->actor.name; };
        if (body.spawned || (body.launcher && !std::ranges::binary_search(worldDef.actorDefs(), body.name, {}, name))) {
            bodies.push_back(std::move(body));
        }
    }
    std::ranges::sort(bodies, {}, &Body::name);
    world.bodies = std::move(bodies);
    world.updateIds();
}

Body& addArrival(const WorldDef& worldDef, World& world, Actor actor) {
    actor.appearAt = std::max(actor.appearAt, world.time);
    const auto def = std::make_shared<const ActorDef>(makeActorDef(worldDef.project(), std::move(actor)));
    Body& body = world.arrivals.emplace_back(makeUnspawnedBody(worldDef, def, def->actor.name));
    body.spawned = true;
    world.updateIds();
    return body;
}

void addDeparture(World& world, ActorId id) {
    if (std::ranges::count(world.departures, id) == 0) {
        world.departures.push_back(id);
    }
}

void refreshSpawned(const WorldDef& worldDef, World& world) {
    for (std::vector<Body>* list : {&world.bodies, &world.arrivals}) {
        for (Body& body : *list) {
            if (!body.isOfScenario()) {
                setDef(body, std::make_shared<const ActorDef>(makeActorDef(worldDef.project(), body.actor())));
            }
            if (body.fighter) {
                body.fighter->inputChanged = true;
            }
        }
    }
}

void beginTick(const Tick& tick) {
    std::vector<Body>& bodies = tick.world.bodies;
    const bool exchanged = exchangeBodies(tick.world);
    std::vector<Body> shots;
    for (Body& body : bodies) {
        body.steps.clear();
        if (body.externalMotion && body.present()) {
            beginExternalMovement(tick, body);
        }
        if (body.suppliedPose) {
            body.suppliedPose->beginTick(tick.from, tick.to);
        }
        body.path.restart({tick.from, body.position, body.velocity, body.yaw});
        if (body.appearedAt == notYet && body.actor().appearAt < tick.to - tickTolerance) {
            spawn(tick.worldDef, body, tick.snapToStart(body.actor().appearAt));
        }
        if (body.kind == ActorKind::Launcher && body.present()) {
            launchShots(tick, body, shots);
        }
    }
    for (Body& shot : shots) {
        insertByName(bodies, std::move(shot));
    }
    if (exchanged || !shots.empty()) {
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
