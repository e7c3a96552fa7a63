#include "core/sim/World.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Suites.h"
#include "widgets/controls/Plot.h"
#include "widgets/flyers/ReachView.h"
#include "widgets/workspace/Workspace.h"

#include <QLabel>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::test;

class FlyerJourneyTest : public QObject {
    Q_OBJECT

    /// A bat with a wall 3 m high between it and its goal, selected, with the Flyers tab in front.
    static void openCourse(Journey& journey) {
        journey.load(
            {.solids = {{"floor", BoxShape{{24, 1, 24}}, {0, -0.5, 0}}, {"wall", BoxShape{{0.5, 3, 8}}, {0, 1.5, 0}}},
             .scenarios = {{.name = "flight",
                            .duration = 8,
                            .actors = {{.name = "bat",
                                        .kind = ActorKind::Flyer,
                                        .position = {-6, 0.5, 0},
                                        .yaw = 90,
                                        .script = {{.goal = Vec3(6, 1.4, 0)}}}}}}});
        journey.editor().showWorkspace(workspace::WorkspaceId::Level);
        journey.preview().pause();
        journey.preview().restart();
        journey.editor().showPanel(journey.editor().window()->findChild<QWidget*>("flyers.panel"));
        journey.clickRow("outliner", "bat");
    }

    static QList<controls::PlotSeries> heights(const Journey& journey) {
        return journey.find<controls::Plot>("flyers.heightPlot")->plotData().series;
    }

    static double highest(const Journey& journey, int series) {
        double maxHeight = 0;
        const controls::PlotSeries shown = heights(journey).value(series);
        for (const QPointF& point : shown.points) {
            maxHeight = std::max(maxHeight, point.y());
        }
        return maxHeight;
    }

private slots:
    void thePathFollowsAnEditAndAPinnedOneStays() {
        Journey journey;
        openCourse(journey);
        QTRY_VERIFY(journey.find<QLabel>("flyers.outcome")->text().startsWith("Arrives at"));
        QVERIFY(highest(journey, 0) > 3.8 && highest(journey, 0) < 4.5);
        const QImage withPath = journey.pixels();
        QVERIFY(journey.run("flyers.path"));
        QVERIFY(differingPixels(withPath, journey.pixels()) > 300);
        QVERIFY(journey.run("flyers.path"));

        QVERIFY(journey.click("flyers.pinButton"));
        QVERIFY(journey.clickRow("outliner", "wall"));
        QVERIFY(journey.enter("position.z", "8"));
        QTRY_VERIFY(heights(journey).size() == 2 && highest(journey, 0) < 1.5);
        QVERIFY(highest(journey, 1) > 3.8);
        QVERIFY(journey.click("flyers.bothRulesButton"));
        QTRY_COMPARE(heights(journey).size(), 3);
    }

    void clicksPlacePatrolPointsInPlaceOfTheGoal() {
        Journey journey;
        openCourse(journey);
        const Project before = journey.project();
        QVERIFY(journey.run("level.placePatrol"));
        journey.clickAt(journey.pixelOf({3, 0, 2}));
        journey.clickAt(journey.pixelOf({2, 0, -2}));
        const ScriptStep step = journey.project().scenarios[0].actors[0].script.at(0);
        QVERIFY(!step.goal);
        QCOMPARE(step.patrol.size(), 2U);
        // Its centre starts 0.5 + 1.75 / 2 m above the floor.
        QVERIFY(glm::distance(step.patrol[0], Vec3(3, 1.375, 2)) < 0.2);
        QVERIFY(journey.run("edit.undo") && journey.run("edit.undo"));
        QVERIFY(journey.project() == before);
    }

    void aPresetGivesTheFlyerATypeInOneUndoStep() {
        Journey journey;
        openCourse(journey);
        const Project before = journey.project();
        QVERIFY(journey.run("flyers.applyPreset2"));
        QCOMPARE(journey.project().scenarios[0].actors[0].flyer, "heavy");
        // 6 m/s less 0.75 at each think of 0.15 s.
        QCOMPARE(journey.editor().workspace()->remarkOn(Path("flyers") / 0 / "deceleration").left(12), "Stops in 3.1");
        journey.document().undo();
        QVERIFY(journey.project() == before);
    }

    void aClickedBlastKnocksTheFlyerAndChangesNothing() {
        Journey journey;
        openCourse(journey);
        const Project before = journey.project();
        QVERIFY(journey.click("flyers.blastButton"));
        journey.clickAt(journey.pixelOf({-6, 0.7, 0}));

        journey.preview().pause();
        journey.preview().seek(0.15);
        QVERIFY(journey.preview().world().find("bat")->velocity.y > 3);
        QVERIFY(journey.playUntil(EventKind::Arrive, 7));
        QVERIFY(journey.project() == before);
    }

    void aStartOfTheReachMapCanBeWatched() {
        Journey journey;
        openCourse(journey);
        QVERIFY(journey.click("flyers.mapReachButton"));
        journey.settle();
        auto* map = journey.find<flyers::ReachView>("flyers.reachView");
        QVERIFY(map);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->cellRect(0).center().toPoint());
        QVERIFY(journey.preview().hasPreviewScenario());
        journey.preview().pause();
        journey.preview().seek(0);
        QVERIFY(journey.preview().world().find("bat")->position.z < -8);
        QVERIFY(journey.playUntil(EventKind::Arrive, 10));
        QVERIFY(journey.run("flyers.stopWatching"));
        QVERIFY(!journey.preview().hasPreviewScenario());
    }
};

TILTYARD_TEST(FlyerJourneyTest)
#include "FlyerJourneyTest.moc"
