#include "core/io/ProjectFile.h"
#include "core/model/Cells.h"
#include "core/sim/Recording.h"
#include "core/solids/SolidSet.h"
#include "tests/journeys/Journey.h"
#include "tests/journeys/RealPointer.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/playtest/timeline/Timeline.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/Gizmo.h"
#include "widgets/viewport/Viewport.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDrag>
#include <QMimeData>
#include <QScreen>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>
#include <QUrl>

using namespace tiltyard;
using test::Journey;
using test::RealPointer;

namespace {

/// Another window beside the editor's, from which a file can be dragged as from a file manager.
class FileSourceWindow : public QWidget {
public:
    explicit FileSourceWindow(QString file = {}) : file_(std::move(file)) {
        setWindowFlag(Qt::FramelessWindowHint);
        setGeometry(QRect(screen()->geometry().bottomRight() - QPoint(100, 60), QSize(100, 60)));
        show();
        activateWindow();
    }

protected:
    void mouseMoveEvent(QMouseEvent* /*event*/) override {
        auto* dragged = new QMimeData;
        dragged->setUrls({QUrl::fromLocalFile(file_)});
        auto* drag = new QDrag(this);
        drag->setMimeData(dragged);
        drag->exec(Qt::CopyAction);
    }

private:
    QString file_;
};

} // namespace

/// Every viewport tool, gizmo and drag and drop, with the real pointer under a window manager.
class PointerJourneyTest : public QObject {
    Q_OBJECT

    static constexpr int timeoutMs = 30'000;

    static QPoint at(const Journey& it, const Vec3& point) { return it.viewport().mapToGlobal(it.pixelOf(point)); }

    static QPoint middleOf(const QWidget& widget) { return widget.mapToGlobal(widget.rect().center()); }

    /// `down` is the fraction of the row's height.
    static QPoint onRow(QTreeWidget& list, const QTreeWidgetItem* item, double down = 0.5) {
        list.scrollToItem(item);
        const QRect row = list.visualItemRect(item);
        return list.viewport()->mapToGlobal(row.topLeft() + QPoint(40, static_cast<int>(down * row.height())));
    }

    static void dragFirstRowBelowSecond(RealPointer& pointer, QTreeWidget& list) {
        const QPoint first = onRow(list, list.topLevelItem(0));
        pointer.dragAndDrop(first, onRow(list, list.topLevelItem(1), 0.9));
    }

    static void showPanel(Journey& it, const QString& name) {
        it.editor().showPanel(it.editor().window()->findChild<QWidget*>(name));
        it.settle();
    }

    /// A floor, seen from above and in front, with snapping that makes results exact.
    static void loadFloor(Journey& it) {
        it.load({.solids = {{"floor", BoxShape{{30, 1, 30}}, {0, -0.5, 0}}}});
        it.editor().camera().setViewpoint({Vec3(0), 20, 40, 10});
        it.editor().selectTool().setSnap({.on = true, .grid = 0.5});
    }

    /// Two boxes and a fighter, seen from the front without perspective.
    static void loadBoxes(Journey& it) {
        it.load(test::projectFrom(R"(
            "solids": [{"name": "crate", "shape": {"box": [2, 2, 2]}, "position": [0, 1, 0]},
                       {"name": "post", "shape": {"box": [1, 2, 1]}, "position": [-3, 1, 0]}],
            "scenarios": [{"name": "s", "duration": 4, "actors": [{"name": "red", "kind": "fighter", "position": [40, 0, 0],
                           "script": [{"at": 1, "move": "forward"}]}]}])"));
        it.editor().camera().setViewpoint({{0, 1, 0}, 0, 0, 10, true});
        it.editor().selectTool().setSnap({.on = true, .grid = 0.5});
    }

private slots:
    void spacePlaysAndPausesAfterAChoiceInADropDown() {
        Journey it;
        RealPointer pointer;
        loadBoxes(it);
        it.preview().pause();
        it.document().select(Path("solids") / 0);
        it.settle();
        const auto* shape = it.find<QComboBox>("shape");
        pointer.click(middleOf(*shape));
        const QAbstractItemView* list = shape->view();
        QTRY_VERIFY(list->isVisible());
        QTest::qWait(QApplication::doubleClickInterval()); // Until then a release on the list chooses nothing.
        pointer.click(list->viewport()->mapToGlobal(list->visualRect(list->currentIndex()).center()));
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr && shape->hasFocus());
        pointer.tap("space");
        QTRY_VERIFY(it.preview().playing());
        pointer.tap("space");
        QTRY_VERIFY(!it.preview().playing());
    }

