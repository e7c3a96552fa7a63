#include "core/solids/SolidSet.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::sim;
using namespace tiltyard::test;

namespace {

std::string fighterDoing(const std::string& script, const std::string& position = "[0, 0, 0]") {
    return R"({"name": "a", "kind": "fighter", "position": )" + position + R"(, "script": [)" + script + "]}";
}

const std::string runningOn = fighterDoing(R"({"at": 0, "move": "forward"})");

/// A floor, and a block on it from z = 2 on.
Project withBlock(double height, const std::string& actor, double duration) {
    Project project = sceneWith(wideFloor, "", actor, duration);
    project.solids.add({.name = "block", .shape = BoxShape{{40, height, 60}}, .position = {0, height / 2, 32}});
    return project;
}

/// A floor, and a ramp that rises from z = 2.
Project withRamp(double degrees, const std::string& actor, double duration) {
    Project project = sceneWith(wideFloor, "", actor, duration);
    const Vec3 rotation(-degrees, 0, 0);
    project.solids.add({.name = "ramp",
                        .shape = BoxShape{{40, 2, 80}},
                        .position = Vec3(0, 0, 2) + rotationFromDegrees(rotation) * Vec3(0, -1, 0),
                        .rotation = rotation});
    return project;
}

std::vector<ScriptStep> randomWalk(Random& random, double duration) {
    std::vector<ScriptStep> script;
    for (double t = 0; t < duration; t += random.between(0.05, 0.9)) {
        script.push_back({.at = t,
                          .move = Vec2(random.between(-0.6, 0.6), 1),
                          .crouch = random.chance(0.15),
                          .yaw = random.between(-180, 180),
                          .jump = random.chance(0.25),
                          .dodge = random.chance(0.15) ? std::optional(Movement::Left) : std::nullopt});
    }
    return script;
}

/// Empty if no walker leaves the room, passes through a face or sinks into one.
QString findEscape(const Project& project, const Bounds& bounds, const Vec3& start, int walks) {
    std::shared_ptr<const WorldDef> worldDef;
    const ModelSet models = io::loadModels(project);
    QString fault;
    for (int seed = 0; seed < walks && fault.isEmpty(); ++seed) {
        Random random(seed);
        const Scenario scenario{.duration = 6,
                                .actors = {{.name = "a", .position = start, .script = randomWalk(random, 6)}}};
        worldDef = std::make_shared<const WorldDef>(project, models, scenario, worldDef.get());
        run(*worldDef,
            [&](const World& world, std::span<const Event>) {
                const Body& body = world.bodies[0];
                const Vec3 lift(0, body.radius, 0);
                const auto path = body.path.points();
                const bool through =
                    worldDef->solids().blocks({path.front().position + lift, path.back().position + lift}, world.time);
                const Capsule capsule = uprightCapsule(body.position, body.radius, body.height);
                const auto nearest = worldDef->solids().nearest(capsule.axis, body.radius - 0.003, world.time);
                if (through || nearest || !bounds.contains(body.position)) {
                    fault = QStringLiteral("Walk %1 is at %2 after %3 s")
                                .arg(seed)
                                .arg(toDisplayString(body.position))
                                .arg(world.time);
                }
                return fault.isEmpty();
            },
            {.reasons = false});
    }
    return fault;
}

} // namespace

class CharacterControllerTest : public QObject {
    Q_OBJECT

private slots:
    void aStandingFighterStaysExactlyWhereItIs() {
        const ScenarioRun result(sceneWith(wideFloor, "", fighterDoing("", "[1, 0, 2]"), 2));
        COMPARE_NEAR(result.body().position, Vec3(1, 0, 2), 1e-12);
        QCOMPARE(result.body().movementMode, MovementMode::Ground);
        QVERIFY(result.events.empty());
    }

    void aStepActsAtItsOwnTimeAtAnyTickRate() {
        // The speed closes on 4.5 m/s at 40 / 4.5 a second. The right hand is at -X.
        const double rate = 40 / 4.5;
        const double distance = 4.5 * (1.877 - (1 - std::exp(-rate * 1.877)) / rate);
        for (const double ticks : {2.0, 15.0, 60.0, 144.0}) {
            const ScenarioRun result(
                atTickRate(sceneWith(wideFloor, "", fighterDoing(R"({"at": 0.123, "move": "right"})"), 2), ticks));
            COMPARE_NEAR(result.body().position, Vec3(-distance, 0, 0), 1e-6);
        }
    }

