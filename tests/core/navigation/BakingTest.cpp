#include "core/baking/NavMeshBaker.h"
#include "core/codec/EventJson.h"
#include "core/io/Armoury.h"
#include "core/navigation/Planar.h"
#include "core/navigation/StoredNavMeshes.h"
#include "core/runtime/Bundle.h"
#include "tests/core/navigation/Levels.h"
#include "tests/support/HeldBaker.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::test;

class BakingTest : public QObject {
    Q_OBJECT

    static navigation::SharedNavMesh bake(const baking::NavMeshBaker& baker, const Project& project) {
        return baker.meshFor({project, {}}, navigation::navAgentOf(project, Actor{}));
    }

    static double areaAtHeight(const navigation::NavMesh& mesh, double height) {
        double area = 0;
        for (const navigation::NavPolygon& polygon : mesh.polygons()) {
            area += std::abs(polygon.centre().y - height) < 0.05 ? navigation::flatArea(polygon.corners) : 0;
        }
        return area;
    }

    static Project pillarsOn(double halfWidth) {
        Project project = yard();
        project.solids = {block("ground", {-halfWidth, -1, -halfWidth}, {halfWidth, 0, halfWidth})};
        for (int i = 0; i < 4; ++i) {
            const double x = 22.4 * i + 5;
            project.solids.add(block("pillar " + std::to_string(i), {x, 0, 5}, {x + 2, 3, 7}));
        }
        return project;
    }

    static std::string logOf(const Project& project, const ModelSet& models) {
        return codec::writeEvents(sim::simulate({project, models, project.scenarios[0]}, {.states = true}));
    }

private slots:
    void theMeshKeepsARadiusFromWallsAndLeavesOutBuriedFloors() {
        Project project = yard();
        project.solids.add(block("keep", {-3, 0, -3}, {3, 5, 3}));
        const navigation::SharedNavMesh mesh = bake({}, project);
        // The outline follows the cells to within two, which is half a radius.
        for (int i = -6; i <= 6; ++i) {
            QVERIFY(mesh->nearest({3 + 1.5 * 0.35, 0, i / 2.0}, 0, 0.05, false));
            QVERIFY(!mesh->nearest({3 + 0.5 * 0.35, 0, i / 2.0}, 0, 1, false));
            QVERIFY(mesh->nearest({i * 1.5, 0, 10 - 1.5 * 0.35}, 0, 0.05, false));
            QVERIFY(!mesh->nearest({i * 1.5, 0, 10 - 0.25 * 0.35}, 0, 1, false));
        }
        QVERIFY(!mesh->nearest({0, 0, 0}, 1, 1, false));
        QVERIFY(mesh->nearest({0, 5, 0}, 0, 0.05, false));
    }

    void aHugePlaneCostsOnlyTheTilesWithSomethingOnThem() {
        const baking::NavMeshBaker baker;
        const Project project = pillarsOn(5000);
        const navigation::SharedNavMesh mesh = bake(baker, project);
        QCOMPARE(baker.tilesBaked(), 4U);
        QVERIFY(std::abs(areaAtHeight(*mesh, 0) - 9999.3 * 9999.3) < 40);
        VERIFY_ARRIVES(ScenarioRun(withWalker(project, {-20, 0, 6}, {35, 0, 6})));
    }

    void anEditBakesOnlyTheTilesThatItTouches() {
        const baking::NavMeshBaker baker;
        Project project = pillarsOn(100);
        bake(baker, project);
        const std::size_t before = baker.tilesBaked();
        project.solids.edit(2).position.z += 1;
        const navigation::SharedNavMesh edited = bake(baker, project);
        QCOMPARE(baker.tilesBaked() - before, 1U);
        QVERIFY(std::ranges::equal(edited->polygons(), bake({}, project)->polygons(), {},
                                   &navigation::NavPolygon::corners, &navigation::NavPolygon::corners));
    }

    void aCancelledBakeStopsAndKeepsItsTiles() {
        const baking::NavMeshBaker baker;
        const Project project = pillarsOn(100);
        double progress = 0;
        QVERIFY(!tasks::runMonitored({.cancelled = [&] { return baker.tilesBaked() == 2; },
                                      .progress = [&](double fraction) { progress = fraction; }},
                                     [&] { bake(baker, project); }));
        QCOMPARE(baker.tilesBaked(), 2U);
        QCOMPARE(progress, 0.5); // Two tiles of four.
        QVERIFY(std::ranges::equal(bake(baker, project)->polygons(), bake({}, project)->polygons(), {},
                                   &navigation::NavPolygon::corners, &navigation::NavPolygon::corners));
        QCOMPARE(baker.tilesBaked(), 4U);
    }