    void eachShapeIsDrawn() {
        Journey it;
        RealPointer pointer;
        loadFloor(it);
        const auto takeDrawn = [&it] {
            const Solid drawn = it.project().solids[it.project().solids.size() - 1];
            it.document().undo();
            return drawn;
        };

        pointer.tap("b");
        pointer.drag(at(it, {-2, 0, -1}), at(it, {1, 0, 1}));
        pointer.click(at(it, {1, 1.5, 1}));
        QCOMPARE(it.project().solids.size(), 2U);
        QCOMPARE(it.document().history().count(), 1);
        COMPARE_NEAR(std::get<BoxShape>(takeDrawn().shape).size, Vec3(3, 1.5, 2), 0);

        QVERIFY(it.run("level.drawCylinder"));
        pointer.drag(at(it, {0, 0, 0}), at(it, {1.5, 0, 0}));
        pointer.click(at(it, {1.5, 2.5, 0}));
        QVERIFY(takeDrawn().shape == Shape(CylinderShape{1.5, 2.5}));

        QVERIFY(it.run("level.drawSphere"));
        pointer.drag(at(it, {0, 0, 0}), at(it, {2, 0, 0}));
        QVERIFY(takeDrawn().shape == Shape(SphereShape{2}));

        pointer.tap("p");
        for (const Vec3& point : {Vec3(0, 0, 0), Vec3(3, 0, 0), Vec3(0, 0, 2), Vec3(0, 0, 0), Vec3(0, 1.5, 0)}) {
            pointer.click(at(it, point));
        }
        QVERIFY(it.project().solids.size() == 2 && !it.document().inTransaction());
        const auto top = it.preview().worldDef().solids().raycast({{0.5, 9, 0.5}, {0.5, -1, 0.5}}, 0);
        COMPARE_NEAR(top.value().point.y, 1.5, 1e-6);
    }

    void anotherWindowEndsADragButNotTheChoiceOfAHeight() {
        Journey it;
        RealPointer pointer;
        loadFloor(it);
        pointer.tap("b");
        pointer.moveTo(at(it, {-2, 0, -1}));
        pointer.press();
        pointer.moveTo(at(it, {1, 0, 1}));
        QCOMPARE(it.project().solids.size(), 2U);
        FileSourceWindow other;
        QTRY_COMPARE_WITH_TIMEOUT(it.project().solids.size(), 1U, timeoutMs);
        pointer.release();

        pointer.drag(at(it, {-2, 0, -1}), at(it, {1, 0, 1}));
        pointer.click(middleOf(other));
        QTRY_VERIFY_WITH_TIMEOUT(other.isActiveWindow(), timeoutMs);
        pointer.click(at(it, {1, 1.5, 1}));
        QCOMPARE(it.project().solids.size(), 2U);
        COMPARE_NEAR(std::get<BoxShape>(it.project().solids[1].shape).size, Vec3(3, 1.5, 2), 0);
    }

