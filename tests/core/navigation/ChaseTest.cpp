#include "core/io/Armoury.h"
#include "core/sim/Recording.h"
#include "tests/core/navigation/Levels.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class ChaseTest : public QObject {
    Q_OBJECT

    /// The bot's name sorts first, and it faces +Z.
    static Project hunt(Project project, Actor bot, Actor foe) {
        bot.name = "bot";
        bot.weapon = io::addArmouryWeapon(project, "sword");
        bot.behaviour = Behaviour::Bot;
        bot.aggression = 1;
        foe.name = "foe";
        foe.health = 1e5;
        addActor(project, std::move(bot));
        addActor(project, std::move(foe));
        return project;
    }

    static bool attacks(const Project& project) { return ScenarioRun(project).count(EventKind::Hit, "bot") > 0; }

    /// A fence that is seen over, and has its one gap at x = 6.
    static Project fenced(double gap) {
        Project project = yard(10);
        project.solids.add(block("west fence", {-10, 0, -0.1}, {6 - gap / 2, 0.7, 0.1}));
        project.solids.add(block("east fence", {6 + gap / 2, 0, -0.1}, {10, 0.7, 0.1}));
        return project;
    }

private slots:
    void aBotGoesRoundToItsFoe() {
        const ScenarioRun run(hunt(fenced(1), {.position = {-3, 0, -4}}, {.position = {-3, 0, 4}}));
        QVERIFY(run.count(EventKind::Hit, "bot") > 0);
        QCOMPARE(run.count(EventKind::Stuck) + run.count(EventKind::Arrive), 0);
    }

    void aBotFollowsAFoeThroughADoor() {
        const Project project = hunt(yardWithDoor(0, 1), {.position = {-8, 0, -6}},
                                     {.position = {-1, 0, -2}, .script = {{.at = 0.3, .goal = Vec3(-8, 0, 2)}}});
        const ScenarioRun run(project);
        QVERIFY(run.count(EventKind::Hit, "bot") > 0 && run.body().position.z > 0);
    }

    void aBotStepsRoundItsAllies() {
        Project project = hunt(yard(6), {.team = "home", .position = {0, 0, -6}}, {.position = {0, 0, 6}});
        for (const int x : {-1, 0, 1}) {
            addActor(project, {.name = "guard " + std::to_string(x), .team = "home", .position = {0.9 * x, 0, 0}});
        }
        QVERIFY(attacks(project));
    }

    void aRecordingKeepsTheArrivalsOfAPatrollingBot() {
        for (const double foeComesAt : {5.0, 100.0}) {
            Project project = hunt(
                yard(), {.position = {-8, 0, -8}, .chaseRange = 6, .script = {{.patrol = {{-4, 0, -8}, {-8, 0, -8}}}}},
                {.position = {8, 0, 8}, .script = {{.at = foeComesAt, .teleport = Vec3(-5, 0, -4)}}});
            sim::Recording recording(firstWorldDefOf(project));
            for (int tick = 0; tick < 480; ++tick) {
                const std::vector<sim::LiveInput> takeOver{{"bot", {.move = Movement::Back}, true}};
                recording.advance(std::span(takeOver).first(tick == 420 ? 1 : 0));
            }
            QVERIFY(std::ranges::count(recording.log(), EventKind::Arrive, &Event::kind) >= 3);
            project.scenarios.edit(0) = recording.asScenario();
            QVERIFY(sim::simulate(*firstWorldDefOf(project)) == recording.log());
        }
    }

    void aBotLeavesAloneWhatItCannotReach() {
        Project project = hunt(fenced(0.5), {.position = {-3, 0, -3}}, {.position = {-3, 0, 2}});
        const ScenarioRun alone(project);
        QCOMPARE(alone.count(EventKind::Stuck), 1);
        QVERIFY2(stuckReasons(alone).starts_with("bot cannot reach foe: the "), stuckReasons(alone).c_str());
        QCOMPARE(alone.count(EventKind::Swing), 0);
        QVERIFY(glm::distance(alone.body().position, Vec3(-3, 0, -3)) < 0.5);

        addActor(project, {.name = "other", .position = {8, 0, -8}});
        QCOMPARE(ScenarioRun(project).eventsOf(EventKind::Hit).at(0).as<HitEvent>()->target, "other");
    }

    void sightHasARangeAndAnAngle() {
        QVERIFY(!attacks(hunt(yard(4), {.sightRange = 5}, {.position = {0, 0, 6}})));
        QVERIFY(attacks(hunt(yard(4), {.sightRange = 7}, {.position = {0, 0, 6}})));
        QVERIFY(!attacks(hunt(yard(4), {.fieldOfView = 80}, {.position = {3, 0, 3}})));
        QVERIFY(attacks(hunt(yard(4), {.fieldOfView = 100}, {.position = {3, 0, 3}})));
    }

    void aRunnerIsHeardThroughAWallAndAWalkerIsNot() {
        const auto isFound = [](bool walks, double range) {
            return attacks(hunt(yardWithDoor(6, 1.2, 0.3, 10), {.position = {0, 0, -3}, .hearingRange = range},
                                {.position = {0, 0, 2}, .script = {{.walk = walks, .goal = Vec3(-5, 0, 2)}}}));
        };
        QVERIFY(isFound(false, 10));
        QVERIFY(!isFound(true, 10));
        QVERIFY(!isFound(false, 4));
    }

    void aBotThatLosesTrackGoesBackToItsPost() {
        const ScenarioRun run(hunt(yardWithDoor(8, 1.2), {.position = {-6, 0, -8}, .yaw = 30, .forgetAfter = 2},
                                   {.position = {2, 0, -1}, .script = {{.at = 1, .teleport = Vec3(-8, 0, 8)}}}));
        QVERIFY(run.count(EventKind::Footstep, "bot") > 8);
        QCOMPARE(run.count(EventKind::Hit), 0);
        QVERIFY(glm::distance(run.body().position, Vec3(-6, 0, -8)) <= 0.5);
        QCOMPARE(run.body().yaw, 30);
    }

    void aBotLeavesItsPatrolForAFoeAndResumesIt() {
        const ScenarioRun run(hunt(
            yard(20), {.position = {-8, 0, -8}, .chaseRange = 6, .script = {{.patrol = {{-8, 0, -8}, {-2, 0, -8}}}}},
            {.position = {8, 0, 8},
             .script = {{.at = 5, .teleport = Vec3(-5, 0, -4)}, {.at = 10, .teleport = Vec3(8, 0, 8)}}}));
        const auto countIn = [&](EventKind kind, double from, double to) {
            return std::ranges::count_if(run.eventsOf(kind, "bot"),
                                         [&](const Event& it) { return it.t >= from && it.t < to; });
        };
        QVERIFY(countIn(EventKind::Arrive, 0, 5) >= 3 && countIn(EventKind::Swing, 0, 5) == 0);
        QVERIFY(countIn(EventKind::Hit, 5, 10) > 0 && countIn(EventKind::Arrive, 5.6, 10) == 0);
        QVERIFY(countIn(EventKind::Arrive, 11, 20) >= 4);
    }
};

TILTYARD_TEST(ChaseTest)

#include "ChaseTest.moc"
