#include "core/io/Armoury.h"
#include "core/model/Cells.h"
#include "tests/journeys/Journey.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "widgets/attacks/posing/KeyTimeline.h"
#include "widgets/attacks/posing/PoseTool.h"
#include "widgets/tools/CameraControl.h"

#include <QApplication>
#include <QMenu>
#include <QTest>
#include <QToolButton>

#include <algorithm>

using namespace tiltyard;

class PosingJourneyTest : public QObject {
    Q_OBJECT

    using Control = posing::Control;

    /// In the Attacks workspace with the built-in sword, seen from the fighter's right.
    static void start(test::Journey& journey) {
        Project project;
        io::addArmouryWeapon(project, "sword");
        journey.load(project);
        journey.editor().showWorkspace(workspace::WorkspaceId::Attacks);
        journey.editor().camera().setViewpoint({.target = {0, 1.4, 0.3}, .yaw = -90, .pitch = 0, .distance = 5});
        journey.settle();
    }

    static attacks::KeyTimeline& timeline(test::Journey& journey) {
        return *journey.find<attacks::KeyTimeline>("attacks.pose.timeline");
    }

    static Vec3 handle(test::Journey& journey, Control control) {
        return dynamic_cast<attacks::PoseTool&>(*journey.editor().tool()).positionOf(control);
    }

    static void scrub(test::Journey& journey, double time) {
        QTest::mouseClick(timeline(journey).viewport(), Qt::LeftButton, {}, {timeline(journey).pointAt(time).x(), 8});
    }

    static void dragHandle(test::Journey& journey, Control control, double y, double z) {
        const Vec3 from = handle(journey, control);
        journey.drag(journey.pixelOf(from), journey.pixelOf({from.x, y, z}));
    }

