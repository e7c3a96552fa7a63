#include "tests/support/ShortEnemy.h"

#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class ShortEnemyTest : public QObject {
    Q_OBJECT

    static Actor& actorOf(Project& project, std::size_t index) { return project.scenarios.edit(0).actors.edit(index); }

    static QString whyOf(const Project& project, EventKind kind) {
        return QString::fromStdString(toString(ScenarioRun(project).eventsOf(kind).at(0).reason.sentence));
    }

private slots:
    void theMissIsAboveAndTheRecoveryIsNotBlamed() {
        // At some of these the sword crosses the goblin on its way back to rest.
        int crossedInRecovery = 0;
        for (const Vec3& position : {Vec3(0, 0, 1.1), Vec3(0, 0, 0.8), Vec3(-0.3, 0, 0.8), Vec3(0.4, 0, 0.7)}) {
            Project project = shortEnemyProject(1.1);
            actorOf(project, 1).position = position;
            const Reason reason = ScenarioRun(project).eventsOf(EventKind::SwingEnd).at(0).reason;
            const std::string why = toString(reason.sentence);
            QVERIFY2(why.starts_with("Missed goblin: the blade passed") && why.find("cm above") != std::string::npos,
                     why.c_str());
            QVERIFY(reason.nearestPass && reason.nearestPass->target == "goblin");
            QVERIFY(reason.nearestPass->t > 0.1 + 0.379 && reason.nearestPass->t < 0.1 + 0.551);
            slashOf(project).windows = {{{0.38, 0.9}}};
            crossedInRecovery += ScenarioRun(project).count(EventKind::Hit);
        }
        QVERIFY(crossedInRecovery > 0);
    }

    void aWindowOnTheWindUpIsStillBlamed() {
        Project project = shortEnemyProject(1.8);
        slashOf(project).windows = {{{0.15, 0.25}}};
        QVERIFY(whyOf(project, EventKind::SwingEnd).endsWith("after the window closed."));
    }

    void eachDirectionIsNamed() {
        const auto why = [](const char* clip, const Vec3& position, double height) {
            MeleeFixture fixture;
            fixture.attack().clip = clip;
            Actor post = dummyAt("post", position, 0.1);
            post.height = height;
            return toString(fixture.run({attacking(pivotFighter("red")), post}).back().reason.sentence);
        };
        // The arm is 1.2 m up, and the trace 2 cm thick.
        QCOMPARE(why("sweep", {0, 0, 1}, 0.88), "Missed post: the blade passed 30 cm above it at 0.5 s.");
        QCOMPARE(why("sweep", {0, 1.42, 1}, 1), "Missed post: the blade passed 20 cm below it at 0.5 s.");
        QVERIFY(why("chop", {0.32, 0, 1}, 1.8).starts_with("Missed post: the blade passed 20 cm to the right of it"));
        QVERIFY(why("chop", {-0.32, 0, 1}, 1.8).starts_with("Missed post: the blade passed 20 cm to the left of it"));
    }

    void anAimLandsItStandingAndWalking() {
        for (const bool walks : {false, true}) {
            Project project = shortEnemyProject();
            if (walks) {
                project.tables.edit(0).attacks = {{.attack = "slash"}};
                actorOf(project, 0).position.z = -0.9;
                actorOf(project, 0).script.front().move = Move(Movement::Forward);
                actorOf(project, 0).script.front().walk = true;
            }
            QCOMPARE(ScenarioRun(project).count(EventKind::Hit), 0);
            slashOf(project).aim.pitch = -35;
            QCOMPARE(ScenarioRun(project).count(EventKind::Hit), 1);
        }
    }

    void autoAimHitsAtOneTimeAtEveryTickRate() {
        for (const double height : {0.7, 1.0}) {
            Project project = shortEnemyProject(height);
            slashOf(project).autoAim = AutoAim{.up = 0, .down = 50};
            actorOf(project, 0).script.front().at = 0.113;
            const std::vector<Event> reference = ScenarioRun(atTickRate(project, 240)).eventsOf(EventKind::Hit);
            QCOMPARE(reference.size(), 1U);
            for (const double rate : {3.0, 10.0, 30.0, 60.0}) {
                const std::vector<Event> hits = ScenarioRun(atTickRate(project, rate)).eventsOf(EventKind::Hit);
                QCOMPARE(hits.size(), 1U);
                COMPARE_NEAR(hits[0].t, reference[0].t, 1e-6);
                COMPARE_NEAR(hits[0].as<HitEvent>()->point, reference[0].as<HitEvent>()->point, 1e-4);
            }
        }
    }

    void autoAimKeepsToItsLimitsAndItsTarget() {
        Project project = shortEnemyProject(0.6);
        slashOf(project).autoAim = AutoAim{.up = 45, .down = 7};
        QVERIFY(whyOf(project, EventKind::Swing).endsWith("Auto-aim lowered it by 7° for goblin."));
        QCOMPARE(ScenarioRun(project).count(EventKind::Hit), 0);

        project.scenarios.edit(0).actors.add(
            {.name = "bat", .kind = ActorKind::Dummy, .position = {0, 1.9, 1.2}, .radius = 0.2, .height = 0.4});
        actorOf(project, 0).script.front().lockOn = "bat";
        QVERIFY(whyOf(project, EventKind::Swing).contains("raised"));
        QVERIFY(whyOf(project, EventKind::Hit).startsWith("Hit bat"));

        project = shortEnemyProject(1.8);
        slashOf(project).autoAim = AutoAim{};
        QVERIFY(!whyOf(project, EventKind::Swing).contains("Auto-aim"));
        project = shortEnemyProject(0.6);
        slashOf(project).autoAim = AutoAim{};
        actorOf(project, 1).position.z = -1.1;
        QVERIFY(!whyOf(project, EventKind::Swing).contains("Auto-aim"));
    }
};

TILTYARD_TEST(ShortEnemyTest)
#include "ShortEnemyTest.moc"
