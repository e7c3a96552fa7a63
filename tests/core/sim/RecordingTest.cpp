#include "core/sim/Recording.h"

#include "core/io/Armoury.h"
#include "core/sim/Expectations.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::sim;
using namespace tiltyard::test;

namespace {

/// A bit of everything that has state: bots, a flyer, shots, water and pain.
Project busyProject() {
    Project project =
        sceneWith(wideFloor, R"({"name": "pool", "shape": {"box": [6, 1, 6]}, "water": true, "damagePerSecond": 1})",
                  R"({"name": "red", "kind": "fighter", "behaviour": "bot", "health": 900, "position": [0, 0, -2]},
           {"name": "blue", "kind": "fighter", "behaviour": "bot", "health": 900, "position": [0, 0, 2], "yaw": 180},
           {"name": "grey", "kind": "fighter", "position": [9, 0, 0], "script": [{"at": 0.2, "move": "left"}, {"at": 4, "jump": true}]},
           {"name": "bat", "kind": "flyer", "position": [-9, 3, 0], "script": [{"at": 0, "wander": true}]},
           {"name": "gun", "kind": "launcher", "position": [2, 6, 0], "velocity": [0, -9, 0], "interval": 0.7})",
                  8);
    const std::string sword = io::addArmouryWeapon(project, "sword");
    project.scenarios.edit(0).actors.edit(0).weapon = project.scenarios.edit(0).actors.edit(1).weapon = sword;
    return project;
}

void playOn(Recording& recording, int ticks, const std::vector<std::string>& players = {}) {
    Random random(static_cast<std::uint64_t>(recording.world().tick));
    for (int i = 0; i < ticks; ++i) {
        std::vector<LiveInput> inputs;
        for (const std::string& player : players) {
            if (i == 0 || random.chance(0.1)) {
                inputs.push_back({player,
                                  {.move = Vec2(random.between(-1, 1), random.between(-1, 1)),
                                   .yaw = random.between(-40, 40),
                                   .attack = random.chance(0.4),
                                   .jump = random.chance(0.1)},
                                  i == 0});
            }
        }
        recording.advance(inputs);
    }
}

std::vector<Vec3> positionsIn(const World& world) {
    std::vector<Vec3> positions;
    for (const Body& body : world.bodies) {
        positions.push_back(body.position);
    }
    return positions;
}

