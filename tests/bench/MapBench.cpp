#include "core/animation/ModelSet.h"
#include "core/authoring/volumes/fill/SpaceFill.h"
#include "core/exchange/Import.h"
#include "core/io/ModelLibrary.h"
#include "core/solids/SolidSet.h"
#include "tests/bench/Bench.h"
#include "tests/support/SeededMap.h"

#include <QDir>

namespace tiltyard::bench {

TILTYARD_BENCH(maps) {
    const Vec3 reach(2500, 2500, 300);
    const std::vector<test::PrismBrush> brushes = test::seededMap(1, 600, reach, false);
    const std::string text = test::mapText(brushes);
    Project project;
    const double seconds =
        cpuSeconds([&] { project = exchange::importText({}, text, "map.t3d", {.geometry = true})->project; }, 3);
    const solids::CollisionShape level(project.solids[0].shape, Vec3(1), {});
    const TriangleTree surface(level.triangles());
    Random random(2);
    int wrong = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec3 point = Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * reach;
        const bool solid = surface.windingNumber(Vec3(point.x, point.z, point.y) / 50.0) == 0;
        wrong += solid == test::isSolidAt(brushes, point) ? 0 : 1;
    }
    require(wrong <= 2, "the level is solid where its brushes say so");
    reportAtMost("T3D map of 600 brushes", seconds, "s", 10);
    report("its triangles", static_cast<double>(surface.mesh().triangles.size()), "");
}

TILTYARD_BENCH(fills) {
    const QDir assets(qEnvironmentVariable("TILTYARD_TEST_ASSETS"));
    if (!assets.exists("levels/recast/dungeon.obj")) {
        printNote("TILTYARD_TEST_ASSETS has no dungeon to fill.");
        return;
    }
    const Project project{
        .solids = {{"dungeon", ModelShape{assets.absoluteFilePath("levels/recast/dungeon.obj").toStdString()}}}};
    const TriangleTree walls = authoring::wallsOfLevel(solids::SolidSet(project, io::loadModels(project)), 0);
    for (const bool oneRoom : {true, false}) {
        // The bound shuts off the ramp, which is open at its foot.
        authoring::FillRequest request{
            .floor = {0, 10, -20}, .surface = 12, .bound = boxMesh(Vec3(100)), .stopsAtDoorways = oneRoom};
        for (Vec3& corner : request.bound.vertices) {
            corner.x += 90;
        }
        authoring::SpaceFill fill;
        const double seconds = cpuSeconds([&] { fill = authoring::fillSpace(walls, request); }, 3);
        const solids::CollisionShape water(fill.water ? fill.water->shape : MeshShape(), Vec3(1), {});
        require(water.closed(), "the water is a closed volume");
        const std::string name = oneRoom ? "one room of the dungeon" : "the main floor of the dungeon";
        report("fill of " + name, 1000 * seconds, "ms");
        report("its triangles", static_cast<double>(water.triangles().triangles.size()), "");
    }
}

} // namespace tiltyard::bench
