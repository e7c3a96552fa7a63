#include "core/io/Armoury.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

namespace {

const std::string lavaPit =
    R"({"name": "lava", "shape": {"box": [10, 6, 10]}, "damagePerSecond": 40, "clearsPickups": true})";

std::vector<long> millisecondsOf(const std::vector<Event>& events) {
    std::vector<long> times;
    for (const Event& event : events) {
        times.push_back(std::lround(event.t * 1000));
    }
    return times;
}

std::string entering(const std::string& name, double at) {
    return R"({"name": ")" + name + R"(", "kind": "dummy", "health": 999, "position": [30, 0, 0], "script": [{"at": )" +
           std::to_string(at) + R"(, "teleport": [0, 0, 0]}]})";
}

} // namespace

class PainTest : public QObject {
    Q_OBJECT

private slots:
    void pulsesComeOnEntryAndEachSecondUntilDeath() {
        for (const double rate : {3.0, 60.0, 240.0}) {
            Project project = atTickRate(sceneWith("", lavaPit, entering("a", 0.237), 5), rate);
            project.scenarios.edit(0).actors.edit(0).health = 100;
            const ScenarioRun result(project);
            QCOMPARE(millisecondsOf(result.eventsOf(EventKind::Pain)), (std::vector<long>{237, 1237, 2237}));
            QCOMPARE(millisecondsOf(result.eventsOf(EventKind::Death)), std::vector<long>{2237});
            QCOMPARE(result.eventsOf(EventKind::Death)[0].as<DeathEvent>()->cause, Cause::Pain);
        }
    }

    void onlyABodyThatStaysAwayForATenthOfASecondEntersAgain() {
        for (const double rate : {3.0, 10.0, 60.0, 240.0}) {
            const auto pulsesIfAway = [&](double from, double to) {
                Project project = atTickRate(sceneWith("", lavaPit, entering("a", 0), 1.5), rate);
                std::vector<ScriptStep>& script = project.scenarios.edit(0).actors.edit(0).script;
                script.push_back({.at = from, .teleport = Vec3(30, 0, 0)});
                script.push_back({.at = to, .teleport = Vec3(0)});
                return millisecondsOf(ScenarioRun(project).eventsOf(EventKind::Pain));
            };
            QCOMPARE(pulsesIfAway(0.3, 0.38), (std::vector<long>{0, 1000}));
            QCOMPARE(pulsesIfAway(0.3, 0.42), (std::vector<long>{0, 420, 1420}));
            QCOMPARE(pulsesIfAway(0.96, 1.04), (std::vector<long>{0, 1040}));
        }
    }

    void theWinnersAtFeetAndCentreEachHurtOnce() {
        const ScenarioRun result(sceneWith(
            "", lavaPit + R"(, {"name": "acid", "shape": {"box": [2, 0.4, 2]}, "priority": 1, "damagePerSecond": 5})",
            R"({"name": "a", "kind": "dummy"})", 0.5));
        QCOMPARE(result.body().health, 55);
    }

    void aSafeRoomProtectsOnlyByPriority() {
        const Project project =
            sceneWith("", lavaPit + R"(, {"name": "room", "shape": {"box": [4, 5, 4]}, "priority": 1})",
                      R"({"name": "a", "kind": "dummy"})", 1.5);
        QCOMPARE(ScenarioRun(project).body().health, 100);
        QCOMPARE(ScenarioRun(withSplashRule(project, SplashRule::Classic)).body().health, 20);
        QCOMPARE(ScenarioRun(withSplashRule(project, SplashRule::ClassicPatched)).body().health, 20);
    }

    void healingStopsAtFullHealth() {
        Project project = sceneWith(
            "",
            lavaPit +
                R"(, {"name": "spring", "shape": {"sphere": {"radius": 3}}, "position": [30, 0, 0], "damagePerSecond": -25})",
            R"({"name": "a", "kind": "dummy", "script": [{"at": 0.5, "teleport": [30, 0, 0]}]})", 1);
        QCOMPARE(ScenarioRun(project).body().health, 85);
        project.scenarios.edit(0).duration = 4;
        QCOMPARE(ScenarioRun(project).body().health, 100);
    }

