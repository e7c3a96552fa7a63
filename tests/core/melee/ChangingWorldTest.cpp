#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <functional>

using namespace tiltyard;
using namespace tiltyard::test;

/// Swings while other things move, appear and are edited.
class ChangingWorldTest : public QObject {
    Q_OBJECT

    /// The blade points straight ahead for 1 s.
    static MeleeFixture stillBladeFixture() {
        MeleeFixture fixture;
        fixture.attack().clip = "lunge";
        fixture.attack().rootMotion = RootMotion::Strip;
        fixture.project.settings.tickRate = 10;
        return fixture;
    }

    /// Runs for 0.2 s, makes the edit, and runs to the end.
    static std::vector<Event> eventsAcross(const std::function<void(MeleeFixture&)>& edit,
                                           const std::vector<Actor>& actors) {
        MeleeFixture fixture;
        const sim::WorldDef before = fixture.worldDefOf(actors);
        edit(fixture);
        const sim::WorldDef after = fixture.worldDefOf(actors);
        std::vector<Event> log;
        for (sim::World world = sim::startWorld(before); !sim::finished(after, world);) {
            for (const Event& event : sim::step(world.tick < 12 ? before : after, world)) {
                if (event.kind() <= EventKind::SwingEnd) {
                    log.push_back(event);
                }
            }
        }
        return log;
    }

    Actor red_ = attacking(pivotFighter("red"));

private slots:
    void aFastThinMoverMeetsAStillBlade() {
        MeleeFixture fixture = stillBladeFixture();
        fixture.project.movers.add({.name = "rail", .keys = {{0}, {1, {-40, 0, 0}}}, .repeat = Repeat::Once});
        fixture.addWall({0.02, 3, 0.4}, {13, 1.5, 1.2});
        fixture.project.solids.edit(1).mover = "rail";
        const auto events = fixture.run({red_});
        QCOMPARE(summariseEvents(events), "red swing, red wall, red wall!");
        COMPARE_NEAR(events[1].t, (13 - 0.03) / 40, 1e-7);
    }

    void aFastProjectileMeetsAStillBlade() {
        const Actor bolt{.name = "bolt",
                         .kind = ActorKind::Projectile,
                         .position = {13, 1.18, 1},
                         .velocity = {-40, 0, 0},
                         .radius = 0.02};
        COMPARE_NEAR(timeOf(stillBladeFixture().run({red_, bolt}), EventKind::Touch), (13 - 0.04) / 40, 1e-7);
    }

    void aTeleportSweepsNothing() {
        Actor teleporter = red_;
        teleporter.script.push_back({.at = 0.33, .teleport = Vec3(4, 0, 0)});
        teleporter.script.push_back({.at = 0.55, .yaw = 90});
        const auto events = stillBladeFixture().run({teleporter, dummyAt("passed", {2, 0, 1}),
                                                     dummyAt("turned past", {5, 0, 1}), dummyAt("post", {4, 0, 1.3})});
        QCOMPARE(summariseEvents(events), "red swing, red hit post, red hit!");
        COMPARE_NEAR(events[1].t, 0.33, 1e-9);
    }

    void aTargetIsThereFromWhenItAppears() {
        Actor late = dummyAt("post", {0, 0, 1});
        late.appearAt = 0.47;
        COMPARE_NEAR(timeOf(stillBladeFixture().run({red_, late}), EventKind::Hit), 0.47, 1e-9);
    }

    void anEditAppliesToTheSwingInProgress() {
        const std::vector actors{red_, dummyAt("post", {0, 0, 1}, 0.5)};
        QCOMPARE(eventsAcross([](MeleeFixture& fixture) { fixture.sword().damage = 3; }, actors)
                     .at(1)
                     .as<HitEvent>()
                     ->damage,
                 3.0);
        QCOMPARE(summariseEvents(eventsAcross([](MeleeFixture& fixture) { fixture.project.attacks.erase(0); }, actors)),
                 "red swing, red interrupted!");
        QCOMPARE(summariseEvents(eventsAcross([](MeleeFixture& fixture) { fixture.project.weapons.erase(0); }, actors)),
                 "red swing, red miss!");
        const auto classic = eventsAcross(
            [](MeleeFixture& fixture) { fixture.project.settings.meleeRule = MeleeRule::Classic; }, actors);
        QCOMPARE(eventsOfKind(classic, EventKind::Hit).size(), 5U);
    }

    void aChangeOfWeaponWaitsForTheSwing() {
        MeleeFixture fixture;
        fixture.project.weapons.add(fixture.sword()).name = "club";
        fixture.project.weapons.edit(1).damage = 5;
        Actor red = attacking(red_, 1);
        red.script.push_back({.at = 0.1, .weapon = "club"});
        const auto hits = eventsOfKind(fixture.run({red, dummyAt("post", {0, 0, 1})}), EventKind::Hit);
        QCOMPARE(hits.at(0).as<HitEvent>()->damage, 20.0);
        QCOMPARE(hits.at(1).as<HitEvent>()->damage, 5.0);
    }

    void aDeathByPainEndsTheSwing() {
        MeleeFixture fixture;
        fixture.project.volumes.add(
            {.name = "lava", .shape = BoxShape{Vec3(1)}, .position = {0, 0.5, -5}, .damagePerSecond = 500});
        Actor red = red_;
        red.script.push_back({.at = 0.2, .teleport = Vec3(0, 0, -5)});
        const auto events = fixture.run({red, dummyAt("post", {0, 0, -4})});
        QCOMPARE(summariseEvents(events), "red swing, red interrupted!, red death");
        COMPARE_NEAR(events[1].t, events[2].t, 1e-9);
    }
};

TILTYARD_TEST(ChangingWorldTest)
#include "ChangingWorldTest.moc"
