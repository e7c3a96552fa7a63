#include "tests/journeys/Journey.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/playtest/timeline/Timeline.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/Gizmo.h"

#include <QDrag>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>
#include <QWindow>

using namespace tiltyard;
using test::Journey;

/// Esc, Undo, Delete or another workspace in the middle of a drag leaves no half edit, and does nothing else.
class DragsJourneyTest : public QObject {
    Q_OBJECT

    /// The pointer's part in one kind of drag.
    struct Gesture {
        std::function<void()> begin;
        std::function<void()> end;
    };

    static QList<QKeySequence> interruptions() {
        return {Qt::Key_Escape, QKeySequence::Undo, Qt::Key_Delete, Qt::CTRL | Qt::Key_5};
    }

    static void loadTestLevel(Journey& it) {
        it.load(test::projectFrom(R"(
            "solids": [{"name": "wall", "shape": {"box": [2, 2, 2]}, "position": [0, 1, 0]}],
            "volumes": [{"name": "pond", "shape": {"box": [2, 2, 2]}, "position": [-4, 0, 0], "water": true},
                        {"name": "bell", "shape": {"box": [1, 1, 1]}, "position": [-4, 0, 0], "priority": 1}],
            "scenarios": [{"name": "s", "duration": 4, "actors": [{"name": "red", "kind": "fighter", "position": [6, 0, 0],
                           "script": [{"at": 1, "move": "forward"}]}]}])"));
        it.editor().camera().setViewpoint({{0, 1, 0}, 0, 0, 12, true});
    }

    /// Gives Undo something that it could wrongly take back.
    static void makeHistory(Journey& it) {
        it.document().edit("Change", [](Project& project) { project.settings.tickRate += 1; });
    }

    /// Sent through the window, so that keys and grabs are routed as real ones are.
    static void sendMouse(const Journey& it, QTest::MouseAction action, const QPoint& inWindow) {
        QTest::mouseEvent(action, it.window().windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {}, inWindow);
        QCoreApplication::processEvents();
    }

    static Gesture inViewport(Journey& it, const QPoint& grip) {
        return {[&it, grip] {
                    it.pressAt(grip);
                    it.moveTo(grip + QPoint(15, 10));
                    it.moveTo(grip + QPoint(30, 25));
                },
                [&it, grip] {
                    it.moveTo(grip + QPoint(50, -30));
                    it.releaseAt(grip + QPoint(50, -30));
                }};
    }

    static Gesture inWidget(Journey& it, const QWidget& widget, const QPoint& position) {
        const QPoint grip = widget.mapTo(&it.window(), position);
        return {[&it, grip] {
                    sendMouse(it, QTest::MousePress, grip);
                    sendMouse(it, QTest::MouseMove, grip + QPoint(15, 0));
                    sendMouse(it, QTest::MouseMove, grip + QPoint(30, 0));
                },
                [&it, grip] {
                    sendMouse(it, QTest::MouseMove, grip + QPoint(50, 0));
                    sendMouse(it, QTest::MouseRelease, grip + QPoint(50, 0));
                }};
    }

    static void interrupt(Journey& it, workspace::WorkspaceId workspace, const std::function<Gesture()>& prepare) {
        const Project before = it.project();
        const int steps = it.document().history().index();
        for (const QKeySequence& key : interruptions()) {
            it.editor().showWorkspace(workspace);
            it.editor().setTool(nullptr);
            it.settle();
            const Gesture gesture = prepare();
            gesture.begin();
            QVERIFY2(it.project() != before || it.editor().tool()->busy(), qPrintable(key.toString()));
            if (QWidget::keyboardGrabber() != nullptr) {
                QTest::keySequence(it.window().windowHandle(), key);
                QCoreApplication::processEvents();
            } else {
                it.press(key);
            }
            gesture.end();
            QVERIFY2(it.project() == before && it.document().history().index() == steps, qPrintable(key.toString()));
            QVERIFY2(!it.editor().tool()->busy() && QWidget::keyboardGrabber() == nullptr, qPrintable(key.toString()));
        }
    }

private slots:
    void gizmosAndFaces() {
        Journey it;
        loadTestLevel(it);
        makeHistory(it);
        const QPoint centre = it.pixelOf({0, 1, 0});
        const QPoint tip = centre + QPoint(static_cast<int>(tools::gizmoPixels) - 8, 0);
        for (const auto& drag : {std::pair{"tool.move", tip},
                                 {"tool.rotate", centre + QPoint(64, -64)},
                                 {"tool.scale", tip},
                                 {"tool.select", it.pixelOf({1, 1, 0})}}) {
            interrupt(it, workspace::WorkspaceId::Level, [&] {
                it.run(drag.first);
                it.document().select(Path("solids") / 0);
                Gesture gesture = inViewport(it, drag.second);
                gesture.begin = [&it, begin = gesture.begin] {
                    begin();
                    QVERIFY(it.document().inTransaction());
                };
                return gesture;
            });
        }
    }

    void drawing_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<bool>("afterWork");
        for (const char* tool : {"level.drawBox", "level.drawFootprint"}) {
            QTest::addRow("%s first", tool) << tool << false;
            QTest::addRow("%s after other work", tool) << tool << true;
        }
    }

