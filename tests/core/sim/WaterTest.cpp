#include "core/model/ValueRef.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::sim;
using namespace tiltyard::test;

namespace {

const std::string deepLake =
    R"({"name": "lake", "shape": {"box": [60, 40, 60]}, "position": [0, -20, 0], "water": true})";
const std::string ankleLake = R"({"name": "lake", "shape": {"box": [60, 0.8, 60]}, "water": true})";
const std::string dryBell = R"({"name": "bell", "shape": {"box": [30, 8, 30]}, "priority": 1})";
const std::string runner = R"({"name": "a", "kind": "fighter", "script": [{"at": 0, "move": "forward"}]})";

} // namespace

class WaterTest : public QObject {
    Q_OBJECT

private slots:
    void aSplashStandsAtTheCrossingAtAnyTickRate() {
        // The feet are 2 cm up, so they fall 1.52 m.
        const double speed = std::sqrt(2 * 9.81 * 1.52);
        for (const double rate : {7.0, 10.0, 60.0, 240.0}) {
            const ScenarioRun result(atTickRate(
                sceneWith("", deepLake, R"({"name": "a", "kind": "prop", "mass": 50, "position": [1, 1.5, 2]})", 2),
                rate));
            QCOMPARE(result.count(EventKind::Splash), 1);
            const Event splash = result.eventsOf(EventKind::Splash)[0];
            COMPARE_NEAR(splash.t, speed / 9.81, 2e-4);
            COMPARE_NEAR(splash.as<SplashEvent>()->point, Vec3(1, 0, 2), 2e-4);
            COMPARE_NEAR(splash.as<SplashEvent>()->size, 0.00003 * 50 * (250 + 25 * speed), 1e-4);
            QVERIFY(result.eventsOf(EventKind::Volume)[0].detail == EventDetail(VolumeEvent{"", "lake"}));
        }
    }

    void thinWaterIsNeverSkipped() {
        for (const SplashRule rule : allValues<SplashRule>()) {
            for (const double rate : {10.0, 60.0}) {
                const ScenarioRun result(withSplashRule(
                    atTickRate(
                        sceneWith("", R"({"name": "film", "shape": {"box": [9, 0.05, 9]}, "water": true})",
                                  R"({"name": "a", "kind": "prop", "position": [0, 7, 0], "velocity": [0, -100, 0]})",
                                  1, R"("defaultVolume": {"terminalVelocity": 200})"),
                        rate),
                    rule));
                const std::vector<Event> splashes = result.eventsOf(EventKind::Splash);
                QCOMPARE(splashes.size(), 2U);
                QCOMPARE(splashes[0].as<SplashEvent>()->phase, SplashPhase::Entry);
                QCOMPARE(splashes[1].as<SplashEvent>()->phase, SplashPhase::Exit);
                QCOMPARE(splashes[1].as<SplashEvent>()->volume, "film");
            }
        }
    }

