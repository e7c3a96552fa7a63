#include "core/animation/Model.h"
#include "core/sim/ActionSystem.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::melee;
using namespace tiltyard::test;

class SwingLifecycleTest : public QObject {
    Q_OBJECT

    static ActorPose poseAtEnd(const sim::WorldDef& worldDef, sim::World& world) {
        world = sim::run(worldDef, [](const sim::World&, std::span<const Event>) { return true; });
        return sim::actorPoseOf(worldDef, world.bodies.back(), world.time);
    }

private slots:
    void stanceAndAttackScaleRateAndDamage() {
        MeleeFixture fixture;
        fixture.attack().rate = 2;
        fixture.attack().damageScale = 1.5;
        Actor red = attacking(pivotFighter("red"), 0.25);
        red.stance = "strong";
        const auto events = fixture.run({red, dummyAt("post", {0, 0, 1.2})});
        QCOMPARE(events[0].as<SwingEvent>()->stance, "strong");
        COMPARE_NEAR(events[1].t, 0.25 + sweepContactTime(1.2, 0.32) / 1.5, 1e-7);
        COMPARE_NEAR(events[1].as<HitEvent>()->damage, 20 * 1.6 * 1.5, 1e-9);
        COMPARE_NEAR(events[2].t, 0.25 + 1 / 1.5, 1e-9);
    }

    void theCellChoosesTheAttack() {
        MeleeFixture fixture;
        fixture.project.attacks.add({.name = "chop", .clip = "chop"});
        fixture.project.tables.edit(0).attacks = {{.movement = Movement::Back, .attack = "sweep"},
                                                  {"light", MovementMode::Air, Movement::Forward, "chop"}};
        Actor red = pivotFighter("red");
        red.script = {{.at = 0.1, .attack = true},
                      {.at = 0.2, .move = Vec2(0.5, 0.5), .stance = "light", .attack = true, .jump = true}};
        const auto events = fixture.run({red});
        QCOMPARE(summariseEvents(events), "red swing, red miss!");
        QCOMPARE(*events[0].as<SwingEvent>(), (SwingEvent{"chop", "light", MovementMode::Air, Movement::Forward}));
        COMPARE_NEAR(events[0].t, 0.2, 1e-9);
    }

    void aPressIsRememberedForTheBuffer() {
        MeleeFixture fixture;
        const auto starts = [&](double second) {
            return eventsOfKind(fixture.run({attacking(attacking(pivotFighter("red"), 0.01), second)}),
                                EventKind::Swing);
        };
        QCOMPARE(starts(0.85).size(), 1U);
        COMPARE_NEAR(starts(0.87).at(1).t, 1.01, 1e-9);
        fixture.attack().cancelFrom = 0.6;
        COMPARE_NEAR(starts(0.5).at(1).t, 0.61, 1e-9);
        COMPARE_NEAR(starts(0.7).at(1).t, 0.7, 1e-9);
    }

    void aHitInterruptsAndStunsUnlessItsStunIsZero() {
        MeleeFixture fixture;
        fixture.project.settings.idleWeaponsBlock = false;
        fixture.attack().windows = {{{0.4, 0.5}}};
        const double hit = sweepContactTime(1.4, 0.27);
        const Actor red = attacking(pivotFighter("red"));
        const Actor blue = attacking(attacking(pivotFighter("blue", {0, 0, 1.4}), 0.2), hit + 0.2);
        const auto events = fixture.run({red, blue});
        QCOMPARE(summariseEvents(events),
                 "red swing, blue swing, red hit blue, blue interrupted!, blue swing, red hit!, blue miss!");
        COMPARE_NEAR(events[4].t, hit + 0.3, 1e-7);
        fixture.attack().hitStun = 0;
        QCOMPARE(summariseEvents(fixture.run({red, blue})),
                 "red swing, blue swing, red hit blue, red hit!, blue miss!");
    }

    void aBlockStunsBothAndLeavesTheGuardUp() {
        MeleeFixture fixture;
        const double block = sweepContactTime(1.4, 0.12);
        const Actor red = attacking(attacking(pivotFighter("red")), block + 0.3);
        const Actor blue = guarding(pivotFighter("blue", {0, 0, 2}, 180));
        fixture.attack().blockStun = 5;
        const auto held = fixture.run({red, attacking(blue, 0.6)});
        QCOMPARE(summariseEvents(held),
                 "red swing, red block blue, red blocked!, red swing, red block blue, red blocked!");
        COMPARE_NEAR(held[3].t, block + 0.4, 1e-7);
        fixture.attack().blockStun = 0.15;
        COMPARE_NEAR(eventsOfKind(fixture.run({red, attacking(blue, block + 0.05)}), EventKind::Swing).at(1).t,
                     block + 0.15, 1e-7);
    }

