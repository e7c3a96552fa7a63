#include "tests/core/melee/Yard.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class MeleePitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void aLongBladeHitsAThinPostAnywhereAlongIt() {
        Yard yard;
        yard.sword().bones[1].position.z = 2.3;
        yard.attack().rate = 5;
        yard.duration = 0.3;
        for (int i = 0; i < 50; ++i) {
            const auto events =
                yard.run({attacking(pivotFighter("red")), dummyAt("post", {0, 0, 0.32 + i * 0.04}, 0.01)});
            QCOMPARE(storyOf(events), "red swing, red hit post, red hit!");
        }
    }

    void halfATurnInATenthOfASecondIsTheSameAtEveryTickRate() {
        Yard yard;
        yard.attack().rate = 10;
        for (const double rate : {10, 15, 60, 240}) {
            yard.project.settings.tickRate = rate;
            const auto events = yard.run({attacking(pivotFighter("red"), 0.123), dummyAt("post", {0, 0, 1.2}, 0.05)});
            QCOMPARE(storyOf(events), "red swing, red hit post, red hit!");
            QCOMPARE(events[1].as<HitEvent>()->damage, 20.0);
            COMPARE_NEAR(events[1].t, 0.123 + sweepReaches(1.2, 0.07) / 10, 1e-7);
            COMPARE_NEAR(events[2].t, 0.223, 1e-9);
        }
    }

    void aWindowThatOpensInsideADummyHitsOnce() {
        Yard yard;
        yard.attack().windows = {{{0.5, 0.8}}};
        const auto events = yard.run({attacking(pivotFighter("red")), dummyAt("post", {0, 0, 1})});
        QCOMPARE(storyOf(events), "red swing, red hit post, red hit!");
        COMPARE_NEAR(events[1].t, 0.5, 1e-9);
    }

    void aBladeIsHarmlessOnceItsSwingIsOver() {
        Yard yard;
        yard.duration = 4;
        yard.attack().blendOut = 100;
        const auto walkerThrough = [](const Vec3& from, double yaw) {
            Actor walker = pivotFighter("walker", from, yaw);
            walker.weapon.clear();
            walker.script.push_back({.at = 1.1, .move = Movement::Forward});
            return walker;
        };
        const Actor red = attacking(pivotFighter("red"));
        QCOMPARE(storyOf(yard.run({red, walkerThrough({1, 0, -3}, 0)})), "red swing, red miss!");
        QCOMPARE(
            storyOf(yard.run({red, guarding(pivotFighter("blue", {0, 0, 2}, 180)), walkerThrough({3, 0, 0.8}, -90)})),
            "red swing, red block blue, red blocked!");

        yard.project.weapons.add(yard.sword()).name = "short";
        yard.project.weapons.edit(1).bones[1].position.z = 0.6;
        Actor killer = attacking(pivotFighter("killer", {0, 0, -0.8}), 0.1);
        killer.weapon = "short";
        Actor frail = red;
        frail.health = 1;
        QCOMPARE(storyOf(yard.run({frail, killer, walkerThrough({3, 0, 0.8}, -90)})),
                 "red swing, killer swing, killer hit red, red interrupted!, red death, killer hit!");
    }

    void aSixBoneHammerHitsABodyOfSeveralZonesOnce() {
        Yard yard;
        yard.sword().bones.clear();
        for (int i = 0; i < 6; ++i) {
            yard.sword().bones.push_back({std::to_string(i), {i % 2 * 0.2, (i < 2 ? -0.2 : i < 4 ? 0 : 0.2), 1.2}});
        }
        yard.project.characters.edit(0).hurtZones = {{"legs", "root", {0, 0.2, 0}, {0, 1, 0}, 0.2, 0.5},
                                                     {"chest", "root", {0, 1, 0}, {0, 1.3, 0}, 0.3, 2},
                                                     {"head", "root", {0, 1.5, 0}, {0, 1.6, 0}, 0.12, 3}};
        Actor post = dummyAt("post", {0, 0, 1.2});
        post.character = "pivot";
        const auto events = yard.run({attacking(pivotFighter("red")), post});
        QCOMPARE(storyOf(events), "red swing, red hit post, red hit!");
        QCOMPARE(events[1].as<HitEvent>()->zone, "chest");
        QCOMPARE(events[1].as<HitEvent>()->damage, 40.0);
    }

    void aThinWallShieldsWhatIsBehindIt() {
        Yard yard;
        yard.addWall({4, 3, 0.02}, {0, 1.5, 0.9});
        const Actor red = attacking(pivotFighter("red"));
        const auto behind = yard.run({red, dummyAt("post", {-0.8, 0, 1.12}, 0.2)});
        QCOMPARE(storyOf(behind), "red swing, red wall, red wall!");
        COMPARE_NEAR(behind[1].t, glm::degrees(std::asin(0.87 / 1.5)) / 180, 1e-7);
        QCOMPARE(behind[1].as<WallEvent>()->surface, Surface::Wood);
        QCOMPARE(storyOf(yard.run({red, dummyAt("post", {-1, 0, 0.6}, 0.2)})),
                 "red swing, red hit post, red wall, red wall!");

        yard.attack().windows = {{{0.5, 0.6}}};
        QCOMPARE(storyOf(yard.run({red, dummyAt("post", {0, 0, 1.3})})), "red swing, red wall, red wall!");
    }

    void aLethalTradeKillsBothWhateverTheNamesAndOrder() {
        Yard yard;
        yard.sword().damage = 100;
        yard.project.settings.blockDistance = 0.01;
        yard.project.characters.add(yard.project.characters[0]).name = "low";
        yard.project.characters.edit(1).sockets.right.position.y = -0.4;
        for (const double lag : {0.0, 0.0009}) {
            for (const bool swapNames : {false, true}) {
                // The first hit falls half a millisecond before the end of a tick.
                const double start = 0.5995 - sweepReaches(1.4, 0.27);
                const Actor one = attacking(pivotFighter(swapNames ? "b" : "a"), start);
                Actor other = attacking(pivotFighter(swapNames ? "a" : "b", {0, 0, 1.4}, 180), start + lag);
                other.character = "low";
                QCOMPARE(eventsOfKind(yard.run({one, other}), EventKind::Death).size(), 2U);
                QCOMPARE(eventsOfKind(yard.run({other, one}), EventKind::Death).size(), 2U);
                other.script[0].at = start + 0.0011;
                QCOMPARE(eventsOfKind(yard.run({other, one}), EventKind::Death).size(), 1U);
            }
        }
    }

    void swordsThatCrossAtTheirMiddlesBlock() {
        Yard yard;
        const std::vector actors{attacking(pivotFighter("red")), guarding(pivotFighter("blue", {0, 0, 1.5}, 180))};
        yard.project.characters.edit(0).radius = 0.1;
        const auto events = yard.run(actors);
        QCOMPARE(storyOf(events), "red swing, red block blue, red blocked!");
        COMPARE_NEAR(events[1].t, sweepReaches(0.9, 0.12), 1e-7);
        yard.project.settings.meleeRule = MeleeRule::Classic;
        QVERIFY(eventsOfKind(yard.run(actors), EventKind::Block).empty());
    }

    void aBladePassesThroughAnAlly() {
        Yard yard;
        Actor red = attacking(pivotFighter("red"));
        Actor ally = pivotFighter("ally", {-0.6, 0, 0.6}, 90);
        red.team = ally.team = "reds";
        const Actor post = dummyAt("post", {0, 0, 1.4});
        QCOMPARE(storyOf(yard.run({red, guarding(ally), post})), "red swing, red hit post, red hit!");
        yard.project.settings.friendlyFire = true;
        ally.weapon.clear();
        QCOMPARE(storyOf(yard.run({red, ally, post})), "red swing, red hit ally, red hit post, red hit!");
    }
};

TILTYARD_TEST(MeleePitfallsTest)
#include "MeleePitfallsTest.moc"