    void theClassicRuleHasOneTimerForEachVolume() {
        const Project project = sceneWith("", lavaPit, entering("a", 0.2) + "," + entering("b", 0.9), 2.5);
        QCOMPARE(millisecondsOf(ScenarioRun(project).eventsOf(EventKind::Pain, "b")), (std::vector<long>{900, 1900}));
        Project classic = withSplashRule(project, SplashRule::Classic);
        QCOMPARE(millisecondsOf(ScenarioRun(classic).eventsOf(EventKind::Pain, "b")),
                 (std::vector<long>{900, 1200, 2200}));

        classic.scenarios.edit(0).actors.edit(0).script.push_back({.at = 0.89, .teleport = Vec3(30, 0, 0)});
        QCOMPARE(millisecondsOf(ScenarioRun(classic).eventsOf(EventKind::Pain, "b")), (std::vector<long>{900, 1900}));
    }

    void aFighterKilledByPainStrikesNoLaterBlow() {
        // The slash lands about 0.46 s after it starts, and the second pulse kills at 1 s.
        for (const double rate : {0.8, 7.5, 60.0}) {
            for (const auto& [start, hits] : {std::pair(0.45, 1), std::pair(0.6, 0)}) {
                Project project = atTickRate(
                    sceneWith(
                        wideFloor, R"({"name": "fire", "shape": {"box": [1, 4, 1]}, "damagePerSecond": 5})",
                        R"({"name": "a", "kind": "fighter", "health": 8}, {"name": "post", "kind": "dummy", "position": [0, 0, 1.4]})",
                        2),
                    rate);
                const std::string sword = io::addArmouryWeapon(project, "sword");
                Actor& fighter = project.scenarios.edit(0).actors.edit(0);
                fighter.weapon = sword;
                fighter.script = {{.at = start, .attack = true}};
                const ScenarioRun result(project);
                QCOMPARE(result.count(EventKind::Hit), hits);
                QCOMPARE(millisecondsOf(result.eventsOf(EventKind::Death)), std::vector<long>{1000});
                QCOMPARE(millisecondsOf(result.eventsOf(EventKind::SwingEnd)), std::vector<long>{1000});
            }
        }
    }

    void markedBodiesAndPickupsAreRemoved() {
        const ScenarioRun result(sceneWith(wideFloor, lavaPit,
                                           R"({"name": "a", "kind": "prop", "destroyedByPain": true, "appearAt": 0.31},
            {"name": "b", "kind": "pickup", "appearAt": 0.41}, {"name": "c", "kind": "pickup", "position": [20, 0, 0]})",
                                           3));
        const std::vector<Event> removed = result.eventsOf(EventKind::Removed);
        QCOMPARE(millisecondsOf(removed), (std::vector<long>{310, 1910}));
        QCOMPARE(removed[0].as<RemovedEvent>()->cause, Cause::Pain);
        QCOMPARE(removed[1].as<RemovedEvent>()->cause, Cause::Cleared);
        QCOMPARE(result.count(EventKind::Pain), 0);
    }

    void aLauncherFiresOnTimeAndItsShotsBurstOnAWall() {
        const ScenarioRun result(sceneWith(
            R"({"name": "wall", "shape": {"box": [9, 9, 0.02]}, "position": [0, 0, 10.21]})", "",
            R"({"name": "gun", "kind": "launcher", "velocity": [0, 0, 100], "interval": 0.333, "blastDamage": 30},
                                         {"name": "hid", "kind": "dummy", "position": [0, 0, 11]},
                                         {"name": "near", "kind": "dummy", "position": [1.35, -0.5, 10]})",
            1));
        QCOMPARE(millisecondsOf(result.eventsOf(EventKind::Removed)), (std::vector<long>{100, 433, 766}));
        QCOMPARE(result.eventsOf(EventKind::Removed)[2].actor, "gun#3");
        QCOMPARE(result.world.find("hid")->health, 100);
        COMPARE_NEAR(result.world.find("near")->health, 100 - 3 * 15, 0.01);
    }

    void aBlastPushesAtItsOwnTime() {
        Project project = sceneWith("", "", R"({"name": "a", "kind": "prop", "position": [2.2, -0.2, 0]})", 1,
                                    R"("defaultVolume": {"gravity": [0, 0, 0]})");
        project.scenarios.edit(0).blasts.push_back({.at = 0.255, .radius = 4, .speed = 10});
        COMPARE_NEAR(ScenarioRun(project).body().position.x, 2.2 + 5 * 0.745, 1e-9);
    }
};

TILTYARD_TEST(PainTest)
#include "PainTest.moc"