    void openWindowsBlockEachOtherAndAWindUpGoesOn() {
        MeleeFixture fixture;
        const std::vector actors{attacking(pivotFighter("red")), attacking(pivotFighter("blue", {0, 0, 2.4}, 180))};
        QCOMPARE(summariseEvents(fixture.run(actors)),
                 "blue swing, red swing, blue block red, red block blue, blue blocked!, red blocked!");

        fixture.project.attacks.add({.name = "late", .clip = "sweep", .windows = {{{0.9, 1}}}, .blend = 0});
        fixture.project.tables.edit(0).attacks.push_back({.stance = "other", .attack = "late"});
        fixture.project.stances.add({.name = "other"});
        Actor blue = actors[1];
        blue.stance = "other";
        QCOMPARE(summariseEvents(fixture.run({actors[0], blue})),
                 "blue swing, red swing, red block blue, red blocked!, blue miss!");
        fixture.project.settings.idleWeaponsBlock = false;
        QCOMPARE(summariseEvents(fixture.run({actors[0], blue})), "blue swing, red swing, blue miss!, red miss!");
    }

    void anIdleWeaponBlocksUnlessToldNotTo() {
        MeleeFixture fixture;
        const std::vector actors{attacking(pivotFighter("red")), pivotFighter("blue", {0, 0, 2.5})};
        QCOMPARE(summariseEvents(fixture.run(actors)), "red swing, red block blue, red blocked!");
        fixture.project.settings.idleWeaponsBlock = false;
        QCOMPARE(summariseEvents(fixture.run(actors)), "red swing, red miss!");
    }

    void hitsOnceAWindowOrAgainAfterTheInterval() {
        MeleeFixture fixture;
        const std::vector actors{attacking(pivotFighter("red")), dummyAt("post", {0, 0, 1}, 0.48)};
        fixture.attack().windows = {{{0.4, 0.45}, {0.5, 0.55}}};
        QCOMPARE(eventsOfKind(fixture.run(actors), EventKind::Hit).size(), 2U);
        fixture.attack().windows.reset();
        fixture.attack().rehitInterval = 0.1;
        for (const double rate : {7, 60}) {
            fixture.project.settings.tickRate = rate;
            const auto hits = eventsOfKind(fixture.run(actors), EventKind::Hit);
            QCOMPARE(hits.size(), 4U);
            COMPARE_NEAR(hits[3].t, 1.0 / 3 + 0.3, 1e-7);
        }
    }

    void eachHandStrikesInItsOwnWindowAndAShieldNever() {
        MeleeFixture fixture;
        fixture.project.weapons.add(fixture.sword()).name = "dagger";
        fixture.project.weapons.edit(1).damage = 7;
        Actor red = attacking(pivotFighter("red"));
        red.offhand = "dagger";
        const std::vector actors{red, dummyAt("ahead", {0, 0, 1.2}), dummyAt("behind", {0, 0, -1.2})};
        fixture.attack().windows = {{{0, 1, Hand::Left}}};
        QCOMPARE(summariseEvents(fixture.run(actors)), "red swing, red hit behind, red hit!");
        QCOMPARE(fixture.run(actors)[1].as<HitEvent>()->damage, 7.0);
        fixture.attack().windows = {{{0, 1, Hand::Both}}};
        QCOMPARE(summariseEvents(fixture.run(actors)), "red swing, red hit ahead, red hit behind, red hit!");
        fixture.project.weapons.edit(1).shield = true;
        QCOMPARE(summariseEvents(fixture.run(actors)), "red swing, red hit ahead, red hit!");
        fixture.project.weapons.edit(1).shield = false;
        fixture.sword().twoHanded = true;
        QCOMPARE(summariseEvents(fixture.run(actors)), "red swing, red hit ahead, red hit!");
    }

    void theGroundAndItsSeamsStopOnlyAnAttackThatAsks() {
        MeleeFixture fixture;
        fixture.attack().clip = "chop";
        fixture.project.solids.edit(0) = {.name = "near", .shape = BoxShape{{4, 0.1, 4}}, .position = {0, -0.05, -1.4}};
        fixture.project.solids.add({.name = "far", .shape = BoxShape{{4, 0.1, 4}}, .position = {0, -0.05, 2.6}});
        const Actor red = attacking(pivotFighter("red"));
        QCOMPARE(summariseEvents(fixture.run({red})), "red swing, red miss!");
        fixture.attack().floorStops = true;
        COMPARE_NEAR(timeOf(fixture.run({red}), EventKind::Wall), 0.5 + glm::degrees(std::asin(1.18 / 1.5)) / 180,
                     1e-7);
    }

    void aProjectileIsTouchedOnceAndResponds() {
        MeleeFixture fixture;
        Actor bolt{.name = "bolt", .kind = ActorKind::Projectile, .position = {0, 1, 2}, .velocity = {0, 0, -2}};
        const Actor red = attacking(pivotFighter("red"));
        fixture.duration = 0.7;
        QCOMPARE(summariseEvents(fixture.run({red, bolt})), "red swing, red touch bolt, bolt removed");
        for (const TouchResponse answer : {TouchResponse::Deflect, TouchResponse::Ignore}) {
            bolt.onTouch = answer;
            QCOMPARE(summariseEvents(fixture.run({red, bolt})), "red swing, red touch bolt");
            const sim::WorldDef worldDef = fixture.worldDefOf({red, bolt});
            sim::World world;
            poseAtEnd(worldDef, world);
            COMPARE_NEAR(world.find("bolt")->velocity, Vec3(0, 0, answer == TouchResponse::Deflect ? 2 : -2), 1e-9);
        }
    }

