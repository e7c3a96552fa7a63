#include "core/codec/Json.h"
#include "core/codec/ProjectJson.h"
#include "core/model/invariants/Invariants.h"
#include "core/runtime/SizedStructs.h"
#include "core/runtime/WorldHandle.h"
#include "core/sim/ActorLifecycle.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

std::string nextActorName(TiltyardWorld& world) {
    std::string name;
    do {
        name = "actor " + std::to_string(++world.unnamedSpawns);
    } while (findActor(world, name.c_str()));
    return name;
}

/// An actor's name is required, so one that has none is read with a stand-in and left without.
Status readActor(std::string_view text, Actor& actor, bool mayLackName) {
    auto parsed = codec::parseJson(text);
    if (!parsed) {
        return parsed.error();
    }
    const bool unnamed = mayLackName && parsed->root.object() && !parsed->root.find("name");
    if (unnamed) {
        parsed->root.add("name", "unnamed");
    }
    if (Status read = codec::readValue(parsed->root, text, ValueRef(actor)); !read) {
        return read;
    }
    if (unnamed) {
        actor.name.clear();
    } else if (actor.name.empty()) {
        return Error{{}, {}, say(Text{"", "The name is empty."})};
    }
    return {};
}

TiltyardStatus checkSpawn(const TiltyardWorld& world, const Actor& actor, TiltyardError* error) {
    const Project& project = world.def->project();
    if (!actor.unknown.empty()) {
        return failUnknownName(error, "key of an actor", actor.unknown[0].key.c_str());
    }
    if (findActor(world, actor.name.c_str())) {
        return failWith(error, TILTYARD_BAD_ARGUMENT,
                        toString(say(Text{"", "There is already an actor named \"%1\"."}, actor.name)));
    }
    if (const auto problems = valuesOutOfRange(ConstValueRef(actor)); !problems.empty()) {
        return failWith(error, TILTYARD_BAD_ARGUMENT, problems[0].path.text() + ": " + toString(problems[0].message));
    }
    for (const ScriptStep& step : actor.script) {
        if (const TiltyardStatus status = checkStep(project, step, error); status != TILTYARD_OK) {
            return status;
        }
    }
    return checkNamesOf(project, actor, error);
}

/// With no `id` to tell the caller which actor it is, the JSON must name it.
TiltyardStatus spawnActor(TiltyardWorld& world, const TiltyardSpawn& spawn, TiltyardActorId* id, TiltyardError* error) {
    Actor actor;
    if (const Status read = readActor(fromC(spawn.json), actor, id != nullptr); !read) {
        return failWith(error, TILTYARD_BAD_ARGUMENT, toString(read.error().message()));
    }
    if (spawn.hasPosition) {
        actor.position = fromC(spawn.position);
        actor.yaw = wrapDegrees(spawn.yaw);
    }
    if (const TiltyardStatus status = checkSpawn(world, actor, error); status != TILTYARD_OK) {
        return status;
    }
    if (actor.name.empty()) {
        actor.name = nextActorName(world);
    }
    const ActorId added = sim::addArrival(*world.def, world.world, std::move(actor)).id;
    if (id) {
        *id = toC(added);
    }
    return TILTYARD_OK;
}

TiltyardStatus despawnActor(TiltyardWorld& world, const ActorKey& actor, TiltyardError* error) {
    return withActor(world, actor, error, [&](const sim::Body& body) {
        if (findActor(world, body.name.c_str()) == &body) {
            std::erase_if(world.inputs, [&](const sim::LiveInput& input) { return input.actor == body.name; });
        }
        sim::addDeparture(world.world, body.id);
        return TILTYARD_OK;
    });
}

} // namespace

TiltyardStatus tiltyard_world_spawn(TiltyardWorld* world, const char* json, TiltyardError* error) {
    return inWorld(*world, error, [&] { return spawnActor(*world, {.json = json}, nullptr, error); });
}

TiltyardStatus tiltyard_actor_spawn(TiltyardWorld* world, const TiltyardSpawn* spawn, TiltyardActorId* actor,
                                    TiltyardError* error) {
    *actor = 0;
    return inWorld(*world, error, [&] {
        TiltyardSpawn given;
        return readSized(spawn, given) ? spawnActor(*world, given, actor, error) : failStructSize(error);
    });
}

TiltyardStatus tiltyard_world_despawn(TiltyardWorld* world, const char* actor, TiltyardError* error) {
    return despawnActor(*world, actor, error);
}

TiltyardStatus tiltyard_actor_despawn(TiltyardWorld* world, TiltyardActorId actor, TiltyardError* error) {
    return despawnActor(*world, actor, error);
}

TiltyardActorId tiltyard_world_find(const TiltyardWorld* world, const char* actor) {
    const sim::Body* body = findActor(*world, actor);
    return body ? toC(body->id) : 0;
}