    void aJumpRisesAsFarAsItsSpeedAllowsAndLandsOnce() {
        const ScenarioRun result(
            sceneWith(wideFloor, "", fighterDoing(R"({"at": 0.1, "jump": true}, {"at": 0.5, "jump": true})"), 2));
        COMPARE_NEAR(result.highest, 4.8 * 4.8 / 2 / 9.81, 1e-3);
        QCOMPARE(result.count(EventKind::Footstep), 1);
        COMPARE_NEAR(result.events[0].t, 0.1 + 2 * 4.8 / 9.81, 1e-3);
    }

    void aDodgeFliesSidewaysAndThenBrakes() {
        const ScenarioRun result(sceneWith(wideFloor, "", fighterDoing(R"({"at": 0, "dodge": "left"})"), 3));
        COMPARE_NEAR(result.body().position, Vec3(8 * (2 * 2.2 / 9.81) + 8.0 / 8, 0, 0), 0.01);
    }

    void itClimbsAStepButNotAWall() {
        for (const double rate : {10.0, 60.0, 240.0}) {
            for (const std::string walk : {"false", "true"}) {
                const std::string actor = fighterDoing(R"({"at": 0, "move": "forward", "walk": )" + walk + "}");
                for (const double height : {0.05, 0.2, 0.44}) {
                    const ScenarioRun result(atTickRate(withBlock(height, actor, 3), rate));
                    COMPARE_NEAR(result.body().position.y, height, 1e-6);
                    QVERIFY(result.body().position.z > 4.5);
                }
                COMPARE_NEAR(ScenarioRun(atTickRate(withBlock(0.47, actor, 3), rate)).body().position, Vec3(0, 0, 1.65),
                             1e-3);
            }
        }
    }

    void itSlidesAlongAWall() {
        const ScenarioRun result(withBlock(3, fighterDoing(R"({"at": 0, "move": "forward", "yaw": 45})"), 3));
        COMPARE_NEAR(result.body().position.z, 1.65, 1e-3);
        COMPARE_NEAR(result.body().velocity, Vec3(4.5 / std::sqrt(2), 0, 0), 0.01);
    }

    void itKeepsToAGentleSlopeAndIsStoppedByASteepOne() {
        const ScenarioRun gentle(
            withRamp(40, fighterDoing(R"({"at": 0, "move": "forward"}, {"at": 2, "move": "still"})"), 4));
        QVERIFY(gentle.body().position.y > 5);
        QCOMPARE(gentle.body().velocity, Vec3(0));
        const ScenarioRun back(
            withRamp(40, fighterDoing(R"({"at": 0, "move": "forward"}, {"at": 2, "move": "back"})"), 3));
        QCOMPARE(back.body().movementMode, MovementMode::Ground);
        for (const double degrees : {50.0, 60.0, 80.0}) {
            const ScenarioRun steep(withRamp(degrees, runningOn, 4));
            QVERIFY2(steep.highest < 0.02, qPrintable(toDisplayString(steep.highest)));
            QCOMPARE(steep.body().movementMode, MovementMode::Ground);
        }
        COMPARE_NEAR(ScenarioRun(withRamp(60, fighterDoing("", "[0, 6, 5]"), 4)).body().position.y, 0, 1e-3);
    }

    void itCrouchesUnderABeamAndStaysDownUntilThereIsRoom() {
        const std::string beam =
            wideFloor + R"(, {"name": "beam", "shape": {"box": [9, 1, 4]}, "position": [0, 1.9, 3]})";
        const std::string actor =
            fighterDoing(R"({"at": 0, "move": "forward", "crouch": true}, {"at": 1.2, "crouch": false})");
        QCOMPARE(ScenarioRun(sceneWith(beam, "", actor, 2)).body().movementMode, MovementMode::Crouch);
        QCOMPARE(ScenarioRun(sceneWith(beam, "", actor, 4)).body().height, 1.8);
        QVERIFY(ScenarioRun(sceneWith(beam, "", runningOn, 2)).body().position.z < 1);
    }

    void noSpeedPassesAThinWall() {
        const ScenarioRun result(
            sceneWith(wideFloor + R"(, {"name": "pane", "shape": {"box": [90, 90, 0.01]}, "position": [0, 0, 5]})", "",
                      fighterDoing(R"({"at": 0.1, "impulse": [0, 3, 900]})"), 1,
                      R"("defaultVolume": {"terminalVelocity": 1000})"));
        COMPARE_NEAR(result.body().position.z, 4.645, 1e-3);
    }

