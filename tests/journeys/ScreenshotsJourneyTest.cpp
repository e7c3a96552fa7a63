#include "core/model/Names.h"
#include "tests/journeys/Journey.h"
#include "tests/journeys/UiAudit.h"
#include "tests/support/Suites.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Workspace.h"

#include <QTest>

using namespace tiltyard;
using test::Journey;

/// Each workspace in use. With `TILTYARD_TEST_PICTURES` set, it takes the manual's screenshots.
class ScreenshotsJourneyTest : public QObject {
    Q_OBJECT

    static void select(Journey& it, const Path& list, const std::string& name = {}) {
        const std::vector<std::string> names = namesIn(it.project(), list);
        const auto found = std::ranges::find(names, name);
        it.document().select(list / (found == names.end() ? 0 : static_cast<std::size_t>(found - names.begin())));
    }

    static void stopAt(Journey& it, EventKind kind, double after) {
        it.preview().pause();
        it.preview().restart();
        QVERIFY(it.playUntil(kind, 20));
        it.preview().advance(after);
    }

    /// Sets the scene that shows a workspace at work.
    static void setUpScene(Journey& it, const QString& workspace) {
        QVERIFY(it.run(workspace == "level" ? "sample.diving-bell" : "sample.duel") &&
                it.run("workspace." + workspace));
        it.settle();
        if (workspace == "level") {
            select(it, Path("volumes"), "bell");
            stopAt(it, EventKind::Splash, 0.2);
        } else if (workspace == "weapons") {
            select(it, Path("weapons"), "axe");
            QVERIFY(it.run("weapons.showCoverage") && it.run("view.zoomOut"));
        } else if (workspace == "attacks") {
            select(it, Path("attacks"), "cleave");
            stopAt(it, EventKind::Hit, 0.06);
        } else if (workspace == "playtest") {
            it.preview().seek(it.preview().duration() - 0.1);
            const auto block = std::ranges::find(it.preview().events(), EventKind::Block, &Event::kind);
            QVERIFY(block != it.preview().events().end());
            it.preview().pause();
            it.preview().seek(block->t + 0.06);
            it.document().select(it.document().scenarioPath());
        } else {
            select(it, Path("attacks"));
            QTest::qWait(3000);
        }
    }

private slots:
    void nothingIsClippedWhilePosing() {
        Journey it;
        QVERIFY(it.run("sample.duel") && it.run("workspace.attacks"));
        it.settle();
        select(it, Path("attacks"), "chop");
        QVERIFY(it.run("attacks.pose.editAsKeys") && it.run("attacks.pose.previousKey"));
        it.settle();
        it.saveScreenshot("posing");
        QTRY_COMPARE(test::layoutFaultsIn(it.window()).join(" | "), "");
    }

    void nothingIsClippedInTheManualsScreenshots() {
        Journey it;
        it.restart();
        stopAt(it, EventKind::Hit, 0.1);
        select(it, it.document().scenarioPath() / "actors", "bird");
        QVERIFY(it.run("view.events") && it.run("tool.select"));
        it.saveScreenshot("editor");
        QVERIFY(it.run("overlay.note") && it.run("tool.move"));
        QVERIFY(it.run("panel.priorityPanel"));
        for (const auto& workspace : it.window().editor().workspaces()) {
            setUpScene(it, keyOf(workspace->id()));
            it.settle();
            it.saveScreenshot(keyOf(workspace->id()));
            QTRY_COMPARE(test::layoutFaultsIn(it.window()).join(" | "), "");
        }

        setUpScene(it, "level");
        QVERIFY(it.run("view.maximize") && it.run("view.fourViews"));
        QTest::qWait(300);
        it.document().clearSelection();
        QVERIFY(it.run("view.frame"));
        select(it, Path("volumes"), "bell");
        for (viewport::Viewport* view : it.window().editor().layout().views().views()) {
            view->grabFrame();
        }
        it.saveScreenshot("views");
        QTRY_COMPARE(test::layoutFaultsIn(it.window()).join(" | "), "");
    }
};

TILTYARD_TEST(ScreenshotsJourneyTest)
#include "ScreenshotsJourneyTest.moc"