    static void dragKey(test::Journey& journey, double from, double to) {
        QWidget* tracks = timeline(journey).viewport();
        const QPointF end = timeline(journey).pointAt(to);
        QTest::mousePress(tracks, Qt::LeftButton, {}, timeline(journey).pointAt(from));
        QMouseEvent move(QEvent::MouseMove, end, tracks->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(tracks, &move);
        QTest::mouseRelease(tracks, Qt::LeftButton, {}, end.toPoint());
    }

    static QList<double> keyTimes(const test::Journey& journey) {
        QList<double> times;
        for (const KeyPose& key : journey.project().keyedClips[0].keys) {
            times.append(key.at);
        }
        return times;
    }

private slots:
    void aNewMoveIsPosedPutInACellAndUndone() {
        test::Journey journey;
        start(journey);
        const Project before = journey.project();
        QVERIFY(journey.run("attacks.pose.new"));
        const auto windows = [&] { return *journey.project().attacks.find("new move")->windows; };
        QVERIFY(windows().empty());

        dragHandle(journey, Control::RightHand, 1.75, 0.15);
        COMPARE_NEAR(handle(journey, Control::RightHand), Vec3(-0.34, 1.75, 0.15), 0.03);
        dragHandle(journey, Control::RightTip, 2.6, 0.15);
        QVERIFY(handle(journey, Control::RightTip).y > 2.4);
        scrub(journey, 0.6);
        dragHandle(journey, Control::RightHand, 1.2, 0.5);
        dragHandle(journey, Control::RightTip, 1.0, 1.4);
        QCOMPARE(keyTimes(journey), (QList{0.0, 0.4, 0.6, 1.0}));
        QCOMPARE(windows().size(), 1U);
        QVERIFY(windows()[0].from > 0.38 && windows()[0].from < 0.5);

        dragKey(journey, 1, 1.2);
        dragKey(journey, 0.6, 0.7);
        QCOMPARE(keyTimes(journey), (QList{0.0, 0.4, 0.7, 1.2}));
        QVERIFY(windows()[0].to > 0.63);
        QVERIFY(journey.choose("attacks.pose.easing", "Linear"));
        QCOMPARE(journey.project().keyedClips[0].keys[2].easing, Easing::Linear);

        QMenu* cells = journey.find<QToolButton>("attacks.pose.put")->menu();
        emit cells->aboutToShow();
        cells->actions().at(1)->menu()->actions().at(0)->trigger();
        QCOMPARE(attackIn(journey.project().tables[0], {.stance = "medium"}), "new move");

        for (int step = 0; step < 9; ++step) {
            journey.document().undo();
        }
        journey.settle();
        QVERIFY(journey.project() == before);
        QVERIFY(dynamic_cast<attacks::PoseTool*>(journey.editor().tool()) == nullptr);
    }

    void theHitFollowsADragWhichEscapeTakesBack() {
        test::Journey journey;
        start(journey);
        journey.document().select(Path("attacks") / journey.project().attacks.indexOf("lunge").value());
        QVERIFY(journey.run("attacks.pose.editAsKeys"));
        QCOMPARE(journey.project().attacks.find("lunge")->clip, "lunge keyed");
        QCOMPARE(keyTimes(journey), (QList{0.0, 0.34, 0.54, 0.68, 1.1}));
        const auto hits = [&] { return std::ranges::count(journey.preview().events(), EventKind::Hit, &Event::kind); };
        QCOMPARE(hits(), 1);

        const Project before = journey.project();
        const Vec3 hips = handle(journey, Control::Hips);
        journey.pressAt(journey.pixelOf(hips));
        journey.moveTo(journey.pixelOf(hips - Vec3(0, 0, 2.5)));
        QCOMPARE(hits(), 0);
        journey.press(Qt::Key_Escape);
        journey.releaseAt(journey.pixelOf(hips));
        QVERIFY(journey.project() == before);
        QCOMPARE(hits(), 1);
    }

    void ofTwoHandlesUnderThePointerTheOneInFrontIsDragged() {
        test::Journey journey;
        start(journey);
        QVERIFY(journey.run("attacks.pose.new"));
        dragHandle(journey, Control::RightHand, 1.2, 0.35);
        const Vec3 right = handle(journey, Control::RightHand);
        journey.drag(journey.pixelOf(handle(journey, Control::LeftHand)), journey.pixelOf(right) + QPoint(2, 0));
        const Vec3 left = handle(journey, Control::LeftHand);
        QVERIFY((journey.pixelOf(left) - journey.pixelOf(right)).manhattanLength() <= 4);
        journey.drag(journey.pixelOf(left), journey.pixelOf(right + worldUp * 0.4));
        COMPARE_NEAR(handle(journey, Control::RightHand).y, right.y + 0.4, 0.03);
        COMPARE_NEAR(handle(journey, Control::LeftHand), left, 0.001);
    }

    void posesAreCopiedMirroredAndDeleted() {
        test::Journey journey;
        start(journey);
        journey.document().select(Path("attacks") / journey.project().attacks.indexOf("overhead").value());
        journey.preview().pause();
        journey.preview().seek(0.7);
        QVERIFY(journey.run("attacks.pose.newFromFrame"));
        const KeyPose raised = journey.project().keyedClips[0].keys[0];
        QCOMPARE(raised.bothHands, 1.0);

        scrub(journey, 0);
        journey.press(QKeySequence::Copy);
        scrub(journey, 1.3);
        journey.press(QKeySequence::Paste);
        QVERIFY(journey.run("attacks.pose.mirror"));
        QCOMPARE(keyTimes(journey), (QList{0.0, 1.0, 1.3}));
        QCOMPARE(journey.project().keyedClips[0].keys[2].leftFoot.z, raised.rightFoot.z);

        journey.press(Qt::SHIFT | Qt::Key_J);
        journey.press(Qt::Key_Delete);
        QCOMPARE(keyTimes(journey), (QList{0.0, 1.3}));
        QVERIFY(journey.run("edit.undo"));
        journey.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(keyTimes(journey), (QList{0.0, 1.0, 1.3, 1.5}));
    }
};

TILTYARD_TEST(PosingJourneyTest)
#include "PosingJourneyTest.moc"
