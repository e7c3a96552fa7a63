#include "core/solids/SolidSet.h"
#include "tests/support/Near.h"
#include "tests/support/Playing.h"
#include "tests/support/Suites.h"
#include "widgets/picture/Camera.h"
#include "widgets/playtest/Rewinding.h"
#include "widgets/playtest/play/ChaseView.h"
#include "widgets/playtest/play/Hands.h"
#include "widgets/playtest/play/KeysDialog.h"

#include <QPushButton>

using namespace tiltyard;
using namespace tiltyard::test;

class PlayerInputTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatChangesIsSentAndNoTapIsLost() {
        const Project project = sceneWith(wideFloor, "", R"({"name": "a", "kind": "fighter"})", 1);
        const auto stage = firstStageOf(project);
        World world = startWorld(*stage);
        PlayerHands hands;
        const auto tick = [&] {
            const ScriptStep sent = hands.stepFor(project, world.bodies[0]).value_or(ScriptStep{});
            step(*stage, world, std::array{LiveInput{"a", sent}});
            return sent;
        };
        hands.press(PlayAction::Forward);
        hands.press(PlayAction::Right);
        QVERIFY(tick() == ScriptStep{.move = Vec2(1, 1)});
        QVERIFY(tick() == ScriptStep{});
        hands.release(PlayAction::Right);
        hands.press(PlayAction::Attack);
        hands.release(PlayAction::Attack);
        QVERIFY(tick() == (ScriptStep{.move = Movement::Forward, .attack = true}));
        hands.press(PlayAction::NextStance);
        hands.turn(30.04);
        tick();
        QCOMPARE(world.bodies[0].stance(), "strong");
        QCOMPARE(world.bodies[0].yaw, 30);
        hands.releaseAll();
        QVERIFY(tick() == ScriptStep{.move = Movement::Still});
    }

    void rebindingSwapsAndNeverTakesEscape() {
        KeysDialog dialog({});
        dialog.show();
        auto* jump = dialog.findChild<QPushButton*>("key6");
        jump->click();
        QTest::keyClick(jump, Qt::Key_W);
        QCOMPARE(dialog.bindings().actionOf({Qt::Key_W}), PlayAction::Jump);
        QCOMPARE(dialog.bindings().actionOf({Qt::Key_Space}), PlayAction::Forward);
        jump->click();
        QTest::keyClick(jump, Qt::Key_Escape);
        QCOMPARE(jump->text(), "W");
        QVERIFY(dialog.isVisible());
        jump->click();
        QTest::mouseClick(jump, Qt::MiddleButton);
        QCOMPARE(dialog.bindings().actionOf({.button = Qt::MiddleButton}), PlayAction::Jump);
    }

    void theCameraStaysOutOfWalls() {
        const auto stage = firstStageOf(
            sceneWith(wideFloor + R"(, {"name": "x", "shape": {"box": [0.02, 9, 9]}, "position": [0.37, 0, 0]},
            {"name": "z", "shape": {"box": [9, 9, 0.02]}, "position": [0, 0, -1]}, {"name": "y", "shape": {"box": [9, 0.02, 9]}, "position": [0, 2, 0]})",
                      "", R"({"name": "a", "kind": "fighter"})", 1));
        const Body body = startWorld(*stage).bodies[0];
        for (int yaw = 0; yaw < 360; yaw += 5) {
            for (const double pitch : {-40.0, 0.0, 20.0, 80.0}) {
                CameraControl control;
                control.setViewpoint(
                    chaseView(stage->solids(), body, 0, {.yaw = 1.0 * yaw, .pitch = pitch, .distance = 4}));
                const Vec3 eye = control.camera().eye();
                QVERIFY2(eye.x < 0.26 && eye.z > -0.89 && eye.y > 0.1 && eye.y < 1.89, qPrintable(shown(eye)));
            }
        }
        QCOMPARE(chaseView(stage->solids(), body, 0, {.yaw = -45, .pitch = 0, .distance = 4}).distance, 4);
    }

    void jumpingVisitsEachEventOfOneInstantAndSkipsFootsteps() {
        const std::vector<Event> log{
            {1, "a", BlockEvent{"b"}}, {1, "a", SwingEndEvent{}}, {2, "a", FootstepEvent{}}, {3, "a", DeathEvent{}}};
        QCOMPARE(neighbouringEvent(log, nullptr, 0, 1), &log[0]);
        QCOMPARE(neighbouringEvent(log, &log[0], 1, 1), &log[1]);
        QCOMPARE(neighbouringEvent(log, &log[1], 1, 1), &log[3]);
        QCOMPARE(neighbouringEvent(log, &log[3], 3, 1), nullptr);
        QCOMPARE(neighbouringEvent(log, &log[0], 2.5, -1), &log[1]);
    }
};

TILTYARD_TEST(PlayerInputTest)
#include "PlayerInputTest.moc"