    void knockbackPushesOnlyWhenAskedFor() {
        MeleeFixture fixture;
        fixture.project.settings.idleWeaponsBlock = false;
        for (const double knockback : {0, 6}) {
            fixture.attack().knockback = knockback;
            const sim::WorldDef worldDef =
                fixture.worldDefOf({attacking(pivotFighter("red")), pivotFighter("blue", {0, 0, 1.4})});
            sim::World world;
            poseAtEnd(worldDef, world);
            QCOMPARE(world.find("blue")->position.z > 1.45, knockback > 0);
        }
    }

    void rootMotionStaysInThePoseMovesTheBodyOrGoes() {
        MeleeFixture fixture;
        fixture.attack().clip = "lunge";
        fixture.duration = 0.5;
        for (const RootMotion motion : allValues<RootMotion>()) {
            fixture.attack().rootMotion = motion;
            const sim::WorldDef worldDef = fixture.worldDefOf({attacking(pivotFighter("red"))});
            sim::World world;
            const ActorPose pose = poseAtEnd(worldDef, world);
            COMPARE_NEAR(world.bodies[0].position.z, motion == RootMotion::Move ? 0.5 : 0, 1e-6);
            COMPARE_NEAR(pose.weapons.at(0).bones[1].z, motion == RootMotion::Strip ? 1.5 : 2, 1e-6);
        }
    }

    void aSwingHoldsBackMovingAndTurning() {
        MeleeFixture fixture;
        fixture.attack().moveScale = 0;
        fixture.attack().turnRate = 60;
        fixture.duration = 0.5;
        Actor red = attacking(pivotFighter("red"));
        red.script.push_back({.at = 0, .move = Movement::Forward});
        red.script.push_back({.at = 0.25, .yaw = 90});
        const sim::WorldDef worldDef = fixture.worldDefOf({red});
        sim::World world;
        poseAtEnd(worldDef, world);
        COMPARE_NEAR(horizontal(world.bodies[0].position), Vec3(0), 1e-9);
        COMPARE_NEAR(world.bodies[0].yaw, 15.0, 1e-6);
    }

    void aBlendTurnsFromTheOldPoseToTheClips() {
        MeleeFixture fixture;
        fixture.attack().blend = 0.2;
        fixture.duration = 0.1;
        const sim::WorldDef worldDef = fixture.worldDefOf({attacking(pivotFighter("red"))});
        sim::World world;
        // Half way from straight back, at -180 degrees, to the clip's -72.
        const Vec3 tip = poseAtEnd(worldDef, world).weapons.at(0).bones[1];
        COMPARE_NEAR(horizontal(tip), facing(-126) * 1.5, 1e-6);
    }

    void classicHurtsOnEveryTickAtRateOneAndTakesTheGroundForAWall() {
        MeleeFixture fixture;
        fixture.project.settings.meleeRule = MeleeRule::Classic;
        fixture.project.settings.tickRate = 20;
        fixture.attack().rate = 3;
        fixture.sword().damage = 1;
        const Actor red = attacking(pivotFighter("red"));
        // The line is within 30 degrees of straight ahead from 0.333 s to 0.667 s.
        const auto events = fixture.run({red, dummyAt("post", {0, 0, 1}, 0.5)});
        QCOMPARE(eventsOfKind(events, EventKind::Hit).size(), 7U);
        COMPARE_NEAR(timeOf(events, EventKind::Hit), 0.35, 1e-9);
        COMPARE_NEAR(timeOf(events, EventKind::SwingEnd), 1.0, 1e-9);
        QCOMPARE(summariseEvents(fixture.run({red, dummyAt("post", facing(4.5), 0.03)})), "red swing, red miss!");
        fixture.attack().clip = "chop";
        COMPARE_NEAR(timeOf(fixture.run({red}), EventKind::Wall), 0.8, 1e-9);
    }

    void aSteppedKeyJumpsWithoutStrikingWhatLiesBetween() {
        MeleeFixture fixture;
        Model model = *fixture.models.find("pivot");
        model.clips[0].tracks[1].rotation.interpolation = Interpolation::Step;
        fixture.models.set("pivot", SharedModel(std::make_shared<const Model>(model)));
        const auto events = fixture.run({attacking(pivotFighter("red"), 0.003), dummyAt("between", facing(-22), 0.1),
                                         dummyAt("post", {0, 0, 1.2}, 0.1)});
        QCOMPARE(summariseEvents(events), "red swing, red hit post, red hit!");
        COMPARE_NEAR(events[1].t, 0.503, 1e-7);
    }
};

TILTYARD_TEST(SwingLifecycleTest)
#include "SwingLifecycleTest.moc"
