#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "core/solids/SolidSet.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Terrain.h"

#include <malloc.h>

#include <algorithm>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

struct Population {
    int flyers = 1000;
    int fighters = 100;
    int volumes = 1000;
    std::size_t triangles = 100'000;
};

/// Flyers that patrol, wander and chase over hills; pairs of bots that fight and do not die; pools and dry rooms.
Project crowdedWorld(const Population& count, double spreadOver = 100'000) {
    Terrain terrain(count.triangles);
    Project project{.solids = {terrain.solid()}};
    terrain.halfWidth = std::min(terrain.halfWidth, std::sqrt(spreadOver / 8));
    const std::string sword = io::addArmouryWeapon(project, "sword");
    Random random(5);
    for (int i = 0; i < count.volumes; ++i) {
        const Vec3 size{random.between(3, 10), random.between(2, 8), random.between(3, 10)};
        project.volumes.add({.name = "volume" + std::to_string(i),
                             .shape = i % 3 ? Shape(BoxShape{size}) : Shape(CylinderShape{size.x / 2, size.y}),
                             .position = terrain.anyPoint(random),
                             .rotation = {0, random.between(0, 90), 0},
                             .priority = i % 5,
                             .water = i % 2 == 0});
    }
    Scenario& scenario = project.scenarios.add({.name = "crowd", .duration = 5});
    const auto aloft = [&] { return terrain.anyPoint(random) + worldUp * random.between(1.5, 10); };
    for (int i = 0; i < count.flyers; ++i) {
        const ScriptStep order = i % 3 == 0   ? ScriptStep{.patrol = {aloft(), aloft()}}
                                 : i % 3 == 1 ? ScriptStep{.wander = true}
                                              : ScriptStep{.goal = "flyer" + std::to_string(i - 1)};
        scenario.actors.add(
            {.name = "flyer" + std::to_string(i), .kind = ActorKind::Flyer, .position = aloft(), .script = {order}});
    }
    Vec3 ground{0};
    for (int i = 0; i < count.fighters; ++i) {
        ground = i % 2 ? ground + Vec3(0, 0, 2) : terrain.anyPoint(random);
        scenario.actors.add({.name = "fighter" + std::to_string(i),
                             .weapon = sword,
                             .team = i % 2 ? "red" : "blue",
                             .position = {ground.x, Terrain::heightAt(ground.x, ground.z) + 0.2, ground.z},
                             .yaw = i % 2 * 180.0,
                             .health = 1e5,
                             .behaviour = Behaviour::Bot,
                             .aggression = 0.9});
    }
    return project;
}

double bytesInUse() {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

/// The allocator keeps small blocks that are freed and returns large ones, which would favour a small world's second
/// run.
void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

struct WorldCost {
    double setUpSeconds = std::numeric_limits<double>::infinity();
    double runSeconds = 0;
    double bytes = 0; ///< Of the `WorldDef` and the world at its end.
    int swings = 0;
    int hits = 0;
};

/// With `reuseLevel`, the cost leaves out the terrain's own, which would hide that of the rest.
WorldCost costOf(const Project& project, int runs, bool reuseLevel = false) {
    const ModelSet models = io::loadModels(project, {});
    const sim::WorldDef level(reuseLevel ? Project{.solids = project.solids} : Project{}, models, {});
    WorldCost cost;
    std::optional<sim::WorldDef> worldDef;
    std::optional<sim::World> world;
    const double before = bytesInUse();
    for (int attempt = 0; attempt < runs; ++attempt) {
        worldDef.reset();
        returnFreedMemory();
        const auto setUp = [&] { worldDef.emplace(project, models, project.scenarios[0], &level); };
        cost.setUpSeconds = std::min(cost.setUpSeconds, cpuSeconds(setUp, 1));
    }
    const sim::TickCallback count = [&](const sim::World&, std::span<const Event> events) {
        for (const Event& event : events) {
            cost.swings += event.as<SwingEvent>() ? 1 : 0;
            cost.hits += event.as<HitEvent>() ? 1 : 0;
        }
        return true;
    };
    cost.runSeconds = cpuSeconds(
        [&] {
            cost.swings = cost.hits = 0;
            world = sim::run(*worldDef, count);
        },
        runs);
    cost.bytes = bytesInUse() - before;
    return cost;
}

void reportGrowth(const std::string& what, const WorldCost& small, const WorldCost& large) {
    reportAtMost("10x the " + what + ": time to run", large.runSeconds / small.runSeconds, "x", 12);
    reportAtMost("10x the " + what + ": time to set up", large.setUpSeconds / small.setUpSeconds, "x", 12);
    reportAtMost("10x the " + what + ": memory", large.bytes / small.bytes, "x", 12);
}

} // namespace

