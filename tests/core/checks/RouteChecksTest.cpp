#include "core/checks/routes/RouteChecks.h"

#include "tests/core/navigation/Levels.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class RouteChecksTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> problemsIn(const Project& project) {
        return checks::findUnreachablePlaces(project, io::loadModels(project));
    }

    static bool says(const Problem& problem, const char* words) {
        return toString(problem.message).find(words) != std::string::npos;
    }

    static Path firstActor() { return Path("scenarios") / std::size_t{0} / "actors" / std::size_t{0}; }

private slots:
    void aGoalBehindANarrowDoorIsFound() {
        QVERIFY(problemsIn(withWalker(yardWithDoor(5, 1), {0, 0, -3}, {0, 0, 3})).empty());
        const std::vector<Problem> problems = problemsIn(withWalker(yardWithDoor(5, 0.6), {0, 0, -3}, {0, 0, 3}));
        QCOMPARE(problems.size(), 1U);
        QVERIFY(says(problems[0], "0.6 m wide") && !problems[0].fix);
        QVERIFY(problems[0].path == firstActor() / "script" / std::size_t{0} / "goal");
    }

    void aPointInTheAirIsPutOnTheGround() {
        Project project = yard();
        addActor(project, {.name = "red", .script = {{.patrol = {{3, 0, 0}, {5, 2, 5}}}}});
        const std::vector<Problem> problems = problemsIn(project);
        QCOMPARE(problems.size(), 1U);
        QVERIFY(says(problems[0], "patrol point 2") && problems[0].fix);
        problems[0].fix->apply(project);
        QCOMPARE(project.scenarios[0].actors[0].script[0].patrol[1], Vec3(5, 0, 5));
    }

    void aPatrolThatCannotComeBackIsFound() {
        Project project = yard();
        project.solids.add(block("terrace", {-3, 0, -3}, {3, 2, 3}));
        addActor(project, {.name = "red", .position = {0, 2, 0}, .script = {{.patrol = {{1, 2, 0}, {6, 0, 0}}}}});
        const std::vector<Problem> problems = problemsIn(project);
        QCOMPARE(problems.size(), 1U);
        QVERIFY(says(problems[0], "patrol point 1") && says(problems[0], "is 2 m high"));
    }

    void startsAreChecked() {
        const std::vector<Problem> overVoid = problemsIn(withWalker(yard(), {30, 0, 0}, {0, 0, 0}));
        QCOMPARE(overVoid.size(), 1U);
        QVERIFY(overVoid[0].path == firstActor() / "position");

        for (const double width : {0.5, 1.0}) {
            Project project = yardWithDoor(5, width);
            addActor(project, {.name = "bot", .position = {0, 0, -3}, .behaviour = Behaviour::Bot});
            addActor(project, {.name = "you", .player = true, .position = {0, 0, 3}});
            QCOMPARE(problemsIn(project).size(), width < 0.7 ? 1U : 0U);
        }
    }
};

TILTYARD_TEST(RouteChecksTest)

#include "RouteChecksTest.moc"
