#include "core/sim/Simulate.h"

#include "core/sim/ActionSystem.h"
#include "core/sim/ActorLifecycle.h"
#include "core/sim/Blasts.h"
#include "core/sim/Bot.h"
#include "core/sim/ContactAttacks.h"
#include "core/sim/FlightSystem.h"
#include "core/sim/GameEffects.h"
#include "core/sim/MeleeSystem.h"
#include "core/sim/VolumeSystem.h"
#include "core/sim/motion/Motion.h"
#include "core/sim/routes/Orders.h"
#include "core/sim/routes/RouteSystem.h"

#include <algorithm>

namespace tiltyard::sim {
namespace {

void addStep(const Tick& tick, Body& body, ScriptStep step) {
    step.at = std::max(tick.snapToStart(step.at), body.appearedAt);
    const auto insertAt = std::ranges::upper_bound(body.steps, step.at, {}, &ScriptStep::at);
    body.steps.insert(insertAt, std::move(step));
}

/// A replay of the bot's recorded steps obeys its script's order, and logs the arrivals, until the first `move`.
bool replayObeysOrder(const Body& body, const std::vector<LiveInput>& recorded) {
    return hasOrder(body) &&
           std::ranges::none_of(recorded, [&](const LiveInput& it) { return it.step.move && it.actor == body.name; });
}

void addOwnSteps(const Tick& tick, Body& body, const StepOptions& options) {
    const std::vector<ScriptStep>& script = body.actor().script;
    const double since = std::max(tick.from, body.appearedAt);
    auto next =
        since > 0 ? std::ranges::lower_bound(script, since - tickTolerance, {}, &ScriptStep::at) : script.begin();
    for (; next != script.end() && tick.contains(next->at); ++next) {
        ScriptStep step = *next;
        takeOrder(body, step);
        addStep(tick, body, std::move(step));
    }
    if (body.kind == ActorKind::Fighter && body.actor().behaviour != Behaviour::Script && body.alive()) {
        for (const ScriptStep& step : behaviourSteps(tick, body)) {
            addStep(tick, body, step);
            if (options.botSteps) {
                options.botSteps->push_back({body.name, step});
            }
        }
        if (options.botSteps && body.bot && body.bot->enemy && replayObeysOrder(body, *options.botSteps)) {
            options.botSteps->push_back(
                {body.name, {.at = tick.from, .move = Move(body.controls.move), .rise = body.controls.rise}});
        }
    }
}

/// At equal times, a script's steps come first, then a bot's, then a player's, then a route's.
void gatherSteps(const Tick& tick, std::span<const LiveInput> live, const StepOptions& options) {
    for (const LiveInput& input : live) {
        if (Body* body = tick.world.find(input.actor)) {
            body->playerControlled = body->playerControlled || input.takesOver;
        }
    }
    for (Body& body : tick.world.bodies) {
        if (body.present() && !body.playerControlled) {
            addOwnSteps(tick, body, options);
        }
    }
    for (const LiveInput& input : live) {
        if (Body* body = tick.world.find(input.actor); body && body->presentAt(tick.from)) {
            ScriptStep step = quantised(input.step);
            step.at = tick.from;
            takeOrder(*body, step);
            addStep(tick, *body, std::move(step));
        }
    }
    for (RouteStep& routed : followRoutes(tick)) {
        if (options.botSteps && routed.body->bot && !replayObeysOrder(*routed.body, *options.botSteps)) {
            options.botSteps->push_back({routed.body->name, routed.step});
        }
        addStep(tick, *routed.body, std::move(routed.step));
    }
}

void logStates(const Tick& tick) {
    for (const Body& body : tick.world.bodies) {
        if (body.present()) {
            tick.log(tick.to, body,
                     StateEvent{body.position, body.velocity, body.health,
                                actorPoseOf(tick.worldDef, body, tick.to).bones(),
                                metersOf(tick.worldDef, body, tick.to)});
        }
    }
}

} // namespace

World startWorld(const WorldDef& worldDef) {
    World world;
    applyEdits(worldDef, world);
    return world;
}

std::vector<Event> step(const WorldDef& worldDef, World& world, std::span<const LiveInput> live, StepOptions options) {
    applyEdits(worldDef, world);
    std::vector<Event> events;
    std::vector<std::optional<melee::ActionTimeline>> timelines;
    const Tick tick{worldDef,        world,  world.time, world.clock.timeOf(world.tick + 1),
                    options.reasons, events, timelines};
    beginTick(tick);
    beginActions(tick);
    gatherSteps(tick, live, options);
    applyGameEffects(tick);
    triggerScenarioBlasts(tick);
    moveBodies(tick);
    markRootMotionApplied(tick);
    updateFlyers(tick);
    applyContactAttacks(tick);
    const std::vector<PainPulse> pulses = updateVolumeOverlaps(tick);
    updateMelee(tick, deathsFrom(pulses));
    expireProjectiles(tick);
    applyVolumeDamage(tick, pulses);
    endActions(tick);
    if (options.states) {
        logStates(tick);
    }
    ++world.tick;
    world.time = tick.to;
    sortEvents(events);
    return events;
}

bool finished(const WorldDef& worldDef, const World& world) {
    return !(world.time < worldDef.scenario().duration - tickTolerance);
}

World run(const WorldDef& worldDef, const TickCallback& onTick, StepOptions options) {
    World world = startWorld(worldDef);
    const double end = worldDef.scenario().duration;
    while (!finished(worldDef, world)) {
        std::vector<Event> events = step(worldDef, world, {}, options);
        if (world.time > end + tickTolerance) {
            // The last tick runs past the end, which must not log more at one tick rate than at another.
            std::erase_if(events, [&](const Event& event) {
                return event.t >= end - tickTolerance && event.kind() != EventKind::State;
            });
        }
        if (onTick && !onTick(world, events)) {
            break;
        }
    }
    return world;
}

std::vector<Event> simulate(const WorldDef& worldDef, StepOptions options) {
    std::vector<Event> log;
    run(
        worldDef,
        [&](const World&, std::span<const Event> events) {
            log.insert(log.end(), events.begin(), events.end());
            return true;
        },
        options);
    sortEvents(log);
    return log;
}

} // namespace tiltyard::sim
