#include "core/sim/ActionSystem.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class MeleeEdgeCasesTest : public QObject {
    Q_OBJECT

private slots:
    /// Each of two hits stops blue's clock for 18 ticks, and makes it reel, with no blend and its blade upright.
    void aPoseThatJumpsAtAHitHoldsThroughoutTheHitStop() {
        for (const double start : {0.013, 0.1, 0.37, 1.01}) {
            MeleeFixture fixture;
            fixture.duration = 4;
            fixture.attack().hitStop = 0.3;
            fixture.project.attacks.add(
                {.name = "reel", .clip = "upright", .windows = std::vector<HitWindow>(), .blend = 0, .blendOut = 0});
            fixture.project.reactions.add({.name = "reel", .attack = "reel"});
            fixture.project.settings.idleWeaponsBlock = false;
            const sim::WorldDef def = fixture.worldDefOf(
                {attacking(attacking(pivotFighter("red"), start), start + 2), pivotFighter("blue", {0, 0, 1.3}, 180)});
            int stoppedTicks = 0;
            sim::run(def, [&](const sim::World& world, std::span<const Event>) {
                const sim::Body& blue = *world.find("blue");
                if (blue.fighter->action.inHitStop) {
                    const Segment blade = sim::actorPoseOf(def, blue, world.time).weapons.at(0).traces.at(0);
                    stoppedTicks += blade.span().y > 1.19 ? 1 : 0;
                }
                return true;
            });
            QCOMPARE(stoppedTicks, 36);
        }
    }

    /// The arm rests pointing back. Half way through the blend the clip points ahead, so the shorter arc changes sides
    /// and the blade jumps from the fighter's right to its left, into the post.
    void aBlendThatFlipsAtHalfATurnHitsAsItFlips() {
        for (const double tickRate : {10, 30, 60}) {
            MeleeFixture fixture;
            fixture.project.settings.tickRate = tickRate;
            fixture.attack().blend = 1;
            const auto events = fixture.run({attacking(pivotFighter("red"), 0.013), dummyAt("post", {1, 0, 0}, 0.05)});
            COMPARE_NEAR(timeOf(events, EventKind::Hit), 0.513, 1e-6);
        }
    }

    void aLongBladeHitsAThinPostAnywhereAlongIt() {
        MeleeFixture fixture;
        fixture.sword().bones[1].position.z = 2.3;
        fixture.attack().rate = 5;
        fixture.duration = 0.3;
        for (int i = 0; i < 50; ++i) {
            const auto events =
                fixture.run({attacking(pivotFighter("red")), dummyAt("post", {0, 0, 0.32 + i * 0.04}, 0.01)});
            QCOMPARE(summariseEvents(events), "red swing, red hit post, red hit!");
        }
    }

    void halfATurnInATenthOfASecondIsTheSameAtEveryTickRate() {
        MeleeFixture fixture;
        fixture.attack().rate = 10;
        for (const double rate : {10, 15, 60, 240}) {
            fixture.project.settings.tickRate = rate;
            const auto events =
                fixture.run({attacking(pivotFighter("red"), 0.123), dummyAt("post", {0, 0, 1.2}, 0.05)});
            QCOMPARE(summariseEvents(events), "red swing, red hit post, red hit!");
            QCOMPARE(events[1].as<HitEvent>()->damage, 20.0);
            COMPARE_NEAR(events[1].t, 0.123 + sweepContactTime(1.2, 0.07) / 10, 1e-7);
            COMPARE_NEAR(events[2].t, 0.223, 1e-9);
        }
    }

    void aWindowThatOpensInsideADummyHitsOnce() {
        MeleeFixture fixture;
        fixture.attack().windows = {{{0.5, 0.8}}};
        const auto events = fixture.run({attacking(pivotFighter("red")), dummyAt("post", {0, 0, 1})});
        QCOMPARE(summariseEvents(events), "red swing, red hit post, red hit!");
        COMPARE_NEAR(events[1].t, 0.5, 1e-9);
    }

    void aBladeIsHarmlessOnceItsSwingIsOver() {
        MeleeFixture fixture;
        fixture.duration = 4;
        fixture.attack().blendOut = 100;
        const auto walkerThrough = [](const Vec3& from, double yaw) {
            Actor walker = pivotFighter("walker", from, yaw);
            walker.weapon.clear();
            walker.script.push_back({.at = 1.1, .move = Movement::Forward});
            return walker;
        };
        const Actor red = attacking(pivotFighter("red"));
        QCOMPARE(summariseEvents(fixture.run({red, walkerThrough({1, 0, -3}, 0)})), "red swing, red miss!");
        QCOMPARE(summariseEvents(fixture.run(
                     {red, guarding(pivotFighter("blue", {0, 0, 2}, 180)), walkerThrough({3, 0, 0.8}, -90)})),
                 "red swing, red block blue, red blocked!");

        fixture.project.weapons.add(fixture.sword()).name = "short";
        fixture.project.weapons.edit(1).bones[1].position.z = 0.6;
        Actor killer = attacking(pivotFighter("killer", {0, 0, -0.8}), 0.1);
        killer.weapon = "short";
        Actor frail = red;
        frail.health = 1;
        QCOMPARE(summariseEvents(fixture.run({frail, killer, walkerThrough({3, 0, 0.8}, -90)})),
                 "red swing, killer swing, killer hit red, red interrupted!, red death, killer hit!");
    }

    void aSixBoneHammerHitsABodyOfSeveralZonesOnce() {
        MeleeFixture fixture;
        fixture.sword().bones.clear();
        for (int i = 0; i < 6; ++i) {
            fixture.sword().bones.push_back({std::to_string(i), {i % 2 * 0.2, (i < 2 ? -0.2 : i < 4 ? 0 : 0.2), 1.2}});
        }
        fixture.project.characters.edit(0).hurtZones = {{"legs", "root", {0, 0.2, 0}, {0, 1, 0}, 0.2, 0.5},
                                                        {"chest", "root", {0, 1, 0}, {0, 1.3, 0}, 0.3, 2},
                                                        {"head", "root", {0, 1.5, 0}, {0, 1.6, 0}, 0.12, 3}};
        Actor post = dummyAt("post", {0, 0, 1.2});
        post.character = "pivot";
        const auto events = fixture.run({attacking(pivotFighter("red")), post});
        QCOMPARE(summariseEvents(events), "red swing, red hit post, red hit!");
        QCOMPARE(events[1].as<HitEvent>()->zone, "chest");
        QCOMPARE(events[1].as<HitEvent>()->damage, 40.0);
    }

    void aThinWallShieldsWhatIsBehindIt() {
        MeleeFixture fixture;
        fixture.addWall({4, 3, 0.02}, {0, 1.5, 0.9});
        const Actor red = attacking(pivotFighter("red"));
        const auto behind = fixture.run({red, dummyAt("post", {-0.8, 0, 1.12}, 0.2)});
        QCOMPARE(summariseEvents(behind), "red swing, red wall, red wall!");
        COMPARE_NEAR(behind[1].t, glm::degrees(std::asin(0.87 / 1.5)) / 180, 1e-7);
        QCOMPARE(behind[1].as<WallEvent>()->surface, Surface::Wood);
        QCOMPARE(summariseEvents(fixture.run({red, dummyAt("post", {-1, 0, 0.6}, 0.2)})),
                 "red swing, red hit post, red wall, red wall!");

        fixture.attack().windows = {{{0.5, 0.6}}};
        QCOMPARE(summariseEvents(fixture.run({red, dummyAt("post", {0, 0, 1.3})})), "red swing, red wall, red wall!");
    }

    void aLethalTradeKillsBothWhateverTheNamesAndOrder() {
        MeleeFixture fixture;
        fixture.sword().damage = 100;
        fixture.project.settings.blockDistance = 0.01;
        fixture.project.characters.add(fixture.project.characters[0]).name = "low";
        fixture.project.characters.edit(1).sockets.right.position.y = -0.4;
        for (const double lag : {0.0, 0.0009}) {
            for (const bool swapNames : {false, true}) {
                // The first hit falls half a millisecond before the end of a tick.
                const double start = 0.5995 - sweepContactTime(1.4, 0.27);
                const Actor one = attacking(pivotFighter(swapNames ? "b" : "a"), start);
                Actor other = attacking(pivotFighter(swapNames ? "a" : "b", {0, 0, 1.4}, 180), start + lag);
                other.character = "low";
                QCOMPARE(eventsOfKind(fixture.run({one, other}), EventKind::Death).size(), 2U);
                QCOMPARE(eventsOfKind(fixture.run({other, one}), EventKind::Death).size(), 2U);
                other.script[0].at = start + 0.0011;
                QCOMPARE(eventsOfKind(fixture.run({other, one}), EventKind::Death).size(), 1U);
            }
        }
    }

    void swordsThatCrossAtTheirMiddlesBlock() {
        MeleeFixture fixture;
        const std::vector actors{attacking(pivotFighter("red")), guarding(pivotFighter("blue", {0, 0, 1.5}, 180))};
        fixture.project.characters.edit(0).radius = 0.1;
        const auto events = fixture.run(actors);
        QCOMPARE(summariseEvents(events), "red swing, red block blue, red blocked!");
        COMPARE_NEAR(events[1].t, sweepContactTime(0.9, 0.12), 1e-7);
        fixture.project.settings.meleeRule = MeleeRule::Classic;
        QVERIFY(eventsOfKind(fixture.run(actors), EventKind::Block).empty());
    }

    void aBladePassesThroughAnAlly() {
        MeleeFixture fixture;
        Actor red = attacking(pivotFighter("red"));
        Actor ally = pivotFighter("ally", {-0.6, 0, 0.6}, 90);
        red.team = ally.team = "reds";
        const Actor post = dummyAt("post", {0, 0, 1.4});
        QCOMPARE(summariseEvents(fixture.run({red, guarding(ally), post})), "red swing, red hit post, red hit!");
        fixture.project.settings.friendlyFire = true;
        ally.weapon.clear();
        QCOMPARE(summariseEvents(fixture.run({red, ally, post})), "red swing, red hit ally, red hit post, red hit!");
    }
};

TILTYARD_TEST(MeleeEdgeCasesTest)
#include "MeleeEdgeCasesTest.moc"
