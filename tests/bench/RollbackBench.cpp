#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/runtime/Bundle.h"
#include "core/runtime/tiltyard.h"
#include "tests/bench/Bench.h"

#include <algorithm>
#include <numeric>
#include <vector>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

/// Eight bots in two rows, who fight and do not die.
std::string bundleOfEightBots() {
    Project project{.solids = {{.name = "floor", .shape = BoxShape{{60, 1, 60}}, .position = {0, -0.5, 0}}}};
    const std::string sword = io::addArmouryWeapon(project, "sword");
    Scenario& scenario = project.scenarios.add({.name = "brawl", .duration = 60});
    for (int i = 0; i < 8; ++i) {
        scenario.actors.add({.name = "fighter" + std::to_string(i),
                             .weapon = sword,
                             .team = i < 4 ? "red" : "blue",
                             .position = {i % 4 * 1.5, 0, i < 4 ? 0 : 2},
                             .health = 1e5,
                             .behaviour = Behaviour::Bot,
                             .aggression = 0.9});
    }
    return runtime::writeBundle(project, io::loadModels(project, {}));
}

void stepTimes(TiltyardWorld* world, int ticks) {
    for (; ticks > 0; --ticks) {
        tiltyard_world_step(world, nullptr);
    }
}

} // namespace

TILTYARD_BENCH(rollback) {
    const std::string bytes = bundleOfEightBots();
    TiltyardBundle* bundle = nullptr;
    TiltyardWorld* world = nullptr;
    tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, nullptr);
    require(bundle && tiltyard_world_create(bundle, nullptr, &world, nullptr) == TILTYARD_OK, "the world starts");
    std::vector<char> snapshot(1 << 16);
    std::size_t size = 0;
    std::vector<double> loading;
    std::vector<double> restoring;
    for (int round = 0; round < 150; ++round) {
        tiltyard_world_save(world, snapshot.data(), snapshot.size(), &size, nullptr);
        stepTimes(world, 8);
        const std::uint64_t expected = tiltyard_world_checksum(world);
        loading.push_back(cpuSeconds([&] {
            TiltyardWorld* loaded = nullptr;
            require(tiltyard_world_load(bundle, snapshot.data(), size, &loaded, nullptr) == TILTYARD_OK, "it loads");
            stepTimes(loaded, 8);
            tiltyard_world_free(loaded);
        }));
        restoring.push_back(cpuSeconds([&] {
            tiltyard_world_restore(world, snapshot.data(), size, nullptr);
            stepTimes(world, 8);
        }));
        require(tiltyard_world_checksum(world) == expected, "a replay ends where the first run did");
    }
    double health = 0;
    TiltyardBody body;
    for (std::size_t i = 0; tiltyard_world_body(world, i, &body); ++i) {
        health += body.health;
    }
    require(health < 8e5 - 200, "the fighters are in combat");

    printNote("8 bots in combat, rolled back 8 ticks at 150 moments of 20 s");
    report("A snapshot", static_cast<double>(size) / 1e3, "kB");
    report("A checksum or a save", cpuSeconds([&] { tiltyard_world_checksum(world); }) * 1e3, "ms");
    for (const auto& [what, times] : {std::pair("Load", loading), {"Restore", restoring}}) {
        const std::string name = std::string(what) + " and replay";
        reportAtMost(name + ", on average", std::accumulate(times.begin(), times.end(), 0.0) / 150 * 1e3, "ms", 1);
        reportAtMost(name + ", at worst", std::ranges::max(times) * 1e3, "ms", 1);
    }
    const auto takeNewBundle = [&] {
        TiltyardBundle* newer = nullptr;
        tiltyard_bundle_load(bytes.data(), bytes.size(), &newer, nullptr);
        require(tiltyard_world_reload(world, newer, nullptr) == TILTYARD_OK, "it takes the new bundle");
        tiltyard_bundle_free(newer);
    };
    report("Loading a bundle into the running world", cpuSeconds(takeNewBundle) * 1e3, "ms");
    tiltyard_world_free(world);
    tiltyard_bundle_free(bundle);
}
