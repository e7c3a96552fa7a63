#include "core/sim/Simulate.h"

#include "core/sim/Blasts.h"
#include "core/sim/Bot.h"
#include "core/sim/Cast.h"
#include "core/sim/Fighting.h"
#include "core/sim/Flying.h"
#include "core/sim/Immersing.h"
#include "core/sim/motion/Motion.h"

#include <algorithm>

namespace tiltyard {
namespace {

void addStep(const Tick& tick, Body& body, ScriptStep step) {
    step.at = std::max(tick.timeOf(step.at), body.appearedAt);
    const auto place = std::ranges::upper_bound(body.steps, step.at, {}, &ScriptStep::at);
    body.steps.insert(place, std::move(step));
}

void addOwnSteps(const Tick& tick, Body& body, const StepOptions& options) {
    const std::vector<ScriptStep>& script = body.actor().script;
    const double since = std::max(tick.from, body.appearedAt);
    auto next = since > 0 ? std::ranges::lower_bound(script, since - timeSlack, {}, &ScriptStep::at) : script.begin();
    for (; next != script.end() && tick.holds(next->at); ++next) {
        addStep(tick, body, *next);
    }
    if (body.kind == ActorKind::Fighter && body.actor().behaviour != Behaviour::Script && body.alive()) {
        for (const ScriptStep& step : behave(tick, body)) {
            addStep(tick, body, step);
            if (options.botSteps) {
                options.botSteps->push_back({body.name, step});
            }
        }
    }
}

/// Of one instant, a script's steps come first, then a bot's, then a player's.
void gatherSteps(const Tick& tick, std::span<const LiveInput> live, const StepOptions& options) {
    for (const LiveInput& input : live) {
        if (Body* body = tick.world.find(input.actor)) {
            body->driven = body->driven || input.takesOver;
        }
    }
    for (Body& body : tick.world.bodies) {
        if (body.present() && !body.driven) {
            addOwnSteps(tick, body, options);
        }
    }
    for (const LiveInput& input : live) {
        if (Body* body = tick.world.find(input.actor); body && body->presentAt(tick.from)) {
            ScriptStep step = rounded(input.step);
            step.at = tick.from;
            addStep(tick, *body, std::move(step));
        }
    }
}

void logStates(const Tick& tick) {
    for (const Body& body : tick.world.bodies) {
        if (body.present()) {
            tick.log(
                tick.to, body,
                StateEvent{body.position, body.velocity, body.health, postureOf(tick.stage, body, tick.to).bones()});
        }
    }
}

} // namespace

World startWorld(const Stage& stage) {
    World world;
    followEdits(stage, world);
    return world;
}

std::vector<Event> step(const Stage& stage, World& world, std::span<const LiveInput> live, StepOptions options) {
    followEdits(stage, world);
    std::vector<Event> events;
    const Tick tick{stage, world, world.time, world.clock.timeOf(world.tick + 1), options.reasons, events};
    openTick(tick);
    gatherSteps(tick, live, options);
    setOffScenarioBlasts(tick);
    moveBodies(tick);
    flyAll(tick);
    const std::vector<PainPulse> pulses = feelVolumes(tick);
    fight(tick);
    endFlights(tick);
    sufferVolumes(tick, pulses);
    if (options.states) {
        logStates(tick);
    }
    ++world.tick;
    world.time = tick.to;
    sortEvents(events);
    return events;
}

bool finished(const Stage& stage, const World& world) {
    return !(world.time < stage.scenario().duration - timeSlack);
}

World run(const Stage& stage, const TickWatcher& watch, StepOptions options) {
    World world = startWorld(stage);
    const double end = stage.scenario().duration;
    while (!finished(stage, world)) {
        std::vector<Event> events = step(stage, world, {}, options);
        if (world.time > end + timeSlack) {
            // The last tick runs past the end, which must not log more at one tick rate than at another.
            std::erase_if(events, [&](const Event& event) {
                return event.t >= end - timeSlack && event.kind() != EventKind::State;
            });
        }
        if (watch && !watch(world, events)) {
            break;
        }
    }
    return world;
}

std::vector<Event> simulate(const Stage& stage, StepOptions options) {
    std::vector<Event> log;
    run(
        stage,
        [&](const World&, std::span<const Event> events) {
            log.insert(log.end(), events.begin(), events.end());
            return true;
        },
        options);
    sortEvents(log);
    return log;
}

} // namespace tiltyard
