#include "core/codec/EventJson.h"
#include "core/sim/Recording.h"
#include "tests/journeys/Journey.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"
#include "tests/widgets/playtest/VirtualGamepad.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Overlays.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/tools/Tool.h"
#include "widgets/viewport/Viewport.h"

using namespace tiltyard;
using namespace tiltyard::test;

class PlayModeJourneyTest : public QObject {
    Q_OBJECT

    /// Against an opponent who stands in reach. The clock is stopped, so that the test alone moves time on.
    static bool startPlaying(Journey& journey) {
        journey.load(sceneWith(wideFloor, "", "", 4));
        journey.editor().showWorkspace(workspace::WorkspaceId::Playtest);
        const bool added = journey.run("playtest.addStanding");
        journey.document().clearSelection();
        journey.settle();
        journey.action("playtest.playFromStart")->trigger();
        journey.preview().pause();
        return added && journey.editor().tool() != &journey.editor().selectTool();
    }

    static double keyListOpacity(Journey& journey) {
        render::RenderList renderList;
        journey.editor().tool()->draw(renderList, {});
        return renderList.captions.empty() ? 0 : renderList.captions[0].opacity;
    }

private slots:
    void aGamepadIsRecordedLikeKeysAndIsOpenOnlyInPlay() {
        Journey journey;
        VirtualGamepad pad;
        QVERIFY(!pad.inUse() && startPlaying(journey) && pad.inUse());
        scene::Preview& preview = journey.preview();
        pad.setTrigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        QVERIFY(journey.playUntil(EventKind::SwingEnd, 3, "player"));
        journey.saveScreenshot("play-gamepad");

        // At full tilt the view turns 0.55 times a second.
        const double yaw = preview.world().find("player")->yaw;
        pad.setAxis(SDL_CONTROLLER_AXIS_RIGHTX, 1);
        preview.advance(0.5);
        pad.setAxis(SDL_CONTROLLER_AXIS_RIGHTX, 0);
        pad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, -0.6);
        preview.advance(1.5);
        COMPARE_NEAR(wrapDegrees(preview.world().find("player")->yaw - yaw), -99, 0.2);
        QCOMPARE(preview.world().find("player")->controls.move.y, 0.5);

        pad.tap(SDL_CONTROLLER_BUTTON_START);
        preview.advance(0.02);
        QTRY_VERIFY(!pad.inUse());
        const std::string played = codec::writeEvents(preview.recording().log());
        const Vec3 reached = preview.world().find("player")->position;
        QVERIFY(journey.run("playtest.saveRecording"));
        Project saved = journey.project();
        saved.scenarios.edit(0) = Scenario(saved.scenarios[1]);
        const ScenarioRun replay(saved);
        QCOMPARE(codec::writeEvents(replay.events), played);
        COMPARE_NEAR(replay.world.find("player")->position, reached, 1e-9);
    }

    void theKeyListFadesAndOnceDismissedStaysAway() {
        Journey journey;
        QVERIFY(startPlaying(journey));
        const auto toggle = [&journey] {
            journey.setKeyDown(Qt::Key_F1, true);
            journey.setKeyDown(Qt::Key_F1, false);
        };
        QCOMPARE(keyListOpacity(journey), 1);
        journey.preview().advance(5.5);
        COMPARE_NEAR(keyListOpacity(journey), 0.5, 0.02);
        journey.preview().advance(1);
        QCOMPARE(keyListOpacity(journey), 0);
        toggle();
        journey.preview().advance(8);
        QCOMPARE(keyListOpacity(journey), 1);
        journey.setKeyDown(Qt::Key_Escape, true);

        QVERIFY(journey.run("playtest.takeControl"));
        toggle();
        QCOMPARE(keyListOpacity(journey), 0);
        journey.setKeyDown(Qt::Key_Escape, true);
        QVERIFY(journey.run("playtest.takeControl"));
        QCOMPARE(keyListOpacity(journey), 0);
    }
};

TILTYARD_TEST(PlayModeJourneyTest)

#include <QAction>

#include "PlayModeJourneyTest.moc"
