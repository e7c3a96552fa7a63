#include "core/sim/ActionSystem.h"
#include "core/sim/Expectations.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::sim;
using namespace tiltyard::test;

class BotTest : public QObject {
    Q_OBJECT

    /// `bot` has a table of those rules. `foe` stands 1.4 m away with a plain slash, and neither can die.
    static Project fight(const std::string& rules, double aggression, Behaviour foe = Behaviour::Script) {
        Project project = projectFrom(R"(
            "settings": {"idleWeaponsBlock": false},
            "solids": [{"name": "floor", "shape": {"box": [99, 1, 99]}, "position": [0, -0.5, 0]}],
            "weapons": [{"name": "own", "table": "own", "bones": [{"name": "a"}, {"name": "b", "position": [0, 1, 0]}]},
                {"name": "plain", "table": "plain", "bones": [{"name": "a"}, {"name": "b", "position": [0, 1, 0]}]}],
            "meters": [{"name": "stamina", "regen": 20, "regenDelay": 1}],
            "attacks": [
                {"name": "slash", "clip": "slash", "windows": [{"from": 0.38, "to": 0.55}]},
                {"name": "chop", "clip": "chop", "windows": [{"from": 0.44, "to": 0.61}]},
                {"name": "costly", "clip": "slash", "windows": [{"from": 0.38, "to": 0.55}], "costs": {"stamina": 30}},
                {"name": "opener", "clip": "slash", "damageScale": 0.5, "windows": [{"from": 0.38, "to": 0.55}],
                 "links": [{"from": 0.55, "to": 0.8, "after": "hit", "button": "heavy", "movement": "left", "attack": "chop"}]},
                {"name": "feint", "clip": "slash", "windows": [{"from": 0.38, "to": 0.55}],
                 "links": [{"from": 0.1, "to": 0.3, "button": "heavy", "attack": "chop"}]},
                {"name": "charged", "clip": "slash", "windows": [{"from": 0.38, "to": 0.55}],
                 "charge": {"at": 0.3, "full": 0.5, "damageScale": 2}},
                {"name": "kick", "clip": "kick", "breaksGuard": true,
                 "windows": [{"from": 0.3, "to": 0.45, "hitbox": {"joint": "rightFoot", "radius": 0.2}}]},
                {"name": "roll", "clip": "parry", "windows": [{"kind": "invulnerable", "from": 0, "to": 0.5}]},
                {"name": "parry", "clip": "parry", "windows": [{"kind": "parry", "from": 0, "to": 0.25}],
                 "links": [{"from": 0, "to": 0.7, "after": "parry", "button": "attack", "attack": "chop"}]}],
            "guards": [{"name": "front", "clip": "guardFront", "arc": 160}],
            "tables": [{"name": "plain", "attacks": [{"attack": "slash"}], "guards": [{"guard": "front"}]},
                {"name": "own", "attacks": [)" +
                                      rules + "]}]");
        project.scenarios = {{"fight",
                              20,
                              1,
                              {{.name = "bot",
                                .weapon = "own",
                                .health = 1e4,
                                .behaviour = Behaviour::Bot,
                                .reactionTime = 0.1,
                                .aggression = aggression},
                               {.name = "foe",
                                .weapon = "plain",
                                .position = {0, 0, 1.4},
                                .yaw = 180,
                                .health = 1e4,
                                .behaviour = foe,
                                .interval = 2.5,
                                .script = {{.lockOn = "bot"}}}}}};
        return project;
    }

    static int count(const ScenarioRun& run, const Expectation& wanted) {
        return static_cast<int>(
            std::ranges::count_if(run.events, [&](const Event& event) { return matches(wanted, event); }));
    }

    static int swings(const ScenarioRun& run, const std::string& attack) {
        return count(run, {.event = EventKind::Swing, .actor = "bot", .attack = attack});
    }

    /// Keeps the bot within the reach of the foe, which it would leave to wait.
    static Project rooted(Project project) {
        project.locomotion.runSpeed = 0.01;
        return project;
    }

private slots:
    void itUsesOtherButtonsAndDiagonals() {
        const ScenarioRun run(
            fight(R"({"movement": "backLeft", "attack": "slash"}, {"button": "heavy", "attack": "chop"})", 1));
        QVERIFY(swings(run, "slash") > 2 && swings(run, "chop") > 2);
        QCOMPARE(count(run, {.event = EventKind::Swing, .movement = Movement::BackLeft}), swings(run, "slash"));
    }

    void atFullAggressionItFollowsEveryHitWithItsLink() {
        const ScenarioRun run(fight(R"({"physics": "ground", "attack": "opener"})", 1));
        const int hits = count(run, {.event = EventKind::Hit, .damage = 10});
        QVERIFY(hits > 5);
        QCOMPARE(swings(run, "chop"), hits);
    }

    void itFeintsNowAndThen() {
        const ScenarioRun run(fight(R"({"attack": "feint"})", 1));
        QVERIFY(swings(run, "chop") > 0 && 2 * swings(run, "chop") < swings(run, "feint"));
    }

    void itChargesSomeBlowsAndNotOthers() {
        const ScenarioRun run(fight(R"({"attack": "charged"})", 1));
        const int plain = count(run, {.event = EventKind::Hit, .damage = 20});
        QVERIFY(plain > 1 && run.count(EventKind::Hit) - plain > 1);
    }

    void itBreaksAHeldGuard() {
        const ScenarioRun run(
            fight(R"({"attack": "slash"}, {"button": "kick", "attack": "kick"})", 0.4, Behaviour::HoldGuard));
        QVERIFY(run.count(EventKind::GuardBreak) > 3);
        QVERIFY(swings(run, "kick") > 2 * swings(run, "slash"));
    }

    /// The foe swings 8 times. An error of 50 ms is well within a window of 250 ms.
    void itParriesAndRipostesAtEveryTickRate() {
        for (const double rate : {10, 60, 240}) {
            const ScenarioRun run(atTickRate(
                rooted(fight(R"({"button": "parry", "attack": "parry"})", 0.01, Behaviour::RepeatAttack)), rate));
            QCOMPARE(run.count(EventKind::Parry), 8);
            QCOMPARE(swings(run, "chop"), 8);
            QCOMPARE(run.count(EventKind::Hit, "foe"), 0);
        }
    }

    void itRollsOnlyIfItReactsInTime() {
        Project project = rooted(fight(R"({"button": "dodge", "attack": "roll"})", 0, Behaviour::RepeatAttack));
        const ScenarioRun quick(project);
        QCOMPARE(swings(quick, "roll"), 8);
        QCOMPARE(quick.count(EventKind::Hit), 0);

        project.scenarios.edit(0).actors.edit(0).reactionTime = 0.6;
        const ScenarioRun slow(project);
        QCOMPARE(swings(slow, "roll"), 0);
        QCOMPARE(slow.count(EventKind::Hit), 8);
    }

    void itKeepsAReserveAndBacksOffToRecover() {
        const auto worldDef = firstWorldDefOf(fight(R"({"attack": "costly"})", 1));
        double lowest = 100;
        double farthest = 0;
        int lateHits = 0;
        run(*worldDef, [&](const World& world, std::span<const Event> events) {
            const Body& bot = *world.find("bot");
            lowest = std::min(lowest, metersOf(*worldDef, bot, bot.fighter->action.updatedAt).front().value);
            farthest = std::max(farthest, glm::distance(bot.position, world.find("foe")->position));
            for (const Event& event : events) {
                lateHits += event.kind() == EventKind::Hit && event.t > 10 ? 1 : 0;
            }
            return true;
        });
        QVERIFY(lowest >= 20 && lowest < 50);
        QVERIFY(farthest > 3);
        QVERIFY(lateHits > 1);
    }
};

TILTYARD_TEST(BotTest)
#include "BotTest.moc"
