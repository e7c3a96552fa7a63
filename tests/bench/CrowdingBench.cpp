#include "core/checks/CheckProject.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/bench/Bench.h"
#include "tests/support/CostlyProjects.h"

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::bench;

TILTYARD_BENCH(overlaps) {
    const auto secondsToCheck = [](int count) {
        const Project project = test::overlappingVolumes(count);
        const ModelSet models = io::loadModels(project, {});
        std::vector<Problem> problems;
        const double seconds = cpuSeconds([&] { problems = checks::checkProject(project, models); }, 2);
        require(std::ranges::any_of(problems, [](const Problem& it) { return it.check == "volume-never-wins"; }),
                "buried volumes are found");
        return seconds;
    };
    const double few = secondsToCheck(50);
    const double many = secondsToCheck(200);
    reportAtMost("Checking 200 volumes that all overlap", many, "s", 1);
    reportAtMost("Against 50, which make a 16th of the pairs", many / few, "x", 16);
}

TILTYARD_BENCH(brawl) {
    const auto secondsToRun = [](int count) {
        const Project project = test::brawlOf(count, 5);
        const sim::WorldDef def(project, io::loadModels(project, {}), project.scenarios[0]);
        std::vector<Event> log;
        const double seconds = cpuSeconds([&] { log = sim::simulate(def, {.reasons = false}); }, 2);
        require(std::ranges::count(log, EventKind::Hit, &Event::kind) >= count / 2, "the bots are in combat");
        report("A tick of " + std::to_string(count) + " bots in one brawl", seconds / 300 * 1e3, "ms");
        return seconds;
    };
    const double few = secondsToRun(40);
    reportAtMost("10x the bots: time to run", secondsToRun(400) / few, "x", 12);
}