    void drawing() {
        QFETCH(QString, tool);
        QFETCH(bool, afterWork);
        Journey it;
        loadTestLevel(it);
        it.editor().camera().setViewpoint({Vec3(0), 20, 40, 14});
        if (afterWork) {
            makeHistory(it);
        }
        interrupt(it, workspace::WorkspaceId::Level, [&] {
            it.document().select(afterWork ? document::Selection{Path("solids") / 0} : document::Selection());
            it.run(tool);
            return inViewport(it, it.pixelOf({2, 0, 2}));
        });
    }

    void bones() {
        Journey it;
        QVERIFY(it.run("workspace.weapons") && it.run("weapons.add.sword"));
        for (const char* tool : {"tool.move", "weapons.placeBones"}) {
            interrupt(it, workspace::WorkspaceId::Weapons, [&] {
                it.document().select(Path("weapons") / 0 / "bones" / 0);
                it.run(tool);
                const QPoint bone = it.pixelOf(it.project().weapons[0].bones[0].position);
                return inViewport(it, bone - QPoint(0, 60));
            });
        }
    }

    void anAttacksWindow() {
        Journey it;
        QVERIFY(it.run("workspace.attacks") && it.run("attacks.addArmoury"));
        interrupt(it, workspace::WorkspaceId::Attacks, [&] {
            it.clickRow("outliner", "chop");
            const auto* strip = it.find<attacks::ClipTimeline>("attacks.timeline");
            return inWidget(it, *strip->viewport(),
                            strip->pointAt(it.project().attacks.find("chop")->windows->front().from));
        });
    }

    void aScriptsStep() {
        Journey it;
        loadTestLevel(it);
        makeHistory(it);
        interrupt(it, workspace::WorkspaceId::Playtest, [&] {
            const auto* timeline = it.find<playtest::Timeline>("timeline");
            return inWidget(it, *timeline->viewport(), timeline->laneLayout().stepAt(0, 1).toPoint());
        });
    }

    void aNumber() {
        Journey it;
        loadTestLevel(it);
        makeHistory(it);
        interrupt(it, workspace::WorkspaceId::Level, [&] {
            it.clickRow("outliner", "wall");
            it.settle();
            return inWidget(it, *it.find("position.x"), {20, 10});
        });
    }

    // The system's drag has the keyboard, and heeds only Esc.
    void aRowOfThePriorityStack() {
        Journey it;
        loadTestLevel(it);
        makeHistory(it);
        const Project before = it.project();
        const auto* stack = it.find<QTreeWidget>("priorityStack");
        QTRY_COMPARE(stack->topLevelItemCount(), 2);
        const QPoint row = stack->viewport()->mapTo(
            &it.window(), stack->visualItemRect(stack->topLevelItem(0)).topLeft() + QPoint(40, 8));
        for (const QKeySequence& key : interruptions()) {
            bool dragged = false;
            QTimer meanwhile;
            connect(&meanwhile, &QTimer::timeout, this, [&] {
                dragged = dragged || stack->findChild<QDrag*>() != nullptr;
                QTest::keySequence(it.window().windowHandle(), key);
                QTest::keyClick(it.window().windowHandle(), Qt::Key_Escape);
                meanwhile.stop();
            });
            sendMouse(it, QTest::MousePress, row);
            sendMouse(it, QTest::MouseMove, row + QPoint(0, 2));
            meanwhile.start(200);
            sendMouse(it, QTest::MouseMove, row + QPoint(0, 36));
            sendMouse(it, QTest::MouseRelease, row + QPoint(0, 36));
            QVERIFY2(dragged && it.project() == before, qPrintable(key.toString()));
            it.settle();
        }
    }
};

TILTYARD_TEST(DragsJourneyTest)
#include "DragsJourneyTest.moc"
