#include "widgets/playtest/play/ChaseCamera.h"

#include "core/geometry/Random.h"
#include "core/model/Rig.h"
#include "core/solids/SolidSet.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"
#include "widgets/render/Camera.h"

using namespace tiltyard;
using namespace tiltyard::playtest;
using namespace tiltyard::test;

namespace {

const std::string loneFighter = R"({"name": "a", "kind": "fighter"})";

render::Camera cameraAt(const tools::Viewpoint& viewpoint) {
    tools::CameraControl control;
    control.setViewpoint(viewpoint);
    render::Camera camera = control.camera();
    camera.fieldOfView = CameraSettings().fieldOfView;
    return camera;
}

} // namespace

class ChaseCameraTest : public QObject {
    Q_OBJECT

private slots:
    void itStaysOutOfWallsAndNeverShowsTheFighterFromInside() {
        const auto def = firstWorldDefOf(sceneWith(
            wideFloor +
                R"(, {"name": "x", "shape": {"box": [0.02, 9, 9]}, "position": [0.37, 0, 0]},)"
                R"({"name": "z", "shape": {"box": [9, 9, 0.02]}, "position": [0, 0, -0.37]}, {"name": "y", "shape": {"box": [9, 0.02, 9]}, "position": [0, 2, 0]})",
            "", loneFighter, 1));
        const sim::Body body = sim::startWorld(*def).bodies[0];
        for (int yaw = 0; yaw < 360; yaw += 5) {
            for (const double pitch : {-40.0, 0.0, 20.0, 80.0}) {
                ChaseCamera chase;
                const Vec3 eye = cameraAt(chase.update(def->solids(), {body, {}, 0, 1.0 * yaw, pitch}, {})).eye();
                QVERIFY2(eye.x < 0.26 && eye.z > -0.26 && eye.y > 0.1 && eye.y < 1.89,
                         qPrintable(toDisplayString(eye)));
                QVERIFY(std::hypot(eye.x, eye.z) > 0.35 || chase.opacityOf(chase.fighterShape()) < 0.5);
            }
        }
    }

    void corneredUnderOpenSkyItRisesOverTheHead() {
        const auto def = firstWorldDefOf(
            sceneWith(wideFloor + R"(, {"name": "x", "shape": {"box": [0.02, 9, 9]}, "position": [-0.37, 0, 0]},)"
                                  R"({"name": "z", "shape": {"box": [9, 9, 0.02]}, "position": [0, 0, -0.37]})",
                      "", loneFighter, 1));
        const sim::Body body = sim::startWorld(*def).bodies[0];
        const render::Camera camera = cameraAt(ChaseCamera().update(def->solids(), {body, {}, 0, 0, 14}, {}));
        QVERIFY(camera.eye().y > 2.1);
        const Vec2 opponent = camera.pixelOf({0, 1.3, 1.5}).value();
        QVERIFY(opponent.y > 0 && opponent.y < camera.size.y && opponent.x > 0 && opponent.x < camera.size.x);
    }

    void aWallPullsItInAtOnceAndItReturnsSmoothly() {
        const auto def = firstWorldDefOf(
            sceneWith(wideFloor + R"(, {"name": "z", "shape": {"box": [9, 9, 0.2]}, "position": [0, 0, -2.1]})", "",
                      loneFighter, 1));
        const sim::Body body = sim::startWorld(*def).bodies[0];
        ChaseCamera chase;
        const auto eyeAt = [&](double t, double yaw) {
            return cameraAt(chase.update(def->solids(), {body, {}, t, yaw, 0}, {.distance = 2, .offset = 0})).eye().z;
        };
        COMPARE_NEAR(eyeAt(0, 180), 3.6, 1e-6);
        COMPARE_NEAR(eyeAt(0.01, 0), -1.8, 0.01);
        COMPARE_NEAR(eyeAt(0.02, 180), 1.85, 0.05);
        COMPARE_NEAR(eyeAt(3, 180), 3.6, 1e-3);
    }

