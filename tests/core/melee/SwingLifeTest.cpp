#include "core/animation/Model.h"
#include "core/sim/Fighting.h"
#include "tests/core/melee/Yard.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class SwingLifeTest : public QObject {
    Q_OBJECT

    static Posture postureAtEnd(const Stage& stage, World& world) {
        world = run(stage, [](const World&, std::span<const Event>) { return true; });
        return postureOf(stage, world.bodies.back(), world.time);
    }

private slots:
    void stanceAndAttackScaleRateAndDamage() {
        Yard yard;
        yard.attack().rate = 2;
        yard.attack().damageScale = 1.5;
        Actor red = attacking(pivotFighter("red"), 0.25);
        red.stance = "strong";
        const auto events = yard.run({red, dummyAt("post", {0, 0, 1.2})});
        QCOMPARE(events[0].as<SwingEvent>()->stance, "strong");
        COMPARE_NEAR(events[1].t, 0.25 + sweepReaches(1.2, 0.32) / 1.5, 1e-7);
        COMPARE_NEAR(events[1].as<HitEvent>()->damage, 20 * 1.6 * 1.5, 1e-9);
        COMPARE_NEAR(events[2].t, 0.25 + 1 / 1.5, 1e-9);
    }

    void theCellChoosesTheAttack() {
        Yard yard;
        yard.project.attacks.add({.name = "chop", .clip = "chop"});
        yard.project.tables.edit(0).attacks = {{.movement = Movement::Back, .attack = "sweep"},
                                               {"light", Physics::Air, Movement::Forward, "chop"}};
        Actor red = pivotFighter("red");
        red.script = {{.at = 0.1, .attack = true},
                      {.at = 0.2, .move = Vec2(0.5, 0.5), .stance = "light", .attack = true, .jump = true}};
        const auto events = yard.run({red});
        QCOMPARE(storyOf(events), "red swing, red miss!");
        QCOMPARE(*events[0].as<SwingEvent>(), (SwingEvent{"chop", "light", Physics::Air, Movement::Forward}));
        COMPARE_NEAR(events[0].t, 0.2, 1e-9);
    }

    void aPressIsRememberedForTheBuffer() {
        Yard yard;
        const auto starts = [&](double second) {
            return eventsOfKind(yard.run({attacking(attacking(pivotFighter("red"), 0.01), second)}), EventKind::Swing);
        };
        QCOMPARE(starts(0.85).size(), 1U);
        COMPARE_NEAR(starts(0.87).at(1).t, 1.01, 1e-9);
        yard.attack().cancelFrom = 0.6;
        COMPARE_NEAR(starts(0.5).at(1).t, 0.61, 1e-9);
        COMPARE_NEAR(starts(0.7).at(1).t, 0.7, 1e-9);
    }

    void aHitInterruptsAndStunsUnlessItsStunIsZero() {
        Yard yard;
        yard.project.settings.idleWeaponsBlock = false;
        yard.attack().windows = {{{0.4, 0.5}}};
        const double hit = sweepReaches(1.4, 0.27);
        const Actor red = attacking(pivotFighter("red"));
        const Actor blue = attacking(attacking(pivotFighter("blue", {0, 0, 1.4}), 0.2), hit + 0.2);
        const auto events = yard.run({red, blue});
        QCOMPARE(storyOf(events),
                 "red swing, blue swing, red hit blue, blue interrupted!, blue swing, red hit!, blue miss!");
        COMPARE_NEAR(events[4].t, hit + 0.3, 1e-7);
        yard.attack().hitStun = 0;
        QCOMPARE(storyOf(yard.run({red, blue})), "red swing, blue swing, red hit blue, red hit!, blue miss!");
    }

    void aBlockStunsBothAndLeavesTheGuardUp() {
        Yard yard;
        const double block = sweepReaches(1.4, 0.12);
        const Actor red = attacking(attacking(pivotFighter("red")), block + 0.3);
        const Actor blue = guarding(pivotFighter("blue", {0, 0, 2}, 180));
        yard.attack().blockStun = 5;
        const auto held = yard.run({red, attacking(blue, 0.6)});
        QCOMPARE(storyOf(held), "red swing, red block blue, red blocked!, red swing, red block blue, red blocked!");
        COMPARE_NEAR(held[3].t, block + 0.4, 1e-7);
        yard.attack().blockStun = 0.15;
        COMPARE_NEAR(eventsOfKind(yard.run({red, attacking(blue, block + 0.05)}), EventKind::Swing).at(1).t,
                     block + 0.15, 1e-7);
    }

    void openWindowsBlockEachOtherAndAWindUpGoesOn() {
        Yard yard;
        const std::vector actors{attacking(pivotFighter("red")), attacking(pivotFighter("blue", {0, 0, 2.4}, 180))};
        QCOMPARE(storyOf(yard.run(actors)),
                 "blue swing, red swing, blue block red, red block blue, blue blocked!, red blocked!");

        yard.project.attacks.add({.name = "late", .clip = "sweep", .windows = {{{0.9, 1}}}, .blend = 0});
        yard.project.tables.edit(0).attacks.push_back({.stance = "other", .attack = "late"});
        yard.project.stances.add({.name = "other"});
        Actor blue = actors[1];
        blue.stance = "other";
        QCOMPARE(storyOf(yard.run({actors[0], blue})),
                 "blue swing, red swing, red block blue, red blocked!, blue miss!");
        yard.project.settings.idleWeaponsBlock = false;
        QCOMPARE(storyOf(yard.run({actors[0], blue})), "blue swing, red swing, blue miss!, red miss!");
    }

    void anIdleWeaponBlocksUnlessToldNotTo() {
        Yard yard;
        const std::vector actors{attacking(pivotFighter("red")), pivotFighter("blue", {0, 0, 2.5})};
        QCOMPARE(storyOf(yard.run(actors)), "red swing, red block blue, red blocked!");
        yard.project.settings.idleWeaponsBlock = false;
        QCOMPARE(storyOf(yard.run(actors)), "red swing, red miss!");
    }

    void hitsOnceAWindowOrAgainAfterTheInterval() {
        Yard yard;
        const std::vector actors{attacking(pivotFighter("red")), dummyAt("post", {0, 0, 1}, 0.48)};
        yard.attack().windows = {{{0.4, 0.45}, {0.5, 0.55}}};
        QCOMPARE(eventsOfKind(yard.run(actors), EventKind::Hit).size(), 2U);
        yard.attack().windows.reset();
        yard.attack().rehitInterval = 0.1;
        for (const double rate : {7, 60}) {
            yard.project.settings.tickRate = rate;
            const auto hits = eventsOfKind(yard.run(actors), EventKind::Hit);
            QCOMPARE(hits.size(), 4U);
            COMPARE_NEAR(hits[3].t, 1.0 / 3 + 0.3, 1e-7);
        }
    }

    void eachHandStrikesInItsOwnWindowAndAShieldNever() {
        Yard yard;
        yard.project.weapons.add(yard.sword()).name = "dagger";
        yard.project.weapons.edit(1).damage = 7;
        Actor red = attacking(pivotFighter("red"));
        red.offhand = "dagger";
        const std::vector actors{red, dummyAt("ahead", {0, 0, 1.2}), dummyAt("behind", {0, 0, -1.2})};
        yard.attack().windows = {{{0, 1, Hand::Left}}};
        QCOMPARE(storyOf(yard.run(actors)), "red swing, red hit behind, red hit!");
        QCOMPARE(yard.run(actors)[1].as<HitEvent>()->damage, 7.0);
        yard.attack().windows = {{{0, 1, Hand::Both}}};
        QCOMPARE(storyOf(yard.run(actors)), "red swing, red hit ahead, red hit behind, red hit!");
        yard.project.weapons.edit(1).shield = true;
        QCOMPARE(storyOf(yard.run(actors)), "red swing, red hit ahead, red hit!");
        yard.project.weapons.edit(1).shield = false;
        yard.sword().twoHanded = true;
        QCOMPARE(storyOf(yard.run(actors)), "red swing, red hit ahead, red hit!");
    }

    void theGroundAndItsSeamsStopOnlyAnAttackThatAsks() {
        Yard yard;
        yard.attack().clip = "chop";
        yard.project.solids.edit(0) = {.name = "near", .shape = BoxShape{{4, 0.1, 4}}, .position = {0, -0.05, -1.4}};
        yard.project.solids.add({.name = "far", .shape = BoxShape{{4, 0.1, 4}}, .position = {0, -0.05, 2.6}});
        const Actor red = attacking(pivotFighter("red"));
        QCOMPARE(storyOf(yard.run({red})), "red swing, red miss!");
        yard.attack().floorStops = true;
        COMPARE_NEAR(timeOf(yard.run({red}), EventKind::Wall), 0.5 + glm::degrees(std::asin(1.18 / 1.5)) / 180, 1e-7);
    }

    void aProjectileIsToldOnceAndAnswers() {
        Yard yard;
        Actor bolt{.name = "bolt", .kind = ActorKind::Projectile, .position = {0, 1, 2}, .velocity = {0, 0, -2}};
        const Actor red = attacking(pivotFighter("red"));
        yard.duration = 0.7;
        QCOMPARE(storyOf(yard.run({red, bolt})), "red swing, red touch bolt, bolt removed");
        for (const TouchAnswer answer : {TouchAnswer::Deflect, TouchAnswer::Ignore}) {
            bolt.onTouch = answer;
            QCOMPARE(storyOf(yard.run({red, bolt})), "red swing, red touch bolt");
            const Stage stage = yard.stageOf({red, bolt});
            World world;
            postureAtEnd(stage, world);
            COMPARE_NEAR(world.find("bolt")->velocity, Vec3(0, 0, answer == TouchAnswer::Deflect ? 2 : -2), 1e-9);
        }
    }

    void knockbackPushesOnlyWhenAskedFor() {
        Yard yard;
        yard.project.settings.idleWeaponsBlock = false;
        for (const double knockback : {0, 6}) {
            yard.attack().knockback = knockback;
            const Stage stage = yard.stageOf({attacking(pivotFighter("red")), pivotFighter("blue", {0, 0, 1.4})});
            World world;
            postureAtEnd(stage, world);
            QCOMPARE(world.find("blue")->position.z > 1.45, knockback > 0);
        }
    }

    void rootMotionStaysInThePoseMovesTheBodyOrGoes() {
        Yard yard;
        yard.attack().clip = "lunge";
        yard.duration = 0.5;
        for (const RootMotion motion : every<RootMotion>()) {
            yard.attack().rootMotion = motion;
            const Stage stage = yard.stageOf({attacking(pivotFighter("red"))});
            World world;
            const Posture posture = postureAtEnd(stage, world);
            COMPARE_NEAR(world.bodies[0].position.z, motion == RootMotion::Move ? 0.5 : 0, 1e-6);
            COMPARE_NEAR(posture.weapons.at(0).bones[1].z, motion == RootMotion::Strip ? 1.5 : 2, 1e-6);
        }
    }

    void aSwingHoldsBackMovingAndTurning() {
        Yard yard;
        yard.attack().moveScale = 0;
        yard.attack().turnRate = 60;
        yard.duration = 0.5;
        Actor red = attacking(pivotFighter("red"));
        red.script.push_back({.at = 0, .move = Movement::Forward});
        red.script.push_back({.at = 0.25, .yaw = 90});
        const Stage stage = yard.stageOf({red});
        World world;
        postureAtEnd(stage, world);
        COMPARE_NEAR(horizontal(world.bodies[0].position), Vec3(0), 1e-9);
        COMPARE_NEAR(world.bodies[0].yaw, 15.0, 1e-6);
    }

    void aBlendTurnsFromTheOldPoseToTheClips() {
        Yard yard;
        yard.attack().blend = 0.2;
        yard.duration = 0.1;
        const Stage stage = yard.stageOf({attacking(pivotFighter("red"))});
        World world;
        // Half way from straight back, at -180 degrees, to the clip's -72.
        const Vec3 tip = postureAtEnd(stage, world).weapons.at(0).bones[1];
        COMPARE_NEAR(horizontal(tip), facing(-126) * 1.5, 1e-6);
    }

    void classicHurtsOnEveryTickAtRateOneAndTakesTheGroundForAWall() {
        Yard yard;
        yard.project.settings.meleeRule = MeleeRule::Classic;
        yard.project.settings.tickRate = 20;
        yard.attack().rate = 3;
        yard.sword().damage = 1;
        const Actor red = attacking(pivotFighter("red"));
        // The line is within 30 degrees of straight ahead from 0.333 s to 0.667 s.
        const auto events = yard.run({red, dummyAt("post", {0, 0, 1}, 0.5)});
        QCOMPARE(eventsOfKind(events, EventKind::Hit).size(), 7U);
        COMPARE_NEAR(timeOf(events, EventKind::Hit), 0.35, 1e-9);
        COMPARE_NEAR(timeOf(events, EventKind::SwingEnd), 1.0, 1e-9);
        QCOMPARE(storyOf(yard.run({red, dummyAt("post", facing(4.5), 0.03)})), "red swing, red miss!");
        yard.attack().clip = "chop";
        COMPARE_NEAR(timeOf(yard.run({red}), EventKind::Wall), 0.8, 1e-9);
    }

    void aSteppedKeyJumpsWithoutStrikingWhatLiesBetween() {
        Yard yard;
        Model model = *yard.models.find("pivot");
        model.clips[0].tracks[1].rotation.interpolation = Interpolation::Step;
        yard.models.set("pivot", SharedModel(std::make_shared<const Model>(model)));
        const auto events = yard.run({attacking(pivotFighter("red"), 0.003), dummyAt("between", facing(-22), 0.1),
                                      dummyAt("post", {0, 0, 1.2}, 0.1)});
        QCOMPARE(storyOf(events), "red swing, red hit post, red hit!");
        COMPARE_NEAR(events[1].t, 0.503, 1e-7);
    }
};

TILTYARD_TEST(SwingLifeTest)
#include "SwingLifeTest.moc"