    void fallingStopsAtTerminalVelocity() {
        COMPARE_NEAR(ScenarioRun(sceneWith("", "", fighterDoing(""), 7)).body().velocity, Vec3(0, -50, 0), 1e-9);
    }

    void iceLetsItSlideFurther() {
        const std::string actor = fighterDoing(R"({"at": 0, "impulse": [0, 0, 4]})");
        COMPARE_NEAR(ScenarioRun(sceneWith(wideFloor, "", actor, 20)).body().position.z, 4.0 / 8, 0.03);
        COMPARE_NEAR(
            ScenarioRun(sceneWith(wideFloor, R"({"name": "ice", "shape": {"box": [99, 9, 99]}, "groundFriction": 0.5})",
                                  actor, 20))
                .body()
                .position.z,
            4 / 0.5, 0.03);
    }

    void itStandsOnWhateverGravityPressesItAgainst() {
        Project project = withBlock(60, fighterDoing(R"({"at": 2, "move": "left"})", "[0, 5, 0]"), 3);
        project.defaultVolume.gravity = {0, 0, 9.81};
        const ScenarioRun result(project);
        QCOMPARE(result.body().movementMode, MovementMode::Ground);
        COMPARE_NEAR(result.body().position, Vec3(4, 5, 1.65), 0.02);
    }

    void aMoverCarriesAndTurnsWhatStandsOnIt() {
        for (const double rate : {10.0, 60.0, 240.0}) {
            for (const std::string rise : {"6", "-6"}) {
                const ScenarioRun result(atTickRate(
                    sceneWith(
                        R"({"name": "deck", "shape": {"box": [9, 0.1, 9]}, "position": [0, -0.05, 0], "mover": "lift"})",
                        "",
                        fighterDoing("", "[0, 0, 2]") + R"(, {"name": "b", "kind": "prop", "position": [0, 0, -2]})", 4,
                        R"("movers": [{"name": "lift", "repeat": "once", "keys": [{"at": 0.5}, {"at": 3.5, "offset": [3, )" +
                            rise + R"(, 0], "rotation": [0, 90, 0]}]}])"),
                    rate));
                COMPARE_NEAR(result.body().position, Vec3(5, std::stod(rise), 0), 0.01);
                COMPARE_NEAR(result.body().yaw, 90, 0.01);
                COMPARE_NEAR(result.world.find("b")->position, Vec3(1, std::stod(rise), 0), 0.05);
                QVERIFY(result.events.empty());
            }
        }
    }

    void aMoverPushesWhatIsInItsWay() {
        const ScenarioRun result(sceneWith(
            wideFloor + R"(, {"name": "ram", "shape": {"box": [9, 9, 1]}, "position": [0, 0, -2], "mover": "m"})", "",
            fighterDoing(""), 3,
            R"("movers": [{"name": "m", "repeat": "once", "keys": [{"at": 2, "offset": [0, 0, 8]}]}])"));
        COMPARE_NEAR(result.body().position, Vec3(0, 0, 6.85), 0.01);
    }