    void soDoesOneThatWaitsForAnother() {
        const baking::NavMeshBaker baker;
        const HeldBaker held(baker);
        QVERIFY(!tasks::runMonitored({.cancelled = [] { return true; }}, [&] { bake(baker, yard()); }));
    }

    void clearWaysNeedNoMesh() {
        Project project = withWalker(yardWithDoor(0, 1, 0.3, 5), {-8, 0, 3}, {8, 0, 8});
        const std::string sword = io::addArmouryWeapon(project, "sword");
        for (const double x : {-2.0, 2.0}) {
            addActor(project,
                     {.name = std::to_string(x), .weapon = sword, .position = {x, 0, -6}, .behaviour = Behaviour::Bot});
        }
        const auto def = firstWorldDefOf(project);
        const std::vector<Event> log = sim::simulate(*def);
        QCOMPARE(std::ranges::count(log, EventKind::Arrive, &Event::kind), 1);
        QVERIFY(std::ranges::count(log, EventKind::Swing, &Event::kind) > 0);
        QVERIFY(!def->navMeshes().readyMeshFor(navigation::navAgentOf(project, Actor{})));
    }

    void aBundleRoutesEveryCharacterAsTheToolsDo() {
        Project project = withWalker(yardWithDoor(5, 1.1, 0.3, 6), {0, 0, -3}, {0, 0, 3});
        project.characters = {{.name = "ogre", .radius = 0.6, .height = 2.5}};
        const ModelSet models = io::loadModels(project);
        const Result<runtime::Bundle> bundle = runtime::readBundle(runtime::writeBundle(project, models));
        QVERIFY(bundle);
        QCOMPARE(logOf(project, bundle->models), logOf(project, models));
        QVERIFY(logOf(project, models).find("arrive") != std::string::npos);

        project.scenarios.edit(0).actors.edit(0).character = "ogre";
        QCOMPARE(logOf(project, bundle->models), logOf(project, models));
        QVERIFY(logOf(project, models).find("stuck") != std::string::npos);
    }

    void withoutMeshesAGoalIsIgnoredAsItWas() {
        const Project project = withWalker(yard(2), {0, 0, 0}, {0, 0, 3});
        ModelSet models = io::loadModels(project);
        models.setNavMeshSource(nullptr);
        QCOMPARE(sim::run({project, models, project.scenarios[0]}, {}).bodies[0].position, Vec3(0));
    }

    void damagedMeshesAreRefused() {
        const Project project = yardWithDoor(0, 1);
        const std::string bytes = navigation::encodeNavMeshes(project, io::emptyModelSet());
        QVERIFY(navigation::decodeNavMeshes(bytes));
        for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 3) {
            QVERIFY(!navigation::decodeNavMeshes(bytes.substr(0, size)));
        }
        QVERIFY(!navigation::decodeNavMeshes(bytes + 'x'));
    }

    void aCopyOfTheWorldGoesOnAlike() {
        const Project project =
            withWalker(withWalker(yardWithDoor(0, 1), {-3, 0, -3}, {3, 0, 5}), {3, 0, 3}, {-3, 0, -5}, "blue");
        const auto def = firstWorldDefOf(project);
        sim::World world = sim::startWorld(*def);
        for (int tick = 0; tick < 70; ++tick) {
            sim::step(*def, world);
        }
        sim::World copy = world;
        for (int tick = 0; tick < 400; ++tick) {
            QVERIFY(sim::step(*def, world, {}, {.states = true}) == sim::step(*def, copy, {}, {.states = true}));
        }
        QVERIFY(world.bodies[0].route->arrived && world.bodies[1].route->arrived);
    }

    void aWallThatIsAddedInMidRunIsGoneRound() {
        Project project = withWalker(yard(), {0, 0, -8}, {0, 0, 8});
        auto def = firstWorldDefOf(project);
        sim::World world = sim::startWorld(*def);
        for (int tick = 0; tick < 480; ++tick) {
            if (tick == 30) {
                project.solids.add(block("wall", {-4, 0, 0}, {4, 3, 1}));
                def = firstWorldDefOf(project, def.get());
            }
            sim::step(*def, world);
        }
        QVERIFY(world.bodies[0].route->arrived);
    }
};

TILTYARD_TEST(BakingTest)

#include "BakingTest.moc"
