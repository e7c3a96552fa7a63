#include "core/runtime/snapshot/Snapshot.h"
#include "core/runtime/tiltyard.h"
#include "tests/fuzz/Fuzzing.h"

#include <array>
#include <fstream>

// TILTYARD_FUZZ_BUNDLE names the bundle of `snapshot.tiltyard`. With TILTYARD_FUZZ_SEEDS, it first writes snapshots of
// that world to the folder.
namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

std::string snapshotOf(const TiltyardWorld* world) {
    std::size_t size = 0;
    tiltyard_world_save(world, nullptr, 0, &size, nullptr);
    std::string bytes(size, '\0');
    tiltyard_world_save(world, bytes.data(), size, &size, nullptr);
    return bytes;
}

void writeSeeds(TiltyardWorld* world, const std::string& folder) {
    const TiltyardActorId red = tiltyard_world_find(world, "red");
    const TiltyardDamage damage{sizeof damage, 1, {0, 1, 0}, 0.1, 0.05};
    const TiltyardJointPose pose{sizeof pose, 3, {{0, 1, 0}}};
    for (int seed = 0; seed < 16; ++seed) {
        for (int tick = 0; tick < 17; ++tick) {
            tiltyard_world_step(world, nullptr);
        }
        if (seed % 4 == 3) {
            tiltyard_world_despawn(world, "guest", nullptr);
            tiltyard_world_spawn(world, R"({"name": "guest", "kind": "fighter", "weapon": "sword"})", nullptr);
            tiltyard_world_place(world, "guest", {1, 0, 1}, 90, nullptr);
            tiltyard_world_button(world, "guest", "attack", true, nullptr);
            tiltyard_actor_set_pose(world, tiltyard_world_find(world, "guest"), &pose, 1, nullptr);
            tiltyard_actor_damage(world, red, &damage, nullptr);
        }
        std::ofstream(folder + "/seed" + std::to_string(seed), std::ios::binary) << snapshotOf(world);
    }
}

TiltyardWorld* fuzzedWorld() {
    TiltyardBundle* bundle = nullptr;
    TiltyardWorld* world = nullptr;
    require(tiltyard_bundle_open(std::getenv("TILTYARD_FUZZ_BUNDLE"), &bundle, nullptr) == TILTYARD_OK &&
            tiltyard_world_create(bundle, nullptr, &world, nullptr) == TILTYARD_OK);
    tiltyard_bundle_free(bundle);
    if (const char* folder = std::getenv("TILTYARD_FUZZ_SEEDS")) {
        writeSeeds(world, folder);
    }
    return world;
}

void readAsAGameDoes(const TiltyardWorld* world) {
    std::array<TiltyardActorState, 32> actors{{{sizeof(TiltyardActorState)}}};
    std::size_t count = 0;
    tiltyard_world_actors(world, actors.data(), actors.size(), &count, nullptr);
    for (const TiltyardActorState& actor : actors) {
        tiltyard_actor_layers(world, actor.id, 0.5, nullptr, 0, &count, nullptr);
        tiltyard_actor_windows(world, actor.id, nullptr, 0, &count, nullptr);
        tiltyard_actor_weapons(world, actor.id, 1, nullptr, 0, &count, nullptr);
    }
    TiltyardEvent event;
    for (std::size_t i = 0; tiltyard_world_event(world, i, &event); ++i) {
        require(event.json[0] == '{');
    }
}

} // namespace

void tiltyard::test::fuzzOne(std::string_view input) {
    static TiltyardWorld* const world = fuzzedWorld();
    static const std::string header = snapshotOf(world).substr(0, runtime::snapshotHeaderSize);
    tiltyard_world_restore(world, input.data(), input.size(), nullptr);
    if (input.size() < header.size()) {
        return;
    }
    // The header is put right, or it would reject every mutation.
    std::string bytes = header + std::string(input.substr(header.size()));
    runtime::sealSnapshot(bytes);
    if (tiltyard_world_restore(world, bytes.data(), bytes.size(), nullptr) == TILTYARD_OK) {
        require(snapshotOf(world) == bytes);
        readAsAGameDoes(world);
        for (int tick = 0; tick < 6; ++tick) {
            tiltyard_world_step(world, nullptr);
        }
        readAsAGameDoes(world);
    }
}
