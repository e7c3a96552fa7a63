#include "core/runtime/WorldHandle.h"

using namespace tiltyard;
using namespace tiltyard::runtime;

namespace {

TiltyardStatus failSnapshot(TiltyardError* error, const SnapshotFault& fault) {
    return failWith(error, fault.status, fault.message);
}

/// Reads the state into a world that is new or of the same bundle, and gives it its setup. A failure changes nothing.
TiltyardStatus loadSnapshot(std::string_view bytes, const sim::WorldDef& source,
                            const std::shared_ptr<const Catalogue>& catalogue, TiltyardWorld& into,
                            TiltyardError* error) {
    ScenarioChoice scenario;
    if (const auto fault = readSnapshotScenario(bytes, catalogue->bundleId(), scenario)) {
        return failSnapshot(error, *fault);
    }
    std::optional<WorldSetup> setup = into.def && into.scenario == scenario
                                          ? static_cast<const WorldSetup&>(into)
                                          : setUpWorld(source, catalogue, scenario, into.level);
    if (!setup) {
        return failSnapshot(error, impossibleSnapshot("scenario"));
    }
    RunningState state;
    if (const auto fault = readSnapshotState(bytes, *setup->def, into.world, state)) {
        return failSnapshot(error, *fault);
    }
    static_cast<WorldSetup&>(into) = std::move(*setup);
    static_cast<RunningState&>(into) = std::move(state);
    into.events.clear();
    into.lines.clear();
    return TILTYARD_OK;
}

} // namespace

TiltyardStatus tiltyard_world_save(const TiltyardWorld* world, void* bytes, size_t capacity, size_t* size,
                                   TiltyardError* error) {
    *size = 0;
    return inWorld(*world, error, [&] {
        writeSnapshot(*world, world->catalogue->bundleId(), world->snapshot);
        *size = world->snapshot.size();
        if (*size <= capacity) {
            world->snapshot.copy(static_cast<char*>(bytes), *size);
        }
        return TILTYARD_OK;
    });
}

TiltyardStatus tiltyard_world_load(const TiltyardBundle* bundle, const void* bytes, size_t size, TiltyardWorld** world,
                                   TiltyardError* error) {
    *world = nullptr;
    return catchExceptions(error, [&] {
        auto loaded = std::make_unique<TiltyardWorld>();
        const TiltyardStatus status =
            loadSnapshot({static_cast<const char*>(bytes), size}, bundle->level, bundle->catalogue, *loaded, error);
        *world = status == TILTYARD_OK ? loaded.release() : nullptr;
        return status;
    });
}

TiltyardStatus tiltyard_world_restore(TiltyardWorld* world, const void* bytes, size_t size, TiltyardError* error) {
    return inWorld(*world, error, [&] {
        return loadSnapshot({static_cast<const char*>(bytes), size}, *world->bundled, world->catalogue, *world, error);
    });
}

uint64_t tiltyard_world_checksum(const TiltyardWorld* world) {
    std::uint64_t checksum = 0;
    inWorld(*world, nullptr, [&] {
        checksum = writeSnapshot(*world, world->catalogue->bundleId(), world->snapshot);
        return TILTYARD_OK;
    });
    return checksum;
}