TILTYARD_BENCH(crowd) {
    const Project project = crowdedWorld({});
    const WorldCost cost = costOf(project, 3);
    printNote("1,000 flyers, 100 fighters, 1,000 volumes, 100,000 triangles; 5 s at 60 Hz, with reasons");
    report("Swings", cost.swings, "");
    report("Hits", cost.hits, "");
    require(cost.hits >= 50, "the fighters are in combat");
    report("Setting up", cost.setUpSeconds * 1e3, "ms");
    report("Memory", cost.bytes / 1e6, "MB");
    report("A tick", cost.runSeconds / 300 * 1e3, "ms");
    reportAtLeast("Against real time", project.scenarios[0].duration / cost.runSeconds, "x", 10);
}

TILTYARD_BENCH(plannedCrowd) {
    Project project = crowdedWorld({});
    project.settings.flightRule = FlightRule::Planned;
    const double duration = project.scenarios[0].duration;
    printNote("The same crowd, with its flyers under the planned rule");
    report("Against real time, building the octree", duration / costOf(project, 1).runSeconds, "x");
    reportAtLeast("Against real time", duration / costOf(project, 3).runSeconds, "x", 4);
}

TILTYARD_BENCH(growth) {
    // Actors keep their density. Volumes crowd the same ground, and triangles widen it.
    reportGrowth("actors", costOf(crowdedWorld({100, 10, 0}, 10'000), 3, true),
                 costOf(crowdedWorld({1000, 100, 0}), 3, true));
    reportGrowth("volumes", costOf(crowdedWorld({100, 0, 1000, 20'000}), 3, true),
                 costOf(crowdedWorld({100, 0, 10'000, 20'000}), 3, true));
    reportGrowth("triangles", costOf(crowdedWorld({100, 0, 0, 100'000}), 3),
                 costOf(crowdedWorld({100, 0, 0, 1'000'000}), 3));
}

TILTYARD_BENCH(wanderers) {
    const auto tickOf = [](int count) {
        Project project = crowdedWorld({count, 0, count, 500'000}, 100.0 * count);
        Scenario& scenario = project.scenarios.edit(0);
        for (std::size_t i = 0; i < scenario.actors.size(); ++i) {
            scenario.actors.edit(i).script = {{.wander = true}};
        }
        return costOf(project, 3, true).runSeconds / 300 * 1e3;
    };
    printNote("Wandering flyers among as many volumes, at one density over 500,000 triangles; 5 s at 60 Hz");
    const double few = tickOf(500);
    const double many = tickOf(5000);
    report("A tick of 500", few, "ms");
    report("A tick of 5,000", many, "ms");
    reportAtMost("10x the flyers and volumes: time to run", many / few, "x", 11);
}

TILTYARD_BENCH(routedCrowd) {
    Project project = crowdedWorld({});
    project.settings.flightRule = FlightRule::Planned;
    const Terrain terrain;
    Random random(6);
    Scenario& scenario = project.scenarios.edit(0);
    for (std::size_t i = 0; i < scenario.actors.size(); ++i) {
        if (Actor& actor = scenario.actors.edit(i); actor.kind == ActorKind::Fighter) {
            actor.behaviour = Behaviour::Script;
            actor.script = {{.patrol = {terrain.anyPoint(random), terrain.anyPoint(random)}}};
        }
    }
    printNote("The crowd with everyone routed: planned flyers, and fighters that patrol across the level");
    const ModelSet models = io::loadModels(project, {});
    const sim::WorldDef def(project, models, scenario);
    sim::World world;
    const auto run = [&] { world = sim::run(def, {}); };
    report("The first run, which bakes", cpuSeconds(run, 1), "s");
    reportAtLeast("Against real time", scenario.duration / cpuSeconds(run, 2), "x", 4);
    const auto isRouted = [](const sim::Body& body) { return body.route && body.route->complete; };
    const auto routed = std::ranges::count_if(world.bodies, isRouted);
    report("Fighters on a route at the end", static_cast<double>(routed), "");
    require(routed >= 90, "the fighters are routed");
}