Event hitAt(double t, const std::string& target) {
    return {t, "red", HitEvent{target, 20}};
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void scrubbingAnywhereAndGoingOnEqualsTheUnbrokenRun() {
        const auto worldDef = firstWorldDefOf(busyProject());
        Recording whole(worldDef);
        playOn(whole, 480);
        QVERIFY(whole.log() == simulate(*worldDef));
        QVERIFY(std::ranges::count(whole.events(), EventKind::Swing, &Event::kind) > 2);

        Recording scrubbed(worldDef);
        Random random(1);
        while (scrubbed.lastTick() < 400) {
            scrubbed.seek(scrubbed.lastTick() - static_cast<std::int64_t>(random.below(50)));
            scrubbed.dropFuture();
            playOn(scrubbed, 70);
        }
        playOn(scrubbed, static_cast<int>(480 - scrubbed.lastTick()));
        QVERIFY(scrubbed.log() == whole.log());
        QVERIFY(positionsIn(scrubbed.world()) == positionsIn(whole.world()));
    }

    void aRecordingSavedAsAScenarioGivesTheSameEvents() {
        for (const double rate : {60.0, 35.0}) {
            Project project = atTickRate(busyProject(), rate);
            Recording recording(firstWorldDefOf(project));
            playOn(recording, 100);
            playOn(recording, 200, {"red", "grey"});
            recording.seek(170);
            playOn(recording, 131, {"red"});
            QCOMPARE(recording.lastTick(), 301);
            project.scenarios.edit(0) = recording.asScenario();
            QVERIFY(simulate(*firstWorldDefOf(project)) == recording.log());
        }
    }

    void theOrderOfActorsChangesNothing() {
        const Project project = busyProject();
        Project reversed = project;
        reversed.scenarios.edit(0).actors = {};
        for (const Actor& actor : project.scenarios[0].actors) {
            reversed.scenarios.edit(0).actors.insert(0, actor);
        }
        QVERIFY(positionsIn(ScenarioRun(project).world) == positionsIn(ScenarioRun(reversed).world));
    }

    void anEditActsFromItsTickEvenWhenScrubbed() {
        Project project = sceneWith("", "", R"({"name": "a", "kind": "prop"})", 9);
        Recording recording(firstWorldDefOf(project));
        playOn(recording, 60);
        project.defaultVolume.gravity.y = 0;
        project.settings.tickRate = 10;
        recording.setWorldDef(firstWorldDefOf(project));
        playOn(recording, 50);
        recording.seek(3);
        recording.seek(70);
        COMPARE_NEAR(recording.world().time, 2, 1e-12);
        COMPARE_NEAR(recording.world().bodies[0].position.y, -9.81 / 2 - 9.81, 1e-9);
        QVERIFY(recording.edited());
    }

    void actorsFollowEditsInARunningWorld() {
        Project project =
            sceneWith(wideFloor, "", R"({"name": "a", "kind": "fighter", "script": [{"at": 0, "move": "forward"}]},
            {"name": "bat", "kind": "flyer", "position": [5, 3, 0], "script": [{"at": 0, "goal": [5, 4, 9]}]}, {"name": "gone", "kind": "dummy", "position": [-5, 0, 0]})",
                      9);
        Recording recording(firstWorldDefOf(project));
        playOn(recording, 60);
        Items<Actor>& actors = project.scenarios.edit(0).actors;
        actors.edit(0).script[0].move = Movement::Back;
        actors.edit(1).script[0].goal = Vec3(20, 4, 0);
        actors.edit(2).name = "new";
        recording.setWorldDef(firstWorldDefOf(project, &recording.worldDef()));
        QVERIFY(!recording.world().find("gone") && recording.world().find("new")->present());
        playOn(recording, 420);
        COMPARE_NEAR(recording.world().find("a")->velocity, Vec3(0, 0, -4.5), 1e-6);
        COMPARE_NEAR(recording.world().find("bat")->centre(), Vec3(20, 4, 0), 1.375);
    }

    void expectationsCountMatchingEvents() {
        const std::vector<Event> log{
            hitAt(1, "post"), hitAt(2, "post"), hitAt(3, "blue"), {4, "rock", VolumeEvent{"", "lake"}}};
        Scenario scenario = recordFrom<Scenario>(R"({"name": "s", "expect": [
            {"event": "hit", "target": "post", "count": 2}, {"event": "hit", "min": 1, "max": 3}, {"event": "stuck", "count": 0},
            {"event": "volume", "from": null, "to": "lake"}, {"event": "hit", "damage": 20, "after": 2.5, "count": 1},
            {"event": "hit", "target": "post", "count": 1}, {"event": "hit", "target": "blue", "damage": 32}, {"event": "volume", "to": null}]})");
        const std::vector<ExpectationResult> results = evaluateExpectations(scenario, log);
        for (const ExpectationResult& result : results) {
            QCOMPARE(result.passed, result.index < 5);
        }
        QCOMPARE(toString(results[5].sentence),
                 "Expected exactly 1 hit (target post), but got 2. The first one too many is at 2 s.");
        QCOMPARE(toString(results[6].sentence), "Expected at least 1 hit (target blue, damage 32), but got 0. The "
                                                "nearest other one, at 3 s, has damage 20.");
        QCOMPARE(results[6].t, 3);
        QCOMPARE(toString(describe(expectationFor(log[0], log))), "exactly 2 hit (actor red, target post)");
    }
};

TILTYARD_TEST(RecordingTest)
#include "RecordingTest.moc"
