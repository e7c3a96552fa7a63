#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"
#include "widgets/playtest/Navigation.h"
#include "widgets/playtest/play/KeysDialog.h"
#include "widgets/playtest/play/PlayerInputMapper.h"

#include <QPushButton>

using namespace tiltyard;
using namespace tiltyard::playtest;
using namespace tiltyard::test;

class PlayerInputTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatChangesIsSentAndNoTapIsLost() {
        const Project project = sceneWith(wideFloor, "", R"({"name": "a", "kind": "fighter"})", 1);
        const auto def = firstWorldDefOf(project);
        sim::World world = sim::startWorld(*def);
        PlayerInputMapper mapper;
        const auto tick = [&] {
            const std::vector<ScriptStep> steps = mapper.nextSteps(project, world.bodies[0]);
            const ScriptStep sent = steps.empty() ? ScriptStep{} : steps.front();
            sim::step(*def, world, std::array{sim::LiveInput{"a", sent}});
            return sent;
        };
        mapper.press(PlayAction::Forward);
        mapper.press(PlayAction::Right);
        QVERIFY(tick() == ScriptStep{.move = Vec2(1, 1)});
        QVERIFY(tick() == ScriptStep{});
        mapper.release(PlayAction::Right);
        mapper.press(PlayAction::Attack);
        mapper.release(PlayAction::Attack);
        QVERIFY(tick() == (ScriptStep{.move = Movement::Forward, .attack = true}));
        mapper.press(PlayAction::NextStance);
        mapper.addYaw(30.04);
        tick();
        QCOMPARE(world.bodies[0].stance(), "strong");
        QCOMPARE(world.bodies[0].yaw, 30);
        mapper.releaseAll();
        QVERIFY(tick() == ScriptStep{.move = Movement::Still});
    }

    void rebindingSwapsAndNeverTakesEscape() {
        KeysDialog dialog({}, {});
        dialog.show();
        auto* jump = dialog.findChild<QPushButton*>("key6");
        jump->click();
        QTest::keyClick(jump, Qt::Key_W);
        QVERIFY(dialog.bindings().controlOf({Qt::Key_W}) == PlayControl(PlayAction::Jump));
        QVERIFY(dialog.bindings().controlOf({Qt::Key_Space}) == PlayControl(PlayAction::Forward));
        jump->click();
        QTest::keyClick(jump, Qt::Key_Escape);
        QCOMPARE(jump->text(), "W");
        QVERIFY(dialog.isVisible());
        jump->click();
        QTest::mouseClick(jump, Qt::MiddleButton);
        QVERIFY(dialog.bindings().controlOf({.button = Qt::MiddleButton}) == PlayControl(PlayAction::Jump));
    }

    void jumpingVisitsEachEventOfOneInstantAndSkipsFootsteps() {
        const std::vector<Event> log{
            {1, "a", BlockEvent{"b"}}, {1, "a", SwingEndEvent{}}, {2, "a", FootstepEvent{}}, {3, "a", DeathEvent{}}};
        QCOMPARE(adjacentEvent(log, nullptr, 0, 1), &log[0]);
        QCOMPARE(adjacentEvent(log, &log[0], 1, 1), &log[1]);
        QCOMPARE(adjacentEvent(log, &log[1], 1, 1), &log[3]);
        QCOMPARE(adjacentEvent(log, &log[3], 3, 1), nullptr);
        QCOMPARE(adjacentEvent(log, &log[0], 2.5, -1), &log[1]);
    }
};

TILTYARD_TEST(PlayerInputTest)
#include "PlayerInputTest.moc"
