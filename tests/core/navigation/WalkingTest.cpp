#include "core/geometry/Random.h"
#include "tests/core/navigation/Levels.h"
#include "tests/detour/WalkTrials.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class WalkingTest : public QObject {
    Q_OBJECT

    static bool full() { return qEnvironmentVariableIsSet("TILTYARD_TEST_FULL"); }

    static Project turned(Project project, double yaw) {
        for (std::size_t i = 0; i < project.solids.size(); ++i) {
            Solid& solid = project.solids.edit(i);
            solid.position = yawRotation(yaw) * solid.position;
            solid.rotation.y += yaw;
        }
        return project;
    }

    /// Two banks with their tops at 0, and water from z = -3 to 3 that is 4 m deep.
    static Project moat(double surface, bool withBed = true) {
        Project project = yard(25);
        project.solids = {block("near bank", {-5, -5, -8}, {5, 0, -3}), block("far bank", {-5, -5, 3}, {5, 0, 8})};
        if (withBed) {
            project.solids.add(block("bed", {-5, -5, -3}, {5, -4, 3}));
        }
        project.volumes = {pool({-5, -4, -3}, {5, surface, 3})};
        return project;
    }

    static Project withGate(Project project, double x, std::vector<MoverKey> keys) {
        project.movers = {{.name = "winch", .keys = std::move(keys), .repeat = Repeat::Once}};
        project.solids.add(block("gate", {x - 1, 0, -0.1}, {x + 1, 3, 0.1})).mover = "winch";
        return project;
    }

    static double arrivalTime(const ScenarioRun& run) { return run.eventsOf(EventKind::Arrive).at(0).t; }

