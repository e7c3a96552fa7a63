#include "core/sim/ActionSystem.h"
#include "core/sim/World.h"
#include "tests/journeys/Journey.h"
#include "tests/journeys/RealPointer.h"
#include "tests/support/CompareNear.h"
#include "tests/support/ShortEnemy.h"
#include "tests/support/Suites.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/viewport/Viewport.h"

#include <QLabel>
#include <QTest>
#include <QTreeView>
#include <QUndoStack>

using namespace tiltyard;
using test::Journey;
using test::RealPointer;

class ShapingJourneyTest : public QObject {
    Q_OBJECT

    static const Attack& slash(const Journey& it) { return *it.project().attacks.find("slash"); }
    static QPoint onScreen(const Journey& it, const Vec3& point) {
        return it.viewport().mapToGlobal(it.pixelOf(point));
    }
    static QString outcome(const Journey& it) { return it.find<QLabel>("attacks.shape.outcome")->text(); }

    static Segment bladeNow(const Journey& it) {
        const scene::Preview& preview = it.preview();
        return sim::actorPoseOf(preview.worldDef(), *preview.world().find("fighter"), preview.time())
            .weapons.at(0)
            .traces.at(0);
    }

    /// The slash against a dummy of half size, paused in mid-strike.
    static void startShaping(Journey& it) {
        it.load(test::shortEnemyProject());
        QVERIFY(it.run("workspace.attacks") && it.clickRow("outliner", "slash") && it.run("attacks.shapeSwing"));
        QVERIFY(it.click("attacks.shape.target1"));
        QVERIFY2(outcome(it).contains("cm above"), qPrintable(outcome(it)));
        emit it.find<attacks::ClipTimeline>("attacks.shape.timeline")->scrubbed(0.47);
    }

private slots:
    void aMissInAScenarioIsCuredWithOneClick() {
        Journey it;
        it.load(test::shortEnemyProject());
        QVERIFY(it.run("workspace.playtest") && it.playUntil(EventKind::SwingEnd, 2));
        it.preview().pause();
        it.editor().showPanel(it.editor().window()->findChild<QWidget*>("eventsPanel"));
        it.settle();
        auto* events = it.find<QTreeView>("events");
        events->setCurrentIndex(events->model()->index(events->model()->rowCount() - 1, 0));
        QVERIFY(it.find<QLabel>("reason")->text().contains("cm above"));
        QVERIFY(it.preview().time() > 0.47 && it.preview().time() < 0.66);

        QVERIFY(it.click("makeItHit"));
        it.settle();
        QVERIFY(slash(it).aim.pitch < 0);
        QVERIFY(it.run("play.restart") && it.playUntil(EventKind::Hit, 2));
        it.document().undo();
        QVERIFY(slash(it).aim == Aim{});
    }

    void theRibbonIsDraggedOntoTheShortEnemy() {
        Journey it;
        RealPointer pointer;
        startShaping(it);
        const Vec3 grabbed = bladeNow(it).at(0.7);
        const int steps = it.document().history().count();
        pointer.drag(onScreen(it, grabbed), onScreen(it, grabbed - worldUp * 0.5));
        QVERIFY(slash(it).aim.pitch < -15 && slash(it).aim.yaw == 0);
        COMPARE_NEAR(bladeNow(it).at(0.7).y, grabbed.y - 0.5, 0.12);
        QVERIFY2(outcome(it).startsWith("Hit"), qPrintable(outcome(it)));
        QCOMPARE(it.document().history().count(), steps + 1);
        it.saveScreenshot("shape-swing");
        it.document().undo();
        QVERIFY(outcome(it).contains("cm above"));
    }

    void theTipIsDraggedAndLeavesAKey() {
        Journey it;
        RealPointer pointer;
        startShaping(it);
        const QPoint from = onScreen(it, bladeNow(it).to);
        const QPoint to = onScreen(it, bladeNow(it).to - Vec3(0, 0.45, 0.15));
        pointer.drag(from, to);
        QCOMPARE(slash(it).corrections.size(), 1U);
        QCOMPARE(slash(it).corrections[0].at, 0.47);
        QVERIFY((onScreen(it, bladeNow(it).to) - to).manhattanLength() <= 3);
        pointer.drag(to, from);
        QCOMPARE(slash(it).corrections.size(), 1U);

        auto* timeline = it.find<attacks::ClipTimeline>("attacks.shape.timeline");
        const auto keyAt = [timeline](double time) {
            return timeline->viewport()->mapToGlobal(timeline->pointAt(time, attacks::ClipTracks::Kind::Corrections));
        };
        pointer.drag(keyAt(0.47), keyAt(0.3));
        COMPARE_NEAR(slash(it).corrections[0].at, 0.3, 0.02);
        QVERIFY(it.run("edit.delete"));
        QVERIFY(slash(it).corrections.empty());
    }
};

TILTYARD_TEST(ShapingJourneyTest)
#include "ShapingJourneyTest.moc"
