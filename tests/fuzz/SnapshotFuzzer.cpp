#include "core/runtime/snapshot/Snapshot.h"
#include "tests/fuzz/harness/Fuzzing.h"
#include "tests/fuzz/harness/Game.h"

std::vector<std::string> tiltyard::test::makeSeeds() {
    TiltyardWorld* world = newWorldOfEverything();
    const TiltyardActorId red = tiltyard_world_find(world, "red");
    const TiltyardDamage damage{sizeof damage, 1, {0, 1, 0}, 0.1, 0.05};
    const TiltyardJointPose pose{sizeof pose, 3, {{0, 1, 0}}};
    std::vector<std::string> seeds;
    for (int seed = 0; seed < 16; ++seed) {
        playAsAGameDoes(world, 7);
        if (seed % 4 == 3) {
            tiltyard_world_despawn(world, "guest", nullptr);
            tiltyard_world_spawn(world, R"({"name": "guest", "kind": "fighter", "weapon": "sword"})", nullptr);
            tiltyard_world_place(world, "guest", {1, 0, 1}, 90, nullptr);
            tiltyard_world_button(world, "guest", "attack", true, nullptr);
            tiltyard_actor_set_pose(world, tiltyard_world_find(world, "guest"), &pose, 1, nullptr);
            tiltyard_actor_damage(world, red, &damage, nullptr);
        }
        seeds.push_back(snapshotOf(world));
    }
    return seeds;
}

void tiltyard::test::fuzzOne(std::string_view input) {
    static TiltyardWorld* const world = newWorldOfEverything();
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
        playAsAGameDoes(world, 3);
    }
}
