#include "core/checks/flyers/FlyerChecks.h"
#include "core/previews/FlightTrack.h"
#include "core/previews/ReachMap.h"
#include "core/sim/Simulate.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::previews;

class FlyerPreviewsTest : public QObject {
    Q_OBJECT

    static void addBox(Project& project, const std::string& name, const Vec3& low, const Vec3& high) {
        project.solids.add({name, BoxShape{high - low}, (low + high) / 2.0});
    }

    /// A closed hall 12 m wide and 4 m high, and a flyer that is to fly along it past z = 10.
    static Project hall() {
        Project project{.flyers = {{.name = "type"}}};
        addBox(project, "floor", {-7, -1, -3}, {7, 0, 23});
        addBox(project, "roof", {-7, 4, -3}, {7, 5, 23});
        addBox(project, "left", {6, 0, -3}, {7, 4, 23});
        addBox(project, "right", {-7, 0, -3}, {-6, 4, 23});
        addBox(project, "back", {-7, 0, -3}, {7, 4, -2});
        addBox(project, "front", {-7, 0, 22}, {7, 4, 23});
        project.scenarios.add({.name = "flight",
                               .duration = 8,
                               .actors = {{.name = "bat",
                                           .kind = ActorKind::Flyer,
                                           .flyer = "type",
                                           .position = {0, 1, 0},
                                           .script = {{.goal = Vec3(0, 2, 20)}}}}});
        return project;
    }

    static Project hallWithDoor(double middle, double width) {
        Project project = hall();
        addBox(project, "jamb", {-6, 0, 10}, {middle - width / 2, 4, 10.3});
        addBox(project, "other jamb", {middle + width / 2, 0, 10}, {6, 4, 10.3});
        return project;
    }

    static Actor& bat(Project& project) { return project.scenarios.edit(0).actors.edit(0); }

    static std::vector<Problem> flyerProblems(const Project& project) {
        std::vector<Problem> all;
        for (const validation::Check& check : checks::flyerChecks()) {
            for (Problem& problem : check.run(project, {})) {
                problem.check = check.id;
                all.push_back(std::move(problem));
            }
        }
        return all;
    }

    static void expectOneFixableProblem(Project project, std::string_view check, const Path& path) {
        const std::vector<Problem> problems = flyerProblems(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].check, check);
        QCOMPARE(problems[0].path.text(), path.text());
        QVERIFY(problems[0].fix);
        problems[0].fix->apply(project);
        QVERIFY(flyerProblems(project).empty());
    }

    const Path batPath_ = Path("scenarios") / 0 / "actors" / 0;