private slots:
    void aFighterStopsAtItsGoal() {
        for (const double rate : {10.0, 60.0, 240.0}) {
            const ScenarioRun run(atTickRate(withWalker(yardWithDoor(5, 1.2, 0.3, 6), {-4, 0, -4}, {-4, 0, 4}), rate));
            VERIFY_ARRIVES(run);
            QVERIFY(glm::distance(run.eventsOf(EventKind::Arrive)[0].as<ArriveEvent>()->point, Vec3(-4, 0, 4)) <= 0.5);
            QVERIFY(glm::distance(run.body().position, Vec3(-4, 0, 4)) <= 0.5);
            // Twice the 9.6 m to the jamb at 4.5 m/s, and a second for the start, the turn and the end.
            QVERIFY(arrivalTime(run) > 4 && arrivalTime(run) < 5.3);
        }
    }

    void narrowDoorsArePassedAtAnyAngle() {
        Random random(3);
        for (int i = 0; i < (full() ? 200 : 10); ++i) {
            const double yaw = i % 3 == 0 ? 0 : random.between(0, 90);
            const double x = random.between(-3, 3);
            const Project level = turned(yardWithDoor(x, 0.78, i % 2 == 0 ? 0.05 : 1.5, 6), yaw);
            VERIFY_ARRIVES(ScenarioRun(
                withWalker(level, yawRotation(yaw) * Vec3(x - 3, 0, -2), yawRotation(yaw) * Vec3(x - 4, 0, 2))));
        }
    }

    void aSpiralStairIsClimbedForThreeTurns() {
        Project project = yard(30);
        project.solids.add({.name = "newel", .shape = CylinderShape{0.5, 14}, .position = {3, 7, 3}});
        Vec3 top(0);
        for (int i = 0; i < 54; ++i) {
            top = Vec3(3, 0.2 * (i + 1), 3) + facing(20.0 * i) * 1.4;
            project.solids.add({.name = "step " + std::to_string(i),
                                .shape = BoxShape{{0.9, 0.2, 1.8}},
                                .position = top - worldUp * 0.1,
                                .rotation = {0, 20.0 * i, 0}});
        }
        VERIFY_ARRIVES(ScenarioRun(withWalker(project, {-5, 0, -5}, top)));
    }

    void steepNarrowStairsAreClimbed() {
        Project project = yard();
        for (int i = 0; i < 8; ++i) {
            project.solids.add(block("step " + std::to_string(i), {0, 0, 0.3 * i}, {1, 0.32 * (i + 1), 6}));
        }
        project.solids.add(block("west wall", {-0.2, 0, 0}, {0, 6, 6}));
        project.solids.add(block("east wall", {1, 0, 0}, {1.2, 6, 6}));
        VERIFY_ARRIVES(ScenarioRun(withWalker(project, {4, 0, 4}, {0.5, 2.56, 5})));
    }

    void bevelledStepsAreClimbedByTheFootOfTheBevel() {
        // Steps of 0.5 m, as in KayKit's dungeon, whose top 0.1 m slopes at 45 degrees.
        MeshShape stairs;
        for (int i = 0; i < 3; ++i) {
            for (const Vec2& point : {Vec2(0, 0), Vec2(0.4, 0), Vec2(0.5, 0.1), Vec2(0.5, i < 2 ? 0.5 : 3)}) {
                for (const double x : {-1.0, 1.0}) {
                    stairs.vertices.emplace_back(x, point.x + 0.5 * i, point.y + 0.5 * i);
                }
            }
        }
        for (int i = 0; i + 3 < std::ssize(stairs.vertices); i += 2) {
            if (i % 8 != 6) {
                stairs.faces.push_back({i, i + 2, i + 3, i + 1});
            }
        }
        for (const double yaw : {0.0, 30.0}) {
            Project project = yard(6);
            project.solids.add({.name = "stairs", .shape = stairs});
            VERIFY_ARRIVES(
                ScenarioRun(withWalker(turned(project, yaw), {5, 0, 0}, yawRotation(yaw) * Vec3(0, 1.5, 3))));
        }
    }

    void aGoalJustInsideAWallIsReached() {
        VERIFY_ARRIVES(ScenarioRun(withWalker(yardWithDoor(3, 1, 0.3, 6), {-4, 0, -4}, {-4, 0, 0.1})));
    }

    void aFilmOfLavaIsAvoided() {
        Project project = withWalker(yard(8), {0, 0, -5}, {0, 0, 5});
        project.volumes.add(region("lava", {-10, -0.5, -1}, {6, 0.021, 1})).damagePerSecond = 5;
        const ScenarioRun run(project);
        VERIFY_ARRIVES(run);
        QCOMPARE(run.count(EventKind::Pain), 0);
    }

    void aPlankWithABendIsCrossedAtARun() {
        Project project = yard();
        project.solids = {block("start", {-2, -1, -6}, {2, 0, -3}), block("first", {-0.4, -0.2, -3}, {0.4, 0, 3}),
                          block("second", {0.4, -0.2, 2.2}, {6, 0, 3}), block("end", {6, -1, 0}, {9, 0, 5})};
        VERIFY_ARRIVES(ScenarioRun(withWalker(project, {1, 0, -5}, {8, 0, 1})));
    }

    void smallAndLargeFightersUseTheirOwnMeshes() {
        for (const double radius : {0.15, 0.9}) {
            Project project = withWalker(yardWithDoor(3, 2.4 * radius), {-2, 0, -3}, {-2, 0, 3});
            project.scenarios.edit(0).actors.edit(0).radius = radius;
            project.scenarios.edit(0).actors.edit(0).height = 4 * radius;
            VERIFY_ARRIVES(ScenarioRun(project));
        }
    }

    void aFighterDropsFromALedge() {
        Project project = yard(6);
        project.solids.add(block("terrace", {-3, 0, -3}, {3, 3, 3}));
        const ScenarioRun run(withWalker(project, {0, 3, 0}, {0, 0, 7}));
        VERIFY_ARRIVES(run);
        QVERIFY(arrivalTime(run) < 4);
    }

    void aFighterSwimsAndClimbsOut() {
        for (const bool withBed : {true, false}) {
            const ScenarioRun run(withWalker(moat(-0.3, withBed), {0, 0, -6}, {1, 0, 6}));
            VERIFY_ARRIVES(run);
            QCOMPARE(run.count(EventKind::Volume), 2); // In and out, with no bobbing.
        }
    }

    void aSwimmerDivesUnderAWallAndToAGoal() {
        Project project = moat(-0.3);
        project.solids.add(block("sluice", {-5, -1.8, -0.5}, {5, 3, 0.5}));
        VERIFY_ARRIVES(ScenarioRun(withWalker(project, {0, 0, -6}, {0, 0, 6})));
        VERIFY_ARRIVES(ScenarioRun(withWalker(moat(-0.3), {0, 0, -6}, {0, -4, 1})));
    }

    void aNearBridgeBeatsSwimmingAndAFarOneDoesNot() {
        const auto wettings = [](double bridge) {
            Project project = yard(20);
            project.solids = {block("near bank", {-20, -5, -8}, {20, 0, -3}),
                              block("far bank", {-20, -5, 3}, {20, 0, 8}),
                              block("bridge", {bridge - 1, -0.2, -3}, {bridge + 1, 0, 3})};
            project.volumes = {pool({-20, -4, -3}, {20, -0.3, 3})};
            const ScenarioRun run(withWalker(project, {0, 0, -5}, {0, 0, 5}));
            return failureOf(run).empty() ? run.count(EventKind::Volume) : -1;
        };
        QCOMPARE(wettings(3), 0);
        QVERIFY(wettings(18) > 0);
    }

    void painIsAvoidedUnlessASafeVolumeWins() {
        Project project = withWalker(yard(8), {0, 0, -5}, {0, 0, 5});
        project.volumes.add(region("embers", {-10, -0.5, -1}, {6, 0.3, 1})).damagePerSecond = 5;
        const ScenarioRun round(project);
        VERIFY_ARRIVES(round);
        QCOMPARE(round.count(EventKind::Pain), 0);
        QVERIFY(arrivalTime(round) > 3.3);

        project.volumes.add(region("duckboard", {-1, -0.5, -2}, {1, 2, 2})).priority = 1;
        const ScenarioRun across(project);
        VERIFY_ARRIVES(across);
        QCOMPARE(across.count(EventKind::Pain), 0);
        QVERIFY(arrivalTime(across) < 2.6);
    }

    void aCurrentIsRiddenOneWayAndAvoidedTheOther() {
        Project project = yard(10);
        project.volumes.add(region("belt", {-2, 0, -7}, {2, 3, 7})).current = {0, 0, 4};
        const ScenarioRun with(withWalker(project, {0, 0, -8}, {0, 0, 8}));
        VERIFY_ARRIVES(with);
        QVERIFY(arrivalTime(with) < 2.8);
        // Straight against it would take 28 s.
        VERIFY_ARRIVES(ScenarioRun(withWalker(project, {0, 0, 8}, {0, 0, -8})));
    }

    void aFighterWaitsForAGate() {
        const Project level = withGate(yardWithDoor(0, 2), 0, {{0}, {8}, {9, {0, 3, 0}}});
        for (const Vec3& start : {Vec3(2, 0, -4), Vec3(0, 0, -0.5), Vec3(-6, 0, -1), Vec3(0, 0, -7)}) {
            const ScenarioRun run(withWalker(level, start, {0, 0, 4}));
            VERIFY_ARRIVES(run);
            QVERIFY(arrivalTime(run) > 8.6 && arrivalTime(run) < 10.5);
        }
    }

    void aFighterGoesRoundAGateThatStaysShutForLong() {
        Project level = withGate(yardWithDoor(0, 2), 0, {{0}, {30}, {31, {0, 3, 0}}});
        level.solids.edit(2) = block("east wall", {1, 0, -0.15}, {7, 3, 0.15});
        VERIFY_ARRIVES(ScenarioRun(withWalker(level, {0, 0, -4}, {0, 0, 4})));
    }

    void aPatrolGoesRoundUntilAMoveEndsIt() {
        Project project = yardWithDoor(0, 1.5, 0.3, 20);
        const std::vector<Vec3> points{{-3, 0, 3}, {3, 0, 3}, {3, 0, -3}};
        addActor(project, {.name = "red",
                           .position = {-3, 0, -3},
                           .script = {{.patrol = points}, {.at = 14, .move = Movement::Still}}});
        const std::vector<Event> arrivals = ScenarioRun(project).eventsOf(EventKind::Arrive);
        QVERIFY(arrivals.size() >= 6 && arrivals.back().t <= 14);
        for (std::size_t i = 0; i < arrivals.size(); ++i) {
            QVERIFY(glm::distance(arrivals[i].as<ArriveEvent>()->point, points[i % 3]) <= 0.5);
        }
    }

    void aFighterFollowsAnActor() {
        Project project = withWalker(yardWithDoor(5, 1.5), {0, 0, 3}, {-8, 0, 8}, "leader");
        addActor(project, {.name = "page", .position = {0, 0, -5}, .script = {{.goal = "leader"}}});
        const ScenarioRun run(project);
        VERIFY_ARRIVES(run, 2);
        QVERIFY(glm::distance(run.world.find("page")->position, run.world.find("leader")->position) <= 1.2);
    }

    void fightersGetPastEachOther() {
        Project open = withWalker(withWalker(yard(6), {0, 0, -5}, {0, 0, 5}), {0, 0, 5}, {0, 0, -5}, "blue");
        addActor(open, {.name = "post", .kind = ActorKind::Dummy, .position = {0, 0, 3}});
        VERIFY_ARRIVES(ScenarioRun(open), 2);
        for (const double thickness : {0.3, 6.0}) {
            const Project corridor = yardWithDoor(0, 1, thickness, 20);
            VERIFY_ARRIVES(
                ScenarioRun(withWalker(withWalker(corridor, {0, 0, -5}, {0, 0, 6}), {0, 0, 5}, {0, 0, -6}, "blue")), 2);
        }
    }

    void twoGroupsShareOneDoor() {
        for (const double width : {1.0, 1.6}) {
            Project project = yardWithDoor(0, width, 0.5, 30);
            for (int i = 0; i < 5; ++i) {
                const double x = 2.0 * i - 4;
                project = withWalker(project, {x, 0, -4}, {x, 0, 8}, std::to_string(i) + " north");
                project = withWalker(project, {x, 0, 4}, {x, 0, -8}, std::to_string(i) + " south");
            }
            VERIFY_ARRIVES(ScenarioRun(project), 10);
        }
    }

    void aCrowdQueuesAtANarrowDoor() {
        for (const int count : {4, 12}) {
            Project project = yardWithDoor(3, 1, 0.3, 4 + 0.7 * count);
            for (int i = 0; i < count; ++i) {
                const int row = i / 6;
                const double x = -6 + 1.5 * (i % 6);
                project = withWalker(project, {x, 0, 1.5 * row - 8}, {x, 0, 8 - 1.5 * row}, "f" + std::to_string(i));
            }
            VERIFY_ARRIVES(ScenarioRun(project), count);
        }
    }

    void thoseWhoHaveArrivedMakeRoomAtTheirGoal() {
        Project project = yard(8);
        for (int i = 0; i < 4; ++i) {
            project = withWalker(project, {2.0 * i, 0, -2.0 * i}, {0, 0, 4}, "f" + std::to_string(i));
        }
        VERIFY_ARRIVES(ScenarioRun(project), 4);
    }

    void aFighterTakesAnotherDoorWhenSomebodyStandsInOne() {
        Project project = withWalker(yardWithDoor(0, 1), {0, 0, -4}, {0, 0, 4});
        project.solids.edit(2) = block("east wall", {0.5, 0, -0.15}, {6, 3, 0.15});
        addActor(project, {.name = "sentry"});
        VERIFY_ARRIVES(ScenarioRun(project));
    }

    void walkersArriveInTheDungeon() {
        SKIP_WITHOUT_REAL_ASSETS();
        const Project level{
            .solids = {{.name = "dungeon", .shape = ModelShape{realAsset("levels/recast/dungeon.obj").toStdString()}}}};
        const int count = full() ? 1000 : 40;
        const WalkTrials trials = walkBetweenPairs(level, io::loadModels(level), count);
        for (const std::string& failure : trials.failures) {
            qInfo("%s", failure.c_str());
        }
        qInfo("%d arrive and %d are within 5%%. Over Detour: planned %.3f, walked %.3f, worst %.3f", trials.arrived,
              trials.withinFivePercent, trials.plannedMetres / trials.detourMetres,
              trials.walkedMetres / trials.detourMetres, trials.worstRatio);
        QVERIFY(trials.arrived >= 0.99 * count);
        QVERIFY(trials.withinFivePercent >= 0.99 * count);
        QVERIFY(trials.walkedMetres <= 1.05 * trials.detourMetres);
    }

    void walkersArriveInALevelOfKitPieces() {
        SKIP_WITHOUT_REAL_ASSETS();
        Project level = yard(20);
        level.solids = {};
        const auto place = [&](const QString& file, const Vec3& position, double yaw) {
            level.solids.add({.name = std::to_string(level.solids.size()),
                              .shape = ModelShape{realAsset("kaykit/dungeon/" + file).toStdString()},
                              .position = position * 0.75,
                              .rotation = {0, yaw, 0},
                              .scale = Vec3(0.75)});
        };
        for (int x = -8; x <= 8; x += 4) {
            for (int z = -8; z <= 12; z += 4) {
                place("floor_tile_large.gltf.glb", Vec3(x, 0, z), 0);
            }
            place("floor_tile_large.gltf.glb", Vec3(x, 4, -8), 0);
            place(x == 8 ? "pillar.gltf.glb" : "wall.gltf.glb", Vec3(x, 0, 4), 0);
        }
        place("stairs.gltf.glb", {0, 0, -6}, 0);
        VERIFY_ARRIVES(ScenarioRun(withWalker(level, {-5, 0.1, 8}, {5, 3.04, -6})));
        const WalkTrials trials = walkBetweenPairs(level, io::loadModels(level), 30);
        for (const std::string& failure : trials.failures) {
            qInfo("%s", failure.c_str());
        }
        QCOMPARE(trials.arrived, 30);
    }

    void walkersArriveAmongRandomBlocksAndRamps() {
        Random random(8);
        for (int round = 0; round < (full() ? 20 : 2); ++round) {
            Project level = yard();
            for (int i = 0; i < 30; ++i) {
                const Vec3 size{random.between(0.3, 5), random.between(0.2, 3), random.between(0.3, 2)};
                level.solids.add({.name = "block " + std::to_string(i),
                                  .shape = BoxShape{size},
                                  .position = {random.between(-9, 9), 0, random.between(-9, 9)},
                                  .rotation = {0, random.between(0, 180), i % 4 == 0 ? random.between(5, 35) : 0}});
            }
            const WalkTrials trials = walkBetweenPairs(level, io::loadModels(level), 20);
            for (const std::string& failure : trials.failures) {
                qInfo("%s", failure.c_str());
            }
            QCOMPARE(trials.arrived, 20);
        }
    }
};

TILTYARD_TEST(WalkingTest)

#include "WalkingTest.moc"