    void anOpponentInReachShowsBesideAFighterOfAnyWidth() {
        const auto def = firstWorldDefOf(sceneWith(wideFloor, "", loneFighter, 1));
        const sim::Body body = sim::startWorld(*def).bodies[0];
        for (const Silhouette silhouette : {Silhouette{0.35, 1.8}, Silhouette{0.5, 1.8}, Silhouette{0.65, 2.47}}) {
            for (const bool left : {false, true}) {
                ChaseCamera chase;
                const render::Camera camera =
                    cameraAt(chase.update(def->solids(), {body, silhouette, 0, 0, 14}, {.leftShoulder = left}));
                const double side = left ? -1 : 1;
                const Vec3 opponent(0, 0.7 * silhouette.height, 0.85 * silhouette.height);
                const Vec2 shoulder = camera.pixelOf({-side * silhouette.radius, opponent.y, 0}).value();
                QVERIFY((camera.pixelOf(opponent)->x - shoulder.x) * side > 0);
                QVERIFY(!chase.fighterHides(opponent));
                for (const Vec3& end : {Vec3(side * silhouette.radius, 0, 0), worldUp * silhouette.height}) {
                    const Vec2 pixel = camera.pixelOf(end).value();
                    QVERIFY(pixel.x > 0 && pixel.x < camera.size.x && pixel.y > 0 && pixel.y < camera.size.y);
                }
                chase.update(def->solids(), {body, silhouette, 0, 0, 5}, {.offset = 0});
                QVERIFY(chase.fighterHides(opponent));
            }
        }
    }

    void aCharacterIsMeasuredByItsMeshes() {
        SKIP_WITHOUT_REAL_ASSETS();
        Project project;
        Character knight{.name = "knight", .source = realAsset("kaykit/characters/Knight.glb").toStdString()};
        // Its arms are spread at rest, and it holds every weapon and shield of its pack at once.
        knight.clips = {{"idle", "Idle"}};
        knight.hiddenMeshes = {"1H_Sword_Offhand", "Badge_Shield", "Rectangle_Shield", "Round_Shield",
                               "Spike_Shield",     "1H_Sword",     "2H_Sword"};
        project.characters.add(knight);
        const Silhouette silhouette = silhouetteOf(Rig(knight, io::loadModels(project)));
        COMPARE_NEAR(silhouette.height, 2.47, 0.1);
        QVERIFY2(silhouette.radius > 0.5 && silhouette.radius < 1, qPrintable(toDisplayString(silhouette.radius)));
    }

    void aRunThroughADungeonKeepsItInTheFightersRoom() {
        SKIP_WITHOUT_REAL_ASSETS();
        const std::string dungeon = QString(R"({"name": "dungeon", "shape": {"model": "%1"}})")
                                        .arg(realAsset("levels/recast/dungeon.obj"))
                                        .toStdString();
        const auto def = firstWorldDefOf(
            sceneWith(dungeon, "", R"({"name": "a", "kind": "fighter", "position": [19, 10.2, 0]})", 60));
        sim::World world = sim::startWorld(*def);
        ChaseCamera chase;
        Random random(7);
        double yaw = 0;
        int pulledIn = 0;
        for (int tick = 0; tick < 1800; ++tick) {
            yaw += tick % 120 < 20 ? 16 * random.unit() : 0;
            const ScriptStep step{.move = tick % 400 < 250 ? Movement::Forward : Movement::Back, .yaw = yaw};
            sim::step(*def, world, std::array{sim::LiveInput{"a", step}});
            const sim::Body& body = world.bodies[0];
            const Vec3 eye =
                cameraAt(chase.update(def->solids(), {body, {}, world.time, yaw, 20 + 50 * std::sin(tick * 0.02)}, {}))
                    .eye();
            QVERIFY2(!def->solids().nearest({eye, eye}, 0.18, world.time), qPrintable(QString::number(tick)));
            QVERIFY2(!def->solids().blocks({body.position + worldUp * 1.53, eye}, world.time),
                     qPrintable(QString::number(tick)));
            pulledIn += glm::distance(eye, body.centre()) < 2 ? 1 : 0;
        }
        QVERIFY(world.bodies[0].position.y > 9 && pulledIn > 50);
    }
};

TILTYARD_TEST(ChaseCameraTest)
#include "ChaseCameraTest.moc"