private slots:
    void aValidCourseHasNoProblems() {
        QVERIFY(flyerProblems(hall()).empty());
        QVERIFY(flyerProblems(hallWithDoor(0.4, 1.2)).empty());
        QVERIFY(flyerProblems(hallWithDoor(4, 1.5)).empty());
        Project grounded = hall();
        bat(grounded).position.y = 0;
        bat(grounded).script[0].goal = Vec3(0, 0, 20);
        QVERIFY(flyerProblems(grounded).empty());
    }

    void aStartOrAGoalInASolidIsMovedClear() {
        Project project = hall();
        bat(project).position.y = -0.4;
        expectOneFixableProblem(project, "flyer-in-solid", batPath_ / "position");
        project = hall();
        bat(project).script[0].goal = Vec3(0, 2, 22.2);
        expectOneFixableProblem(project, "flyer-in-solid", batPath_ / "script" / 0 / "goal");
        bat(project).script[0] = {.patrol = {{0, 2, 9}, {6.2, 2, 9}}};
        expectOneFixableProblem(project, "flyer-in-solid", batPath_ / "script" / 0 / "patrol" / 1);
    }

    void aNarrowGapIsReportedOnOrOffTheDirectPath() {
        for (const double middle : {0.0, 3.0}) {
            const std::vector<Problem> problems = flyerProblems(hallWithDoor(middle, 0.8));
            QCOMPARE(problems.size(), 1U);
            QCOMPARE(problems[0].check, "flyer-too-big");
            QVERIFY(toString(problems[0].message).find("jamb") != std::string::npos);
        }
    }

    void aFlyerThatPlansIsWarnedOnlyIfItHasNoRoute() {
        Project project = hallWithDoor(4, 1.1);
        project.settings.flightRule = FlightRule::Planned;
        QVERIFY(flyerProblems(project).empty());

        project.solids = hallWithDoor(4, 0.8).solids;
        std::vector<Problem> problems = flyerProblems(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].check, "flyer-no-route");
        QCOMPARE(problems[0].path.text(), (batPath_ / "script" / 0 / "goal").text());
        QVERIFY(toString(problems[0].message).find("is 0.8 m wide") != std::string::npos);

        project.solids = hall().solids;
        addBox(project, "wall", {-6, 0, 2}, {6, 4, 2.3});
        problems = flyerProblems(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].path.text(), (batPath_ / "position").text());
    }

    void aGoalThatOverridesAPatrolIsRemoved() {
        for (const ActorKind kind : {ActorKind::Flyer, ActorKind::Fighter}) {
            Project project = hall();
            bat(project).kind = kind;
            bat(project).script.insert(bat(project).script.begin(), {.patrol = {{0, 2, 5}, {0, 2, 9}}});
            expectOneFixableProblem(project, "patrol-overridden", batPath_ / "script" / 1 / "goal");
            bat(project).script[1].at = 4;
            QVERIFY(flyerProblems(project).empty());
        }
    }

    void theReachMapLeavesOutTheVoid() {
        // An L of two corridors, 4 m wide, in a square of 20 m.
        Project project = hall();
        project.settings.flightRule = FlightRule::Planned;
        project.solids = {};
        addBox(project, "along", {-2, -1, -2}, {2, 0, 18});
        addBox(project, "across", {-2, -1, 14}, {18, 0, 18});
        bat(project).script = {{.goal = Vec3(16, 2, 16)}};
        const auto map = computeReachMap(sim::WorldDef(project, {}, project.scenarios[0]), "bat", 10);
        QCOMPARE(map->count(TrialOutcome::Outside), 64U);
        QCOMPARE(map->count(TrialOutcome::Arrived), 36U);
    }

    void settingsThatNeverArriveAreNamed() {
        Project project = hall();
        project.flyers.edit(0).acceleration = 0;
        expectOneFixableProblem(project, "flyer-never-arrives", Path("flyers") / 0 / "acceleration");

        project = hall();
        project.scenarios.edit(0).actors.add(
            {.name = "giant", .kind = ActorKind::Dummy, .position = {0, 0, 15}, .radius = 1.5});
        bat(project).script[0].goal = "giant";
        expectOneFixableProblem(project, "flyer-never-arrives", batPath_ / "script" / 0 / "goal");

        project = hall();
        project.settings.flightRule = FlightRule::Classic;
        project.flyers.edit(0) = {.name = "type", .arriveDistance = 0.5, .pitchLimit = 0};
        bat(project).script[0].goal = Vec3(0, 3, 20);
        QCOMPARE(flyerProblems(project).size(), 1U);
    }

    void aPredictionIsWhatThenHappens() {
        const Project project = hallWithDoor(4, 1.5);
        const sim::WorldDef def(project, {}, project.scenarios[0]);
        sim::World world = sim::startWorld(def);
        for (int tick = 0; tick < 30; ++tick) {
            sim::step(def, world);
        }
        const FlightTrack track = predictFlight(def, world, "bat", 6);
        QVERIFY(track.firstOutcomeFrom(0)->as<ArriveEvent>());
        QVERIFY(predictFlight(def, world, "bat", 6, FlightRule::Classic).points.back().centre !=
                track.points.back().centre);
        for (const TrackPoint& point : track.points) {
            QCOMPARE(point.centre, world.find("bat")->centre());
            sim::step(def, world);
        }
    }

    void theReachMapSeparatesTheTwoSidesOfAWall() {
        Project project = hall();
        addBox(project, "wall", {-6, 0, 10}, {6, 4, 10.3});
        const auto map = computeReachMap(sim::WorldDef(project, {}, project.scenarios[0]), "bat", 9);
        QCOMPARE(map->cells.size(), map->rows() * map->columns);
        QVERIFY(map->count(TrialOutcome::Arrived) > 8 && map->count(TrialOutcome::Stuck) > 8);
        for (const ReachCell& cell : map->cells) {
            const bool fits = std::abs(cell.start.x) < 5.5 && cell.start.z > -1.5 && cell.start.z < 21.5 &&
                              std::abs(cell.start.z - 10.15) > 0.65;
            QCOMPARE(cell.result.outcome, !fits               ? TrialOutcome::StartBlocked
                                          : cell.start.z > 10 ? TrialOutcome::Arrived
                                                              : TrialOutcome::Stuck);
        }
        bat(project).script.clear();
        QVERIFY(!computeReachMap(sim::WorldDef(project, {}, project.scenarios[0]), "bat"));
    }
};

TILTYARD_TEST(FlyerPreviewsTest)
#include "FlyerPreviewsTest.moc"
