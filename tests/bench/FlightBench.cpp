#include "core/flight/RouteKeeping.h"
#include "core/flight/planning/Smoothing.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/bench/Bench.h"

#include <QtGlobal>

#include <algorithm>
#include <fstream>
#include <set>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

std::string levelFile(const std::string& name) {
    return qEnvironmentVariable("TILTYARD_TEST_ASSETS").toStdString() + "/levels/" + name;
}

/// The outer faces of a Moving AI voxel map, with each voxel a metre wide and centred on its coordinates.
MeshShape readVoxelMap(std::istream& file) {
    std::string header;
    std::getline(file, header);
    std::set<std::array<int, 3>> voxels;
    for (std::array<int, 3> at{}; file >> at[0] >> at[1] >> at[2];) {
        voxels.insert(at);
    }
    MeshShape mesh;
    for (const std::array<int, 3>& voxel : voxels) {
        for (int face = 0; face < 6; ++face) {
            const int axis = face / 2;
            const int sign = face % 2 ? 1 : -1;
            std::array<int, 3> beyond = voxel;
            beyond[static_cast<std::size_t>(axis)] += sign;
            if (voxels.contains(beyond)) {
                continue;
            }
            std::vector<int>& corners = mesh.faces.emplace_back();
            for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
                Vec3 offset(sign);
                offset[(axis + 1) % 3] = corner.x;
                offset[(axis + 2) % 3] = corner.y * sign;
                corners.push_back(static_cast<int>(mesh.vertices.size()));
                mesh.vertices.push_back(Vec3(voxel[0], voxel[1], voxel[2]) + offset / 2.0);
            }
        }
    }
    return mesh;
}

struct FlightQuery {
    Vec3 from{0};
    Vec3 to{0};
    double gridLength = 0;
};

flight::Route planQuery(const sim::WorldDef& level, const FlightQuery& query) {
    const FlyerType& type = level.project().flyers[0];
    return level.flightPlanner().plan(flight::routeQueryFor(type, {type.radius, type.height}, query.from, query.to, 0));
}

bool arrivesInFlight(const sim::WorldDef& level, const FlightQuery& query) {
    const FlyerType& type = level.project().flyers[0];
    Scenario scenario{.duration = 120};
    scenario.actors.add({.name = "flyer",
                         .kind = ActorKind::Flyer,
                         .flyer = type.name,
                         .position = query.from - worldUp * (type.height / 2),
                         .script = {{.goal = query.to}}});
    bool arrived = false;
    const auto untilArrival = [&](const sim::World&, std::span<const Event> events) {
        arrived = std::ranges::any_of(events, [](const Event& event) { return event.kind() == EventKind::Arrive; });
        return !arrived;
    };
    sim::run(sim::WorldDef(level.project(), level.models(), scenario, &level), untilArrival, {.reasons = false});
    return arrived;
}

/// Sorted milliseconds.
std::vector<double> queryTimes(const sim::WorldDef& level, const std::vector<FlightQuery>& queries) {
    std::vector<double> times;
    times.reserve(queries.size());
    for (const FlightQuery& query : queries) {
        times.push_back(1e3 * cpuSeconds([&] { doNotOptimise(planQuery(level, query).points.back().x); }, 1));
    }
    std::ranges::sort(times);
    return times;
}

void reportQueries(const sim::WorldDef& level, const std::vector<FlightQuery>& queries) {
    for (const std::string pass : {"building the octree", "with it built"}) {
        const std::vector<double> times = queryTimes(level, queries);
        reportAtMost("Median query, " + pass, times[times.size() / 2], "ms", 2);
        report("95th percentile", times[times.size() * 95 / 100], "ms");
        report("Slowest", times.back(), "ms");
    }
    report("Cells built", static_cast<double>(level.flightPlanner().builtCells()), "");
    const auto arrived =
        std::ranges::count_if(queries, [&](const FlightQuery& it) { return arrivesInFlight(level, it); });
    reportAtLeast("Flown to the goal", 100.0 * static_cast<double>(arrived) / static_cast<double>(queries.size()), "%",
                  99);
}

} // namespace

TILTYARD_BENCH(voxelFlights) {
    std::ifstream map(levelFile("warframe/Complex.3dmap"));
    std::ifstream list(levelFile("warframe/Complex.3dmap.3dscen"));
    if (!map || !list) {
        printNote("Skipped: TILTYARD_TEST_ASSETS has no levels/warframe/Complex.3dmap");
        return;
    }
    Project project{.solids = {{"map", readVoxelMap(map)}}};
    project.settings.flightRule = FlightRule::Planned;
    project.flyers.add({.name = "type", .radius = 0.3, .height = 0.6, .arriveDistance = 0.5});
    std::string header;
    std::getline(list, header);
    std::getline(list, header);
    std::vector<FlightQuery> queries;
    double ratio = 0;
    for (FlightQuery it;
         list >> it.from.x >> it.from.y >> it.from.z >> it.to.x >> it.to.y >> it.to.z >> it.gridLength >> ratio;) {
        queries.push_back(it);
    }
    require(!queries.empty(), "the list has queries");
    const sim::WorldDef level(project, {}, {});
    printNote(std::to_string(queries.size()) + " queries in Warframe's Complex, for a ball of radius 0.3 m");
    reportQueries(level, queries);
    double planned = 0;
    double grid = 0;
    for (const FlightQuery& query : queries) {
        if (const flight::Route route = planQuery(level, query); !route.failure) {
            planned += flight::lengthOf(route.points) + glm::distance(route.points.back(), query.to);
            grid += query.gridLength;
        }
    }
    reportAtMost("Length against the shortest on the grid", planned / grid, "x", 1);
}

TILTYARD_BENCH(dungeonFlights) {
    const std::string file = levelFile("recast/dungeon.obj");
    if (!std::ifstream(file)) {
        printNote("Skipped: TILTYARD_TEST_ASSETS has no levels/recast/dungeon.obj");
        return;
    }
    Project project{.solids = {{"dungeon", ModelShape{file}}}};
    project.settings.flightRule = FlightRule::Planned;
    project.flyers.add({.name = "type"});
    const sim::WorldDef level(project, io::loadModels(project, {}), {});
    const Bounds bounds = level.solids().bounds();
    const flight::BodySize size{0.5, 1.75};
    Random random(7);
    const auto indoors = [&] {
        for (;;) {
            const Vec3 point = bounds.low + bounds.size() * Vec3{random.unit(), random.unit(), random.unit()};
            if (level.solids().blocks({point, point - worldUp * 2.0}, 0) &&
                level.solids().blocks({point, point + worldUp * 8.0}, 0) &&
                !level.solids().penetration(size.at(point), 0)) {
                return point;
            }
        }
    };
    std::vector<FlightQuery> queries;
    constexpr int pairs = 100;
    const sim::WorldDef scout(project, level.models(), {});
    for (int i = 0; i < pairs; ++i) {
        if (const FlightQuery query{indoors(), indoors()}; !planQuery(scout, query).failure) {
            queries.push_back(query);
        }
    }
    require(!queries.empty(), "some pairs have a route");
    printNote(std::to_string(queries.size()) +
              " of 100 pairs of points in Recast's dungeon have a route for the default flyer");
    reportQueries(level, queries);
}