    void thingsAreSelectedAndEachGizmoIsDragged() {
        Journey it;
        RealPointer pointer;
        loadBoxes(it);
        const Path crate = Path("solids") / 0;
        const Path post = Path("solids") / 1;
        pointer.drag(at(it, {-4.5, 2.5, 0}), at(it, {1.5, -0.5, 0}));
        QVERIFY((it.document().selection() == document::Selection{crate, post}));
        pointer.click(at(it, {3, 2.5, 0}));
        pointer.click(at(it, {-3, 0.3, 0}));
        pointer.hold("shift");
        pointer.click(at(it, {0.7, 0.3, 0}));
        pointer.letGo("shift");
        QVERIFY((it.document().selection() == document::Selection{post, crate}));

        const QPoint centre = at(it, {0, 1, 0});
        const QPoint oneRight = at(it, {1, 1, 0}) - centre;
        const QPoint oneUp = at(it, {0, 2, 0}) - centre;
        const auto onGizmo = [&](double x, double y) {
            return centre + (QPointF(x, -y) * tools::gizmoPixels).toPoint();
        };
        const auto dragged = [&](const char* key, const QPoint& from, const QPoint& by) {
            it.document().select(crate);
            pointer.tap(key);
            pointer.drag(from, from + by);
            const Solid result = it.project().solids[0];
            it.document().undo();
            return result;
        };
        const auto sizeOf = [](const Solid& solid) { return std::get<BoxShape>(solid.shape).size; };
        COMPARE_NEAR(dragged("w", onGizmo(0.8, 0), oneRight + oneUp).position, Vec3(1, 1, 0), 0);
        COMPARE_NEAR(dragged("w", onGizmo(0.4, 0.4), oneRight + oneUp).position, Vec3(1, 2, 0), 0);
        COMPARE_NEAR(dragged("w", centre, -oneRight - oneUp).position, Vec3(-1, 0, 0), 0);
        COMPARE_NEAR(dragged("q", at(it, {-0.5, 0.5, 0}), oneRight).position, Vec3(1, 1, 0), 0);
        COMPARE_NEAR(sizeOf(dragged("q", at(it, {1, 1, 0}), oneRight)), Vec3(3, 2, 2), 0);
        COMPARE_NEAR(dragged("e", onGizmo(0.7, 0.7), onGizmo(-0.7, 0.7) - onGizmo(0.7, 0.7)).rotation, Vec3(0, 0, 90),
                     1e-6);
        COMPARE_NEAR(sizeOf(dragged("r", onGizmo(0.9, 0), onGizmo(0.9, 0) - centre)), Vec3(4, 2, 2), 0);
        const Vec3 even = sizeOf(dragged("r", centre, {60, -60}));
        QVERIFY(even.x > 2 && even == Vec3(even.x));
    }

    void theCameraOrbitsPansZoomsAndFlies() {
        Journey it;
        RealPointer pointer;
        loadFloor(it);
        const auto view = [&it] { return it.editor().camera().viewpoint(); };
        const QPoint middle = middleOf(it.viewport());
        pointer.drag(middle, middle + QPoint(40, 20), RealPointer::Button::Right);
        COMPARE_NEAR(Vec3(view().yaw, view().pitch, 0), Vec3(20 - 14, 40 + 7, 0), 1e-6);

        const QPoint origin = at(it, Vec3(0));
        pointer.hold("shift");
        pointer.drag(middle, middle + QPoint(50, 0), RealPointer::Button::Middle);
        pointer.letGo("shift");
        QVERIFY((at(it, Vec3(0)) - origin - QPoint(50, 0)).manhattanLength() <= 2);

        pointer.wheelUp();
        QVERIFY(view().distance < 9);

        const Vec3 before = view().target;
        pointer.press(RealPointer::Button::Right);
        pointer.hold("e");
        QTRY_VERIFY_WITH_TIMEOUT(view().target.y > before.y + 0.2, timeoutMs);
        pointer.letGo("e");
        pointer.release(RealPointer::Button::Right);
        QVERIFY(!it.editor().camera().flying());
    }

