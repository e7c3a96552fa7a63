#include "tests/core/navigation/Levels.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class StuckTest : public QObject {
    Q_OBJECT

    /// The run logs one `stuck`, and no arrival, with a reason that has these words.
    static void expectCause(const Project& project, const char* words) {
        const ScenarioRun run(project);
        const std::string reasons = stuckReasons(run);
        QVERIFY2(run.count(EventKind::Stuck) == 1 && reasons.find(words) != std::string::npos,
                 (words + (" <> " + reasons)).c_str());
        QCOMPARE(run.count(EventKind::Arrive), 0);
    }

    static Project across(const Project& level) { return withWalker(level, {-4, 0, -4}, {-4, 0, 4}); }

    static Project withTerrace(double height) {
        Project project = yard(7);
        project.solids.add(block("terrace", {-10, 0, 0}, {10, height, 10}));
        return project;
    }

private slots:
    void aNarrowDoorIsFoundFarFromTheGoal() {
        const ScenarioRun run(across(yardWithDoor(6, 0.6, 0.3, 7)));
        QCOMPARE(run.count(EventKind::Stuck), 1);
        QVERIFY(glm::distance(run.eventsOf(EventKind::Stuck)[0].as<StuckEvent>()->point, Vec3(6, 0, 0)) < 0.25);
        QVERIFY2(stuckReasons(run).ends_with("is 0.6 m wide and red needs 0.7."), stuckReasons(run).c_str());
        expectCause(across(yardWithDoor(6, 0.5, 5, 7)), "is 0.5 m wide");
    }

    void theFightersOwnSizeDecides() {
        Project project = across(yardWithDoor(6, 1.1, 0.3, 7));
        project.scenarios.edit(0).actors.edit(0).radius = 0.6;
        expectCause(project, "is 1.1 m wide and red needs 1.2");
    }

    void aLowLintelIsMeasured() {
        Project project = across(yardWithDoor(6, 2, 0.3, 7));
        project.solids.add(block("lintel", {5, 1.5, -0.15}, {7, 3, 0.15}));
        expectCause(project, "is 1.5 m high and red needs 1.8");
    }

    void ledgesAndDropsAreMeasured() {
        VERIFY_ARRIVES(ScenarioRun(withWalker(withTerrace(0.45), {0, 0, -4}, {0, 0.45, 4})));
        expectCause(withWalker(withTerrace(0.5), {0, 0, -4}, {0, 0.5, 4}), "is 0.5 m high and red steps up 0.45");
        expectCause(withWalker(withTerrace(0.46), {0, 0, -4}, {0, 0.46, 4}), "is 0.46 m high and red steps up 0.45");
        expectCause(withWalker(withTerrace(5), {0, 5, 4}, {0, 0, -4}), "is 5 m deep and red drops 4");
    }

    void aSlopeIsMeasured() {
        Project project = yard(7);
        project.solids.add(
            {.name = "hill",
             .shape = MeshShape{{{-10, 0, 0}, {10, 0, 0}, {10, 2, 1.4}, {-10, 2, 1.4}, {10, 2, 9}, {-10, 2, 9}},
                                {{3, 2, 1, 0}, {5, 4, 2, 3}}}});
        expectCause(withWalker(project, {0, 0, -4}, {0, 2, 4}), "is 55 degrees and red climbs 46");
    }

    void aGapIsMeasured() {
        Project project = across(yard(7));
        project.solids = {block("south", {-10, -1, -10}, {10, 0, -1}), block("north", {-10, -1, 1}, {10, 0, 10})};
        expectCause(project, "is 2 m wide and routes do not jump");
    }

    void aHighBankIsMeasured() {
        Project project = withTerrace(4);
        project.volumes = {pool({-10, 0, -10}, {10, 3, 0})};
        expectCause(withWalker(project, {0, 1.5, -4}, {0, 4, 4}), "is 1 m above the water and red climbs out on 0.54");
    }

    void aWallWithNoOpeningIsNamed() {
        Project project = across(yard(7));
        project.solids.add(block("rampart", {-10, 0, -0.5}, {10, 3, 0.5}));
        expectCause(project, "a wall of rampart stands at (-4, 0, -0.5), 4.5 m short of the goal");
        expectCause(across(yardWithDoor(6, 0.08, 0.3, 7)), "with no opening");
    }

    void aGoalOffTheGroundIsExplained() {
        expectCause(withWalker(yard(7), {0, 0, 0}, {3, 2, 0}), "(3, 2, 0) is 2 m above the ground");
        expectCause(withWalker(yard(7), {0, 0, 0}, {30, 0, 0}), "there is no ground under (30, 0, 0)");
        expectCause(withWalker(withTerrace(3), {0, 0, -4}, {0, 0, 4}), "(0, 0, 4) is inside terrace");
        expectCause(withWalker(withTerrace(3), {0, 0, -4}, {0, 0, 0.3}), "(0, 0, 0.3) is inside terrace");
    }

    void aGateThatHasShutIsNamed() {
        Project project = across(yardWithDoor(6, 2, 0.3, 9));
        project.movers = {{.name = "winch", .keys = {{0, {0, 3, 0}}, {0.5}}, .repeat = Repeat::Once}};
        project.solids.add(block("gate", {5, 0, -0.1}, {7, 3, 0.1})).mover = "winch";
        expectCause(project, "gate closes the way");
    }

    void painIsCrossedUnlessItWouldKill() {
        Project project = across(yard(7));
        project.volumes.add(region("lava", {-11, -1, -1}, {11, 1, 1})).damagePerSecond = 10;
        VERIFY_ARRIVES(ScenarioRun(project));
        project.volumes.edit(0).damagePerSecond = 200;
        expectCause(project, "the way leads through lava");
    }

    void noProgressIsExplained() {
        Project blocked = withWalker(yardWithDoor(0, 1), {0, 0, -4}, {0, 0, 4});
        addActor(blocked, {.name = "sentry"});
        expectCause(blocked, "sentry stands at (0, 0, 0)");

        Project windy = across(yard());
        windy.volumes.add(region("gale", {-11, -1, -1}, {11, 3, 1})).current = {0, 0, -6};
        expectCause(windy, "runs at 6 m/s, and red makes 4.5");
    }

    void aPatrolSkipsWhatItCannotReachAndSaysSoOnce() {
        Project project = yardWithDoor(6, 0.5);
        addActor(project,
                 {.name = "red", .position = {0, 0, -4}, .script = {{.patrol = {{3, 0, -4}, {0, 0, 4}, {-3, 0, -4}}}}});
        const ScenarioRun run(project);
        QCOMPARE(run.count(EventKind::Stuck), 1);
        QVERIFY(run.count(EventKind::Arrive) >= 6);
    }
};

TILTYARD_TEST(StuckTest)

#include "StuckTest.moc"
