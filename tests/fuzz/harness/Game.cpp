#include "tests/fuzz/harness/Game.h"

#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"

#include <array>

namespace tiltyard::test {
namespace {

void readAsAGameDoes(const TiltyardWorld* world) {
    std::array<TiltyardActorState, 32> actors{{{sizeof(TiltyardActorState)}}};
    std::size_t count = 0;
    tiltyard_world_actors(world, actors.data(), actors.size(), &count, nullptr);
    for (const TiltyardActorState& actor : actors) {
        tiltyard_actor_layers(world, actor.id, 0.5, nullptr, 0, &count, nullptr);
        tiltyard_actor_windows(world, actor.id, nullptr, 0, &count, nullptr);
        tiltyard_actor_weapons(world, actor.id, 1, nullptr, 0, &count, nullptr);
        tiltyard_actor_route_points(world, actor.id, nullptr, 0, &count, nullptr);
    }
    TiltyardEvent event;
    for (std::size_t i = 0; tiltyard_world_event(world, i, &event); ++i) {
        require(event.json[0] == '{');
    }
}

} // namespace

TiltyardWorld* newWorldOfEverything() {
    const std::string bytes = exportedFiles(ExportFormat::Bundle, everything()).front();
    TiltyardBundle* bundle = nullptr;
    TiltyardWorld* world = nullptr;
    require(tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, nullptr) == TILTYARD_OK &&
            tiltyard_world_create(bundle, nullptr, &world, nullptr) == TILTYARD_OK);
    tiltyard_bundle_free(bundle);
    return world;
}

std::string snapshotOf(const TiltyardWorld* world) {
    std::size_t size = 0;
    tiltyard_world_save(world, nullptr, 0, &size, nullptr);
    std::string bytes(size, '\0');
    tiltyard_world_save(world, bytes.data(), size, &size, nullptr);
    return bytes;
}

void playAsAGameDoes(TiltyardWorld* world, int ticks) {
    readAsAGameDoes(world);
    for (int tick = 0; tick < ticks; ++tick) {
        tiltyard_world_step(world, nullptr);
    }
    readAsAGameDoes(world);
}

} // namespace tiltyard::test