    void aMoverNeverPressesABodyThroughTheFloor() {
        for (const std::string thickness : {"0.1", "3"}) {
            const ScenarioRun result(
                sceneWith(R"({"name": "pane", "shape": {"box": [30, 0.02, 30]}, "position": [0, -0.01, 0]},
                {"name": "press", "shape": {"box": [9, )" +
                              thickness + R"(, 9]}, "position": [0, 4, 0], "mover": "m"})",
                          "", fighterDoing("") + R"(, {"name": "b", "kind": "prop", "position": [2, 0, 0]})", 4,
                          R"("movers": [{"name": "m", "repeat": "once", "keys": [{"at": 3, "offset": [0, -7, 0]}]}])"));
            COMPARE_NEAR(result.body().position.y, 0, 1e-3);
            COMPARE_NEAR(result.world.find("b")->position.y, 0, 1e-3);
        }
    }

    void aSwimmerTreadsWaterAndClimbsOut() {
        const std::string pool =
            R"({"name": "pool", "shape": {"box": [40, 4, 40]}, "position": [0, 2, 0], "water": true})";
        const ScenarioRun treading(sceneWith(wideFloor, pool, fighterDoing(R"({"at": 0, "rise": 1})"), 6));
        COMPARE_NEAR(treading.body().centre().y, 4, 0.01);
        QCOMPARE(treading.count(EventKind::Volume), 0);

        Project project = withBlock(4.4, fighterDoing(R"({"at": 0, "move": "forward"})", "[0, 3, 0]"), 4);
        project.volumes = sceneWith("", pool, "", 1).volumes;
        const ScenarioRun climbing(project);
        COMPARE_NEAR(climbing.body().position.y, 4.4, 1e-6);
        QCOMPARE(climbing.body().movementMode, MovementMode::Ground);
    }

    void aSwimmerWadesOutUpABeach() {
        Project project = withRamp(20, runningOn, 8);
        project.volumes.add({.name = "sea", .shape = BoxShape{{90, 4, 90}}, .water = true});
        const ScenarioRun result(project);
        QVERIFY(result.body().position.y > 2.5);
        QVERIFY(result.footstepCount(true) > 0 && result.footstepCount(false) > 0);
        QVERIFY(result.count(EventKind::Volume) <= 3);
    }

    void fightersStopAtEachOtherWhateverTheirOrder() {
        const ScenarioRun result(sceneWith(
            wideFloor, "",
            runningOn +
                R"(, {"name": "b", "kind": "fighter", "position": [0, 0, 4], "yaw": 180, "script": [{"at": 0, "move": "forward"}]})",
            2));
        COMPARE_NEAR(result.body().position, Vec3(0, 0, 1.65), 1e-3);
        COMPARE_NEAR(result.world.find("b")->position, Vec3(0, 0, 2.35), 1e-3);
    }

    void aBallBouncesToTheSquareOfItsBounce() {
        const ScenarioRun result(
            sceneWith(wideFloor, "", R"({"name": "a", "kind": "prop", "bounce": 0.5, "velocity": [0, -8, 0]})", 5));
        COMPARE_NEAR(result.highest, 0.25 * 64 / 2 / 9.81, 0.005);
        COMPARE_NEAR(result.body().position, Vec3(0), 1e-6);
        COMPARE_NEAR(result.body().velocity, Vec3(0), 1e-6);
    }

    void randomWalksStayOutOfClutter() {
        Project project;
        Random random(3);
        for (int axis = 0; axis < 6; ++axis) {
            Vec3 size(14);
            Vec3 position(0, 6, 0);
            size[axis / 2] = 0.02;
            position[axis / 2] += axis % 2 ? 6.01 : -6.01;
            project.solids.add({.name = "side" + std::to_string(axis), .shape = BoxShape{size}, .position = position});
        }
        for (int i = 0; i < 30; ++i) {
            const std::array<Shape, 3> shapes{BoxShape{{random.between(0.05, 3), random.between(0.05, 1), 2}},
                                              SphereShape{random.between(0.2, 1)}, CylinderShape{0.5, 2}};
            project.solids.add({.name = "s" + std::to_string(i),
                                .shape = shapes[i % 3],
                                .position = facing(random.between(0, 360)) * random.between(2.5, 7) +
                                            Vec3(0, random.between(-0.3, 1.8), 0),
                                .rotation = {random.between(-60, 60), random.between(0, 360), 0}});
        }
        QCOMPARE(findEscape(project, Bounds{{-6, -0.003, -6}, {6, 12, 6}}, Vec3(0),
                            qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 1000 : 60),
                 QString());
    }

    void randomWalksStayInTheDungeon() {
        SKIP_WITHOUT_REAL_ASSETS();
        Project project;
        const auto put = [&](const char* piece, const Vec3& position, double yaw) {
            project.solids.add({.name = std::to_string(project.solids.size()),
                                .shape = ModelShape{realAsset(QStringLiteral("kaykit/dungeon/") + piece).toStdString()},
                                .position = position,
                                .rotation = {0, yaw, 0}});
        };
        for (const double along : {-4.0, 0.0, 4.0}) {
            for (const double across : {-4.0, 0.0, 4.0}) {
                put("floor_tile_large.gltf.glb", {along, 0, across}, 0);
                for (const double side : {-6.0, 6.0}) {
                    put("wall.gltf.glb", {along, across + 4, side}, 0);
                    put("wall.gltf.glb", {side, across + 4, along}, 90);
                }
            }
        }
        put("stairs.gltf.glb", {-3, 0, -5.5}, 0);
        put("pillar.gltf.glb", {3, 0, -3}, 0);
        put("wall_doorway.glb", {3.5, 0, 2.5}, 0);
        QCOMPARE(findEscape(project, Bounds{{-6, -0.15, -6}, {6, 12, 6}}, {0, 0.3, 1},
                            qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 1000 : 40),
                 QString());
    }
};

TILTYARD_TEST(CharacterControllerTest)
#include "CharacterControllerTest.moc"
