#include "core/runtime/LevelCallbacks.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"
#include "core/sim/ActorLifecycle.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

TiltyardStatus createWorld(const TiltyardBundle& bundle, const ScenarioChoice& choice, TiltyardWorld** world,
                           TiltyardError* error) {
    const auto setup = setUpWorld(bundle.level, bundle.catalogue, choice, nullptr);
    if (!setup) {
        return failUnknownName(error, "scenario", choice.name.c_str());
    }
    *world = new TiltyardWorld{*setup, {choice, sim::startWorld(*setup->def)}};
    return TILTYARD_OK;
}

} // namespace

TiltyardStatus tiltyard_world_create(const TiltyardBundle* bundle, const char* scenario, TiltyardWorld** world,
                                     TiltyardError* error) {
    *world = nullptr;
    return catchExceptions(error, [&] {
        if (scenario && *scenario == '\0') {
            return failUnknownName(error, "scenario", scenario);
        }
        const char* name = scenario ? scenario : tiltyard_scenario_name(bundle, 0);
        return createWorld(*bundle, {std::string(fromC(name))}, world, error);
    });
}

TiltyardStatus tiltyard_world_create_empty(const TiltyardBundle* bundle, int32_t seed, TiltyardWorld** world,
                                           TiltyardError* error) {
    *world = nullptr;
    return catchExceptions(error, [&] { return createWorld(*bundle, {.seed = seed, .endless = true}, world, error); });
}

TiltyardStatus tiltyard_world_copy(const TiltyardWorld* original, TiltyardWorld** world, TiltyardError* error) {
    *world = nullptr;
    return catchExceptions(error, [&] {
        const WorldSetup& setup = *original;
        const RunningState& state = *original;
        *world = new TiltyardWorld{setup, state, original->events, original->lines};
        return TILTYARD_OK;
    });
}

void tiltyard_world_free(TiltyardWorld* world) {
    delete world;
}

TiltyardStatus tiltyard_world_reload(TiltyardWorld* world, const TiltyardBundle* bundle, TiltyardError* error) {
    return inWorld(*world, error, [&] {
        const auto setup = setUpWorld(bundle->level, bundle->catalogue, world->scenario, world->level);
        if (!setup) {
            return failUnknownName(error, "scenario", world->scenario.name.c_str());
        }
        sim::World carried = world->world;
        for (const std::vector<sim::Body>* bodies : {&carried.bodies, &carried.arrivals}) {
            for (const sim::Body& body : *bodies) {
                if (body.spawned && checkNamesOf(setup->def->project(), body.actor(), error) != TILTYARD_OK) {
                    return TILTYARD_UNKNOWN_NAME;
                }
            }
        }
        sim::refreshSpawned(*setup->def, carried);
        sim::applyEdits(*setup->def, carried);
        world->world = std::move(carried);
        static_cast<WorldSetup&>(*world) = *setup;
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_world_set_level(TiltyardWorld* world, const TiltyardLevel* level, TiltyardError* error) {
    return inWorld(*world, error, [&] {
        TiltyardLevel given{};
        if (level && !readSized(level, given)) {
            return failStructSize(error);
        }
        const auto callbacks = level ? std::make_shared<const LevelCallbacks>(given) : nullptr;
        world->def = withGameLevel(world->bundled, callbacks);
        world->level = callbacks;
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_world_step(TiltyardWorld* world, TiltyardError* error) {
    return inWorld(*world, error, [&] {
        LevelCallbacks::takeBadAnswer();
        const std::vector<Event> events = sim::step(*world->def, world->world, world->inputs, {.reasons = false});
        world->inputs.clear();
        world->lines.clear();
        world->events = world->sorter.addTick(events, world->world.time, tiltyard_world_finished(world));
        world->lines.resize(world->events.size());
        if (LevelCallbacks::takeBadAnswer()) {
            return failWith(error, TILTYARD_BAD_ARGUMENT,
                            "A level callback gave a hit with no normal, an unknown surface or a number out of "
                            "range. The step took it for a miss.");
        }
        return TILTYARD_OK;
    });
}

double tiltyard_world_time(const TiltyardWorld* world) {
    return world->world.time;
}

int64_t tiltyard_world_tick(const TiltyardWorld* world) {
    return world->world.tick;
}

double tiltyard_world_tick_rate(const TiltyardWorld* world) {
    return world->def->settings().tickRate;
}

bool tiltyard_world_finished(const TiltyardWorld* world) {
    return sim::finished(*world->def, world->world);
}
