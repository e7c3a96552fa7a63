#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Recording.h"
#include "tests/bench/Bench.h"

#include <algorithm>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace tiltyard;

namespace {

/// Sixteen bots that cannot die, fighting in pairs, half of them in water.
Project longMelee() {
    Project project;
    project.solids.add({.name = "floor", .shape = BoxShape{{2000, 1, 2000}}, .position = {0, -0.5, 0}});
    project.volumes.add({.name = "ford", .shape = BoxShape{{40, 0.4, 80}}, .position = {20, 0, 0}, .water = true});
    const std::string sword = io::addArmouryWeapon(project, "sword");
    Scenario& scenario = project.scenarios.add({.name = "melee", .duration = 600});
    for (int pair = 0; pair < 8; ++pair) {
        for (const double side : {-1.0, 1.0}) {
            scenario.actors.add({.name = std::to_string(scenario.actors.size()),
                                 .weapon = sword,
                                 .position = {5.0 * pair - 17.5, 0, 1.5 * side},
                                 .yaw = 90 + 90 * side,
                                 .health = 1e6,
                                 .behaviour = Behaviour::Bot});
        }
    }
    return project;
}

/// In megabytes, where the C library can tell.
std::optional<double> heapInUse() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#else
    return std::nullopt;
#endif
}

} // namespace

TILTYARD_BENCH(recording) {
    const Project project = longMelee();
    const auto worldDef = std::make_shared<const sim::WorldDef>(project, io::loadModels(project), project.scenarios[0]);
    const std::optional<double> heapBefore = heapInUse();
    sim::Recording recording(worldDef);
    while (!sim::finished(*worldDef, recording.world())) {
        recording.advance();
    }
    bench::report("Events in 10 minutes of 16 fighters", static_cast<double>(recording.events().size()), "events");
    if (heapBefore) {
        bench::reportAtMost("Its history", *heapInUse() - *heapBefore, "MB", 200);
    }

    const Vec3 end = recording.world().bodies[0].position;
    Random random(1);
    double slowest = 0;
    for (int i = 0; i < 200; ++i) {
        const auto tick = static_cast<std::int64_t>(random.below(static_cast<std::size_t>(recording.lastTick())));
        slowest = std::max(slowest, bench::cpuSeconds([&] { recording.seek(tick); }, 1));
    }
    bench::reportAtMost("The slowest of 200 seeks in it", slowest * 1000, "ms", 50);
    recording.seek(recording.lastTick());
    bench::require(recording.world().bodies[0].position == end, "Seeking to the end gives the world that was played");
}