    void aBallIsDroppedABlastSetOffAndAStartWatched() {
        Journey it;
        RealPointer pointer;
        it.load(test::projectFrom(R"(
            "solids": [{"name": "floor", "shape": {"box": [24, 1, 24]}, "position": [0, -0.5, 0]}],
            "scenarios": [{"name": "s", "duration": 0.5, "actors": [{"name": "bat", "kind": "flyer", "position": [-2, 1, 0],
                           "script": [{"at": 0, "goal": [2, 1, 0]}]}]}])"));
        it.editor().camera().setViewpoint({Vec3(0), 20, 40, 10});
        QVERIFY(it.run("level.dropBall"));
        pointer.click(at(it, {1, 0, 2}));
        it.preview().pause();
        const Scenario played = it.preview().recording().latestWorldDef()->scenario();
        QCOMPARE(played.actors.size(), 2U);
        COMPARE_NEAR(horizontal(played.actors[1].position), Vec3(1, 0, 2), 0.1);

        it.preview().restart();
        QVERIFY(it.clickRow("outliner", "bat") && it.run("flyers.blast"));
        pointer.click(at(it, {-2, 1, 0}));
        it.preview().pause();
        const std::vector<Blast> blasts = it.preview().recording().latestWorldDef()->scenario().blasts;
        QCOMPARE(blasts.size(), 1U);
        COMPARE_NEAR(blasts[0].position, Vec3(-2, 1, 0), 0.5);

        it.preview().restart();
        QVERIFY(it.run("flyers.mapReach"));
        it.settle();
        QVERIFY(it.action("flyers.pickStart")->isChecked() || it.run("flyers.pickStart"));
        it.editor().camera().setViewpoint({Vec3(0), 0, 89, 40});
        pointer.click(at(it, {0, 1, 2}));
        QVERIFY(it.preview().hasPreviewScenario());
    }

    void bonesArePlacedJoinedPaintedAndReordered() {
        Journey it;
        RealPointer pointer;
        it.load({.weapons = {{.name = "sword", .source = "builtin:sword"}}});
        QVERIFY(it.run("workspace.weapons") && it.clickRow("outliner", "sword"));
        showPanel(it, "bonesPanel");
        const auto weapon = [&it] { return it.project().weapons[0]; };
        // The weapon stands on the ground, on the Y axis.
        QVERIFY(it.run("weapons.placeBones"));
        for (const double height : {0.4, 0.6, 0.8}) {
            pointer.click(at(it, {0, height, 0}));
        }
        QCOMPARE(weapon().bones.size(), 3U);
        QCOMPARE(tracesOf(weapon()).size(), 2U);
        pointer.drag(at(it, {0, 0.8, 0}), at(it, {0, 0.95, 0}));
        COMPARE_NEAR(weapon().bones[2].position.y - weapon().bones[0].position.y, 0.55, 0.03);

        QVERIFY(it.run("weapons.drawTraces"));
        pointer.click(at(it, {0.4, 0.6, 0}));
        pointer.click(at(it, {0, 0.4, 0}));
        pointer.click(at(it, {0, 0.95, 0}));
        QCOMPARE(tracesOf(weapon()).size(), 3U);

        const Weapon before = weapon();
        auto* bones = it.find<QTreeWidget>("boneList");
        auto* traces = it.find<QTreeWidget>("traceList");
        QTRY_COMPARE_WITH_TIMEOUT(traces->topLevelItemCount(), 3, timeoutMs);
        dragFirstRowBelowSecond(pointer, *traces);
        QTRY_VERIFY_WITH_TIMEOUT(tracesOf(weapon())[1] == tracesOf(before)[0], timeoutMs);
        dragFirstRowBelowSecond(pointer, *bones);
        QTRY_COMPARE_WITH_TIMEOUT(weapon().bones[1].name, before.bones[0].name, timeoutMs);

        QVERIFY(it.run("weapons.paint"));
        pointer.hold("shift");
        pointer.drag(at(it, {0, 0.5, 0}), at(it, {0, 0.9, 0}));
        pointer.letGo("shift");
        QVERIFY(weapon().strikingPart.size() >= 2 && !weapon().strikingPart.back().strikes);
    }

    void aClipIsDroppedOnACellAndAWindowDragged() {
        Journey it;
        RealPointer pointer;
        QVERIFY(it.run("workspace.attacks") && it.run("attacks.addArmoury") && it.clickRow("outliner", "chop"));
        it.settle();
        it.preview().pause();
        const auto window = [&it] { return it.project().attacks.find("chop")->windows->front(); };
        const double opens = window().from;
        const auto* strip = it.find<attacks::ClipTimeline>("attacks.timeline");
        pointer.drag(strip->mapToGlobal(strip->pointAt(opens)), strip->mapToGlobal(strip->pointAt(opens - 0.1)));
        COMPARE_NEAR(window().from, opens - 0.1, 0.02);

        const Cell cell{it.project().stances[0].name, MovementMode::Ground, Movement::Still};
        QVERIFY(attackIn(it.project().tables[0], cell) != "chop");
        auto* clips = it.find<QTreeWidget>("attacks.clips");
        const auto* cells = it.find<QTableView>("attacks.cells");
        // A press on a clip plays it, which would only slow the test.
        connect(
            &it.preview(), &scene::Preview::stateChanged, &pointer, [&it] { it.preview().pause(); },
            Qt::QueuedConnection);
        pointer.dragAndDrop(onRow(*clips, clips->findItems("chop", Qt::MatchRecursive).at(0)),
                            cells->viewport()->mapToGlobal(cells->visualRect(cells->model()->index(0, 0)).center()));
        QTRY_COMPARE_WITH_TIMEOUT(std::string(attackIn(it.project().tables[0], cell)), "chop", timeoutMs);
    }

    void aNumberAPriorityAndAScriptsStepAreDragged() {
        Journey it;
        RealPointer pointer;
        loadBoxes(it);
        QVERIFY(it.clickRow("outliner", "crate"));
        it.settle();
        const QPoint field = middleOf(*it.find("position.x"));
        pointer.drag(field, field + QPoint(40, 0));
        QVERIFY(it.project().solids[0].position.x > 0);
        QCOMPARE(it.document().history().count(), 1);

        it.document().edit("Add", [](Project& project) {
            project.volumes = {{.name = "pond", .shape = BoxShape{{4, 2, 4}}},
                               {.name = "bell", .shape = BoxShape{{1, 1, 1}}, .priority = 1}};
            project.volumes.edit(0).water = true;
        });
        it.document().clearSelection();
        auto* stack = it.find<QTreeWidget>("priorityStack");
        QTRY_VERIFY_WITH_TIMEOUT((stack = it.find<QTreeWidget>("priorityStack")) && stack->topLevelItemCount() == 2,
                                 timeoutMs);
        it.settle();
        dragFirstRowBelowSecond(pointer, *stack);
        QTRY_VERIFY_WITH_TIMEOUT(
            it.project().volumes.find("pond")->priority > it.project().volumes.find("bell")->priority, timeoutMs);

        QVERIFY(it.run("workspace.playtest"));
        it.settle();
        const auto* timeline = it.find<playtest::Timeline>("timeline");
        const auto stepAt = [&](double t) {
            return timeline->viewport()->mapToGlobal(timeline->laneLayout().stepAt(0, t).toPoint());
        };
        pointer.drag(stepAt(1), stepAt(2));
        COMPARE_NEAR(it.project().scenarios[0].actors[0].script[0].at, 2, 0.02);
    }

    void aFileIsDroppedOnTheViewport() {
        Journey it;
        RealPointer pointer;
        QVERIFY(io::saveProject({.note = "dropped"}, it.file("p.tiltyard")));
        FileSourceWindow source(it.file("p.tiltyard"));
        QVERIFY(QTest::qWaitForWindowActive(&source, timeoutMs));
        pointer.dragAndDrop(middleOf(source), middleOf(it.viewport()));
        QTRY_COMPARE_WITH_TIMEOUT(it.project().note, "dropped", timeoutMs);
    }

    void aTabIsDraggedOutAndAPanelToAnotherSide() {
        Journey it;
        RealPointer pointer;
        const auto* tabs = it.find<QTabBar>("dockTabs");
        const auto* events = it.editor().window()->findChild<QDockWidget*>("dock.eventsPanel");
        const auto dragInSteps = [&pointer](const QPoint& from, const QPoint& to) {
            constexpr int steps = 6;
            pointer.moveTo(from);
            pointer.press();
            for (int step = 1; step <= steps; ++step) {
                pointer.moveTo(from + (to - from) * step / steps);
                QTest::qWait(60);
            }
            pointer.release();
        };
        dragInSteps(tabs->mapToGlobal(tabs->tabRect(tabs->count() - 1).topLeft() + QPoint(20, 14)),
                    middleOf(it.viewport()));
        QTRY_VERIFY(events->isFloating());

        QVERIFY(it.run("view.resetLayout"));
        it.settle();
        auto* outliner = it.editor().window()->findChild<QDockWidget*>("dock.outliner");
        dragInSteps(outliner->mapToGlobal(QPoint(60, 10)), it.viewport().mapToGlobal(QPoint(6, 150)));
        QTRY_VERIFY(!outliner->isFloating() && outliner->x() == 0);
    }

    void clicksInPlayAttackAndKeepTheHeldKeys() {
        Journey it;
        RealPointer pointer;
        loadFloor(it);
        QVERIFY(it.run("workspace.playtest") && it.run("playtest.addPlayer"));
        it.settle();
        const QPoint middle = middleOf(it.viewport());
        pointer.click(middle);
        pointer.tap("F5");
        it.preview().pause();
        const tools::Tool* playing = it.editor().tool();
        const auto player = [&it] { return *it.preview().world().find("player"); };
        pointer.hold("w");
        pointer.moveTo(middle + QPoint(5, 0));
        pointer.click(middle + QPoint(45, 0));
        QVERIFY(it.playUntil(EventKind::Swing, 1));
        QVERIFY(it.editor().tool() == playing && player().controls.move == Vec2(0, 1) && player().controls.yaw < 0);
        pointer.letGo("w");
        pointer.tap("Escape");
        QVERIFY(it.editor().tool() == &it.editor().selectTool());
    }
};

TILTYARD_TEST(PointerJourneyTest)
#include "PointerJourneyTest.moc"
