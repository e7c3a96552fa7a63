// The JSON that a game passes: an input's first line spawns an actor, and each further one is an order to it.
#include "tests/fuzz/harness/Fuzzing.h"
#include "tests/fuzz/harness/Game.h"

#include <sstream>

std::vector<std::string> tiltyard::test::makeSeeds() {
    return {R"({"name": "guest", "kind": "fighter", "weapon": "sword", "position": [1, 0, 1], "radius": 0.3, "yaw": 9}
               {"move": [0.5, 1], "attack": true, "lockOn": "red", "stance": "light", "impulse": [1, 2, 3]}
               {"goal": [2, 0, 9], "hold": "heavy", "jump": true, "dodge": "left", "yaw": 40})",
            R"({"name": "guest", "kind": "flyer", "flyer": "crow", "position": [0, 2, 0], "velocity": [1, 0, 0]}
               {"patrol": [[0, 3, 9], [1, 2, 0]]}
               {"flee": "red", "teleport": [3, 3, 3]})",
            R"({"name": "guest", "kind": "fighter", "behaviour": "bot", "character": "giant", "sightRange": 9})",
            R"({"name": "guest", "kind": "projectile", "velocity": [0, -9, 9], "blastRadius": 2, "mass": 1})"};
}

void tiltyard::test::fuzzOne(std::string_view input) {
    static TiltyardWorld* const world = newWorldOfEverything();
    static const std::string start = snapshotOf(world);
    std::istringstream lines{std::string(input)};
    std::string line;
    if (!std::getline(lines, line) || tiltyard_world_spawn(world, line.c_str(), nullptr) != TILTYARD_OK) {
        return;
    }
    for (int order = 0; order < 3; ++order) {
        std::getline(lines, line);
        tiltyard_world_order(world, "guest", line.c_str(), nullptr);
        playAsAGameDoes(world, 1);
    }
    // What a game can bring about, it must be able to save and restore.
    const std::string end = snapshotOf(world);
    require(tiltyard_world_restore(world, end.data(), end.size(), nullptr) == TILTYARD_OK);
    require(tiltyard_world_restore(world, start.data(), start.size(), nullptr) == TILTYARD_OK);
}
