#include "core/baking/NavMeshBaker.h"
#include "core/io/ModelLibrary.h"
#include "core/navigation/RoutePlanner.h"
#include "core/navigation/StoredNavMeshes.h"
#include "core/sim/Simulate.h"
#include "tests/bench/Bench.h"
#include "tests/detour/DetourPeer.h"
#include "tests/detour/WalkTrials.h"

#include <QFileInfo>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

void measureBakes(const Project& project, const ModelSet& models, const Vec3& place) {
    const navigation::NavAgent agent = navigation::navAgentOf(project, Actor{});
    const navigation::NavMeshSet level(project, models);
    reportAtMost("Baking it", cpuSeconds([&] { baking::NavMeshBaker().meshFor(level, agent); }, 3), "s", 2);
    const baking::NavMeshBaker baker;
    report("Polygons", static_cast<double>(baker.meshFor(level, agent)->polygons().size()), "");
    report("In a bundle", static_cast<double>(navigation::encodeNavMeshes(project, models).size()) / 1e6, "MB");
    Project edited = project;
    edited.solids.add({.name = "crate", .shape = BoxShape{}, .position = place + worldUp * 0.5});
    const navigation::NavMeshSet editedLevel(edited, models);
    report("Baking again after a crate is added", cpuSeconds([&] { baker.meshFor(editedLevel, agent); }, 1) * 1e3,
           "ms");
}

void measureSearches(const Project& project, const ModelSet& models, const std::vector<Segment>& pairs) {
    const navigation::NavMeshSet level(project, models);
    navigation::RouteRequest request{.agent = navigation::navAgentOf(project, Actor{})};
    const test::DetourPeer peer(level.solids(), request.agent);
    const auto microsecondsEach = [&](const std::function<double(const Segment&)>& search) {
        const auto searchAll = [&] {
            for (const Segment& pair : pairs) {
                doNotOptimise(search(pair));
            }
        };
        return cpuSeconds(searchAll, 3) / static_cast<double>(pairs.size()) * 1e6;
    };
    const auto ours = [&](const Segment& pair) {
        request.from = pair.from;
        request.to = pair.to;
        return navigation::findRoute(level, request).length();
    };
    const auto detours = [&](const Segment& pair) { return peer.routeLength(pair.from, pair.to).value_or(0); };
    report("A search", microsecondsEach(ours), "us");
    report("Detour's, on its own coarser mesh", microsecondsEach(detours), "us");
}

void measurePatrols(const Project& project, const ModelSet& models, const std::vector<Segment>& pairs) {
    Scenario scenario{.duration = 20};
    for (std::size_t i = 0; i < 100; ++i) {
        scenario.actors.add({.name = "guard" + std::to_string(i),
                             .position = pairs[i].from,
                             .script = {{.patrol = {pairs[i].to, pairs[i].from}}}});
    }
    const sim::WorldDef def(project, models, scenario);
    std::vector<Event> log;
    const double seconds = cpuSeconds([&] { log = sim::simulate(def); }, 1);
    report("Arrivals of 100 on patrol in 20 s",
           static_cast<double>(std::ranges::count(log, EventKind::Arrive, &Event::kind)), "");
    report("Stuck", static_cast<double>(std::ranges::count(log, EventKind::Stuck, &Event::kind)), "");
    reportAtLeast("Against real time", scenario.duration / seconds, "x", 4);
}

} // namespace

TILTYARD_BENCH(walkers) {
    constexpr int pairCount = 1000;
    const QFileInfo file(qEnvironmentVariable("TILTYARD_TEST_ASSETS") + "/levels/recast/dungeon.obj");
    if (!file.exists()) {
        printNote("TILTYARD_TEST_ASSETS names no folder with Recast's dungeon.");
        return;
    }
    const Project project{.solids = {{.name = "dungeon", .shape = ModelShape{file.filePath().toStdString()}}}};
    const ModelSet models = io::loadModels(project);
    const test::WalkTrials trials = test::walkBetweenPairs(project, models, pairCount);
    printNote("The mannequin in Recast's dungeon, between 1,000 pairs of points that Detour says are connected");
    for (const std::string& failure : trials.failures) {
        printNote(failure);
    }
    reportAtLeast("Arrive", trials.arrived * 100.0 / pairCount, "%", 99);
    reportAtLeast("Routes within 5% of Detour's", trials.withinFivePercent * 100.0 / pairCount, "%", 99);
    reportAtMost("Planned length over Detour's", trials.plannedMetres / trials.detourMetres, "x", 1.05);
    reportAtMost("Walked length over Detour's", trials.walkedMetres / trials.detourMetres, "x", 1.05);
    report("The worst route over Detour's", trials.worstRatio, "x");
    measureBakes(project, models, trials.pairs[0].from);
    measureSearches(project, models, trials.pairs);
    measurePatrols(project, models, trials.pairs);
}
