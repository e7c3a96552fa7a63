#pragma once

#include "core/runtime/BlockCache.h"
#include "core/runtime/Boundary.h"
#include "core/runtime/snapshot/Snapshot.h"
#include "core/sim/Simulate.h"

namespace tiltyard::runtime {

class LevelCallbacks;

/// What a world runs on, and does not change as it runs.
struct WorldSetup {
    std::shared_ptr<const Catalogue> catalogue;
    std::shared_ptr<const sim::WorldDef> bundled; ///< With the bundle's own solids.
    std::shared_ptr<const LevelCallbacks> level;  ///< May be null.
    std::shared_ptr<const sim::WorldDef> def;     ///< With the game's level, if it has one.
};

/// `source` is any `WorldDef` of the catalogue's bundle with that bundle's own solids. Empty if it lacks the scenario.
std::optional<WorldSetup> setUpWorld(const sim::WorldDef& source, const std::shared_ptr<const Catalogue>& catalogue,
                                     const ScenarioChoice& choice, const std::shared_ptr<const LevelCallbacks>& level);

} // namespace tiltyard::runtime

struct TiltyardWorld : tiltyard::runtime::WorldSetup, tiltyard::runtime::RunningState {
    // Of the last step.
    std::vector<tiltyard::Event> events;
    mutable std::vector<std::string> lines; ///< One for each event, empty until it is asked for.

    mutable std::string snapshot; ///< The buffer of the last save or checksum.
    mutable tiltyard::runtime::BlockCache memory;
};

namespace tiltyard::runtime {

inline TiltyardActorId toC(ActorId id) {
    return TiltyardActorId{id.generation} << 32U | id.slot;
}

/// An actor as a call names it.
using ActorKey = std::variant<const char*, TiltyardActorId>;

/// It may be one that is still to arrive. By name, it is not one that is about to depart. Null if there is none.
const sim::Body* findActor(const TiltyardWorld& world, const ActorKey& key);
sim::Body* findActor(TiltyardWorld& world, const ActorKey& key);

TiltyardStatus failUnknownActor(TiltyardError* error, const ActorKey& key);

/// Fails if the actor names something that the project lacks.
TiltyardStatus checkNamesOf(const Project& project, const Actor& actor, TiltyardError* error);

/// Fails if the step has an unknown key or a number out of range, or names something that the project lacks.
TiltyardStatus checkStep(const Project& project, const ScriptStep& step, TiltyardError* error);

/// Does a call's work with the world's own memory.
template <class Work>
TiltyardStatus inWorld(const TiltyardWorld& world, TiltyardError* error, const Work& work) {
    const BlockCache::Scope scope(world.memory);
    return catchExceptions(error, work);
}

/// The same with `work(body)`, which is const if the world is.
template <class World, class Work>
TiltyardStatus withActor(World& world, const ActorKey& key, TiltyardError* error, const Work& work) {
    return inWorld(world, error, [&] {
        auto* body = findActor(world, key);
        return body ? work(*body) : failUnknownActor(error, key);
    });
}

} // namespace tiltyard::runtime