    void slowBodiesAndThoseThatStartWetDoNotSplashButProjectilesDo() {
        const ScenarioRun result(sceneWith(
            "",
            deepLake +
                R"(, {"name": "deeper", "shape": {"box": [60, 30, 60]}, "position": [0, -20, 0], "water": true, "priority": 1})",
            R"({"name": "slow", "kind": "prop", "position": [0, 0.1, 0]},
                                         {"name": "wet", "kind": "prop", "position": [2, -3, 0], "velocity": [0, -9, 0]},
                                         {"name": "shot", "kind": "projectile", "position": [-31, -1, 0], "velocity": [3, 0, 0]})",
            3));
        QCOMPARE(result.count(EventKind::Splash), 1);
        QCOMPARE(result.count(EventKind::Splash, "shot"), 1);
        QCOMPARE(result.count(EventKind::Volume, "wet"), 1);
    }

    void bobbingGivesNoStreamOfSplashes() {
        Project project = sceneWith(
            "", deepLake, R"({"name": "a", "kind": "emitter", "position": [0, 0, 0], "velocity": [0, -0.4, 0]})", 10);
        for (int i = 1; i < 100; ++i) {
            project.scenarios.edit(0).actors.edit(0).script.push_back(
                {.at = 0.1 * i, .impulse = Vec3(0, i % 2 ? 0.8 : -0.8, 0)});
        }
        QCOMPARE(ScenarioRun(project).count(EventKind::Splash), 0);
    }

    void aBuoyantBallComesToRestAtTheSurface() {
        const ScenarioRun result(
            sceneWith("", deepLake, R"({"name": "a", "kind": "prop", "buoyancy": 2, "position": [0, 1, 0]})", 20));
        COMPARE_NEAR(result.body().centre().y, 0, 0.005);
        QVERIFY(result.count(EventKind::Splash) <= 3);
        QVERIFY(result.eventsOf(EventKind::Volume).back().t < 10);
    }

    void aJumpIntoAShallowPoolLandsWet() {
        const ScenarioRun result(sceneWith(wideFloor,
                                           R"({"name": "pool", "shape": {"box": [4, 0.2, 4]}, "water": true})",
                                           R"({"name": "a", "kind": "fighter", "position": [0, 1, 0]})", 2));
        QCOMPARE(result.footstepCount(true), 1);
        QCOMPARE(result.footstepCount(false), 0);
        QCOMPARE(result.count(EventKind::Splash), 1);
    }

    void sinkingAndSwimmingEndInOnePlaceAtAnyTickRate() {
        const Project project = sceneWith("", deepLake, R"({"name": "a", "kind": "prop", "position": [0, -2, 0]},
            {"name": "b", "kind": "fighter", "position": [5, 1, 0], "script": [{"at": 0.33, "move": "forward"}, {"at": 1.77, "rise": -1, "yaw": 40}]})",
                                          3);
        const ScenarioRun usual(project);
        const double terminal = 9.81 / 2.4;
        COMPARE_NEAR(usual.body().position.y, -2 - terminal * (3 - (1 - std::exp(-2.4 * 3)) / 2.4), 1e-6);
        QCOMPARE(usual.world.find("b")->movementMode, MovementMode::Swim);
        for (const double rate : {10.0, 25.0, 240.0}) {
            const ScenarioRun other(atTickRate(project, rate));
            COMPARE_NEAR(other.body().position, usual.body().position, 1e-6);
            COMPARE_NEAR(other.world.find("b")->position, usual.world.find("b")->position, 0.005);
        }
    }

    void anEditRoundARestingBodyActsOnTheNextTick() {
        const Project project =
            sceneWith("", R"({"name": "calm", "shape": {"box": [9, 9, 9]}, "gravity": [0, 0, 0], "priority": 1},
            {"name": "hall", "shape": {"box": [20, 20, 20]}})",
                      R"({"name": "a", "kind": "prop"})", 1);
        const std::array<void (*)(Project&), 3> edits{[](Project& it) { it.volumes.erase(0); },
                                                      [](Project& it) { it.volumes.edit(0).position.x = 30; },
                                                      [](Project& it) { it.volumes.edit(0).priority = -1; }};
        for (const auto edit : edits) {
            const auto worldDef = firstWorldDefOf(project);
            World world = run(*worldDef, {});
            QCOMPARE(world.bodies[0].velocity.y, 0);
            Project edited = project;
            edit(edited);
            const std::vector<Event> events = step(*firstWorldDefOf(edited, worldDef.get()), world);
            COMPARE_NEAR(world.bodies[0].velocity.y, -9.81 / 60, 1e-9);
            QVERIFY(events.size() == 1 && events[0].detail == EventDetail(VolumeEvent{"calm", "hall"}));
        }
    }

    void aDryRoomIsDryOnlyByPriority() {
        const Project project = sceneWith(wideFloor, ankleLake + "," + dryBell,
                                          runner + R"(, {"name": "b", "kind": "prop", "position": [3, 3, 0]})", 2);
        const ScenarioRun byPriority(project);
        QVERIFY(byPriority.footstepCount(false) >= 5);
        QCOMPARE(byPriority.footstepCount(true) + byPriority.count(EventKind::Splash), 0);
        const Reason reason = byPriority.eventsOf(EventKind::Footstep)[0].reason;
        QVERIFY(toString(reason.sentence).starts_with("Dry: bell (priority 1) beats lake (0)."));

        const ScenarioRun classic(withSplashRule(project, SplashRule::Classic));
        QCOMPARE(classic.footstepCount(true), byPriority.footstepCount(false));
        QCOMPARE(classic.count(EventKind::Splash), 1);

        Project suggested = project;
        ValueRef(suggested).find(reason.suggestion->field)->integer() = static_cast<int>(reason.suggestion->value);
        QCOMPARE(ScenarioRun(suggested).footstepCount(false), 0);
    }

    void theClassicPatchSilencesWadingAndStillWetsADryRoom() {
        const Project wading = sceneWith(wideFloor, ankleLake, runner, 2);
        QCOMPARE(ScenarioRun(wading).footstepCount(false), 0);
        QCOMPARE(ScenarioRun(withSplashRule(wading, SplashRule::ClassicPatched)).footstepCount(true), 0);

        Project room =
            withSplashRule(sceneWith(wideFloor, ankleLake + "," + dryBell, runner, 2), SplashRule::ClassicPatched);
        room.volumes.edit(0).shape = BoxShape{Vec3(60)};
        QVERIFY(ScenarioRun(room).footstepCount(true) >= 5);
        room.volumes.edit(1).locationName = "bell";
        QCOMPARE(ScenarioRun(room).footstepCount(true), 0);
    }

    void sneakingIsSilentExceptInWater() {
        for (const std::string how :
             {R"("crouch": true, "move": "forward")", R"("walk": true, "move": "forward")", R"("move": [0, 0.3])"}) {
            const std::string sneak = R"({"name": "a", "kind": "fighter", "script": [{"at": 0, )" + how + "}]}";
            QCOMPARE(ScenarioRun(sceneWith(wideFloor, "", sneak, 3)).count(EventKind::Footstep), 0);
            QVERIFY(ScenarioRun(sceneWith(wideFloor, ankleLake, sneak, 3)).footstepCount(true) >= 3);
        }
    }

    void wetStepsTakeEitherSoundAtEvenOdds() {
        const ScenarioRun result(sceneWith(
            wideFloor, R"({"name": "sea", "shape": {"box": [200, 0.4, 200]}, "water": true})",
            R"({"name": "a", "kind": "fighter", "position": [0, 0, -95], "script": [{"at": 0, "move": "forward"}]})",
            40));
        const auto second = std::ranges::count_if(result.eventsOf(EventKind::Footstep),
                                                  [](const Event& it) { return it.as<FootstepEvent>()->sound == 1; });
        COMPARE_NEAR(static_cast<double>(second) / result.footstepCount(true), 0.5, 0.15);
    }

    void aFluidSurfaceWetsUnlessADryVolumeWins() {
        const std::string puddle =
            R"("fluidSurfaces": [{"name": "puddle", "position": [0, 0.01, 0], "size": [40, 40]}])";
        QCOMPARE(ScenarioRun(sceneWith(wideFloor, "", runner, 2, puddle)).footstepCount(false), 0);
        const Project roofed = sceneWith(wideFloor, dryBell, runner, 2, puddle);
        QCOMPARE(ScenarioRun(roofed).footstepCount(true), 0);
        QVERIFY(ScenarioRun(withSplashRule(roofed, SplashRule::Classic)).footstepCount(true) >= 5);
    }

    void aDryStepNamesTheSurface() {
        const ScenarioRun result(sceneWith(
            wideFloor +
                R"(, {"name": "deck", "shape": {"box": [4, 0.2, 40]}, "position": [0, 0.1, 24], "surface": "wood"})",
            "", runner, 2));
        QCOMPARE(result.eventsOf(EventKind::Footstep).front().as<FootstepEvent>()->surface, Surface::Rock);
        QCOMPARE(result.eventsOf(EventKind::Footstep).back().as<FootstepEvent>()->surface, Surface::Wood);
    }

    void aSolidWithNoSurfaceTakesTheOneJustBelowIt() {
        for (const auto& [thickness, surface] : {std::pair(0.1, Surface::Rock), std::pair(0.4, Surface::Default)}) {
            Project project = sceneWith(wideFloor, "", runner, 2);
            project.solids.add(
                {.name = "rug", .shape = BoxShape{{4, thickness, 40}}, .position = {0, thickness / 2, 22}});
            QCOMPARE(ScenarioRun(project).eventsOf(EventKind::Footstep).back().as<FootstepEvent>()->surface, surface);
        }
    }

    void aFaceThatIsReachedJustAsATickEndsIsLeftOnTime() {
        for (const double rate : {10.0, 60.0, 240.0}) {
            const ScenarioRun result(atTickRate(
                sceneWith("", R"({"name": "tank", "shape": {"box": [2, 2, 2]}, "water": true})",
                          R"({"name": "a", "kind": "projectile", "position": [-5, 0, 0], "velocity": [10, 0, 0]})", 1),
                rate));
            QCOMPARE(result.count(EventKind::Splash), 2);
            COMPARE_NEAR(result.eventsOf(EventKind::Splash)[0].t, 0.4, 1e-4);
            COMPARE_NEAR(result.eventsOf(EventKind::Splash)[1].t, 0.6, 1e-4);
            COMPARE_NEAR(result.eventsOf(EventKind::Volume).at(1).t, 0.6, 1e-4);
        }
    }

    void aCurrentCarriesABodyAndKicksAProjectileOnce() {
        const ScenarioRun result(sceneWith(
            "",
            R"({"name": "race", "shape": {"box": [40, 40, 40]}, "gravity": [0, 0, 0], "current": [0, 0, 2], "movesProjectiles": true})",
            R"({"name": "a", "kind": "prop"}, {"name": "b", "kind": "projectile", "position": [-25, 0, 0], "velocity": [5, 0, 0]},
                                         {"name": "c", "kind": "emitter", "position": [-25, 3, 0], "velocity": [5, 0, 0]})",
            3));
        COMPARE_NEAR(result.body().position, Vec3(0, 0, 6), 1e-9);
        COMPARE_NEAR(result.world.find("b")->position, Vec3(-10, 0, 4), 1e-3);
        COMPARE_NEAR(result.world.find("c")->velocity, Vec3(5, 0, 2), 1e-9);
    }
};

TILTYARD_TEST(WaterTest)
#include "WaterTest.moc"
