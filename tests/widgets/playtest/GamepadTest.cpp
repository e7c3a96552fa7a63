#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"
#include "tests/widgets/playtest/VirtualGamepad.h"
#include "widgets/playtest/play/KeysDialog.h"
#include "widgets/playtest/play/PlayerInputMapper.h"

#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>

using namespace tiltyard;
using namespace tiltyard::playtest;
using namespace tiltyard::test;
using devices::GamepadButton;

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void aStickStartsFromZeroAtTheEdgeOfItsDeadZone() {
        VirtualGamepad pad;
        devices::Gamepads gamepads;
        const auto stickAt = [&](double x, double y) {
            pad.setAxis(SDL_CONTROLLER_AXIS_LEFTX, x);
            pad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, y);
            return Vec3(gamepads.poll({.stick = 0.2}).leftStick, 0);
        };
        COMPARE_NEAR(stickAt(0.14, 0.14), Vec3(0), 0);
        COMPARE_NEAR(stickAt(0.6, 0), Vec3(0.5, 0, 0), 1e-3);
        COMPARE_NEAR(stickAt(0.36, -0.48), Vec3(0.3, 0.4, 0), 1e-3);
        COMPARE_NEAR(stickAt(-1, 1), Vec3(-0.7071, -0.7071, 0), 1e-3);
    }

    void anUnsteadyTriggerIsPressedOnce() {
        VirtualGamepad pad;
        devices::Gamepads gamepads;
        QString presses;
        for (const double travel : {0.1, 0.28, 0.32, 0.28, 0.33, 1.0, 0.1, 0.5}) {
            pad.setTrigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, travel);
            presses += gamepads.poll({.trigger = 0.3}).wasPressed(GamepadButton::RightTrigger) ? 'x' : '.';
        }
        QCOMPARE(presses, "..x....x");
    }

    void padsArePluggedInAndOutWhilePlaying() {
        const Project project = sceneWith(wideFloor, "", R"({"name": "a", "kind": "fighter"})", 1);
        const auto def = firstWorldDefOf(project);
        sim::World world = sim::startWorld(*def);
        devices::Gamepads gamepads;
        PlayerInputMapper mapper;
        const auto tick = [&] {
            mapper.setGamepad(gamepads.poll({}), {});
            const std::vector<ScriptStep> steps = mapper.nextSteps(project, world.bodies[0]);
            const ScriptStep sent = steps.empty() ? ScriptStep{} : steps.front();
            sim::step(*def, world, std::array{sim::LiveInput{"a", sent}});
            return sent;
        };
        QVERIFY(tick() == ScriptStep{});
        {
            VirtualGamepad pad;
            QVERIFY(tick() == ScriptStep{});
            QVERIFY(gamepads.names().contains("Test pad"));
            pad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, -0.6);
            QVERIFY(tick() == ScriptStep{.move = Vec2(0, 0.5)});
            pad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, -0.605);
            QVERIFY(tick() == ScriptStep{});
            pad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, -1);
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            QVERIFY(tick() == (ScriptStep{.move = Movement::Forward, .jump = true}));
            pad.setTrigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
            QVERIFY(tick() == ScriptStep{.block = true});
        }
        QVERIFY(tick() == (ScriptStep{.move = Movement::Still, .block = false}));
        QVERIFY(!gamepads.names().contains("Test pad"));
    }

    void rebindingSwapsNeverTakesStartAndIsKept() {
        VirtualGamepad pad;
        KeysDialog dialog({}, {});
        dialog.show();
        QVERIFY(dialog.findChild<QLabel*>("gamepadStatus")->text().contains("Test pad"));
        auto* jump = dialog.findChild<QPushButton*>("pad6");
        jump->click();
        pad.setTrigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        QTRY_COMPARE(jump->text(), "Right trigger");
        QCOMPARE(dialog.bindings().gamepadButtonOf(PlayAction::Attack), GamepadButton::A);
        jump->click();
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(jump->text(), "Right trigger");
        auto* dodge = dialog.findChild<QPushButton*>("pad7");
        dodge->click();
        QTest::keyClick(dodge, Qt::Key_Delete);

        const QTemporaryDir folder;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        QCOMPARE(Bindings::load().gamepadButtonOf(PlayAction::Jump), GamepadButton::A);
        dialog.bindings().save();
        const Bindings loaded = Bindings::load();
        QCOMPARE(loaded.gamepadButtonOf(PlayAction::Jump), GamepadButton::RightTrigger);
        QCOMPARE(loaded.gamepadButtonOf(PlayAction::Attack), GamepadButton::A);
        QVERIFY(!loaded.gamepadButtonOf(PlayAction::Dodge));
    }
};

TILTYARD_TEST(GamepadTest)
#include "GamepadTest.moc"
