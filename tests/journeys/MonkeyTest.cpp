#include "core/codec/ProjectJson.h"
#include "core/geometry/Random.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Suites.h"
#include "widgets/render/RenderList.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/Tool.h"
#include "widgets/viewport/Viewport.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>
#include <QUndoStack>

#include <utility>

using namespace tiltyard;
using test::Journey;

namespace {

/// Does seeded, random things to the window. It never leaves the project, writes a file or answers a dialog.
class Monkey {
public:
    /// With a `toolCommand` it often goes back to that tool of the Attacks workspace, and aims at its handles.
    Monkey(Journey& journey, std::uint64_t seed, QString toolCommand)
        : it_(journey), random_(seed), toolCommand_(std::move(toolCommand)) {}

    /// Returns what it did.
    QString act() {
        const double roll = random_.unit();
        QString description = !toolCommand_.isEmpty() && random_.chance(0.4) ? useTool()
                              : roll < 0.32                                  ? runCommand()
                              : roll < 0.55                                  ? usePointer()
                              : roll < 0.62                                  ? useKeys()
                                                                             : useControl();
        QCoreApplication::processEvents();
        for (int open = 0; open < 4 && (QApplication::activePopupWidget() || QApplication::activeModalWidget());
             ++open) {
            (QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget())
                ->close();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return description;
    }

private:
    template <class List>
    auto oneOf(const List& list) {
        return *std::next(std::begin(list),
                          static_cast<std::ptrdiff_t>(random_.below(static_cast<std::size_t>(std::size(list)))));
    }

    QPoint pointIn(const QWidget& widget) {
        return QPointF(random_.between(1, widget.width() - 1), random_.between(1, widget.height() - 1)).toPoint();
    }

    /// The dots that the tool draws in the viewport.
    QList<QPoint> handles() const {
        render::RenderList drawn;
        if (const tools::Tool* tool = it_.editor().tool()) {
            tool->draw(drawn, it_.editor().camera().camera());
        }
        QList<QPoint> pixels;
        for (const render::Dot& dot : drawn.overlay.dots) {
            if (const QPoint pixel = it_.pixelOf(dot.position); it_.viewport().rect().contains(pixel)) {
                pixels.append(pixel);
            }
        }
        return pixels;
    }

    QString useTool() {
        it_.preview().pause();
        if (const QList<QPoint> pixels = handles(); !pixels.isEmpty()) {
            return dragFrom(oneOf(pixels));
        }
        it_.action("workspace.attacks")->trigger();
        it_.action(toolCommand_)->trigger();
        return toolCommand_;
    }

    QString runCommand() {
        static const QRegularExpression excluded("^(file|sample|help|transfer)\\.|^view\\.(lightTheme|smoothEdges|"
                                                 "outliner|panels|inspector|maximize)|[Ss]ave|sound");
        QList<QAction*> offered;
        for (const auto& [command, action] : it_.window().editor().commands().entries()) {
            const int weight = command.menu == workspace::Menu::Overlays                                      ? 0
                               : command.menu == workspace::Menu::Edit || command.id.startsWith("workspace.") ? 3
                                                                                                              : 1;
            if (action->isVisible() && action->isEnabled() && !command.id.contains(excluded) &&
                (weight > 0 || random_.chance(0.2))) {
                offered.append(QList<QAction*>(std::max(weight, 1), action));
            }
        }
        QAction* action = oneOf(offered);
        action->trigger();
        return action->objectName();
    }

    /// A click or a drag, often from the selection's gizmo, and often with something else done in the middle of it.
    QString usePointer() {
        const auto extent = it_.editor().selectTool().extent();
        const QPoint nearby = QPointF(random_.between(-70, 70), random_.between(-70, 70)).toPoint();
        const QPoint from = extent && random_.chance(0.6)
                                ? it_.pixelOf((extent->first + extent->second) / 2.0) + nearby * random_.unit()
                                : QPoint(-1, -1);
        return dragFrom(it_.viewport().rect().contains(from) ? from : pointIn(it_.viewport()));
    }

    QString dragFrom(const QPoint& from) {
        const QPoint to = random_.chance(0.4) ? from : (from * 2 + pointIn(it_.viewport())) / 3;
        const Qt::MouseButton button = random_.chance(0.88) ? Qt::LeftButton : Qt::RightButton;
        const Qt::KeyboardModifiers held =
            random_.chance(0.8) ? Qt::NoModifier : oneOf(std::array{Qt::ShiftModifier, Qt::ControlModifier});
        it_.pressAt(from, button, held);
        it_.moveTo((from + to) / 2, held);
        const QString interruption = random_.chance(0.15) ? useKeys() : random_.chance(0.1) ? runCommand() : QString();
        it_.moveTo(to, held);
        it_.releaseAt(to, button, held);
        return "pointer " + interruption;
    }

    QString useKeys() {
        const QKeySequence keys =
            oneOf(std::array<QKeySequence, 9>{Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Delete, QKeySequence::Undo,
                                              Qt::Key_Tab, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_F});
        it_.press(keys);
        return keys.toString();
    }

    QString useControl() {
        QWidgetList controls;
        for (QWidget* widget : it_.window().centralWidget()->findChildren<QWidget*>()) {
            const bool takesInput = widget->focusPolicy() != Qt::NoFocus && widget != &it_.viewport() &&
                                    !it_.viewport().isAncestorOf(widget);
            if (takesInput && widget->isVisible() && widget->isEnabled() &&
                !widget->objectName().startsWith("welcome")) {
                controls.append(QWidgetList(qobject_cast<QAbstractItemView*>(widget) ? 5 : 1, widget));
            }
        }
        QWidget* control = oneOf(controls);
        QString description = QLatin1String(control->metaObject()->className()) + ' ' + control->objectName();
        if (auto* line = qobject_cast<QLineEdit*>(control)) {
            const bool searches = description.contains("search", Qt::CaseInsensitive);
            const char* text =
                searches
                    ? oneOf(std::array{"", "", "a"})
                    : oneOf(std::array{"0", "1", "2", "-3", "0,25", "0.01", "12", "1e9", "x", "", "<b>\"&", "7/0"});
            line->setFocus();
            line->selectAll();
            QTest::keyClick(line, Qt::Key_Backspace);
            QTest::keyClicks(line, text);
            QTest::keyClick(line, Qt::Key_Return);
            description += ' ' + QString(text);
        } else if (qobject_cast<QComboBox*>(control) != nullptr) {
            QTest::keyClick(control, oneOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up}));
        } else {
            auto* area = qobject_cast<QAbstractScrollArea*>(control);
            QWidget* target = area != nullptr ? area->viewport() : control;
            const QPoint at = control->inherits("QCheckBox") ? QPoint(7, control->height() / 2) : pointIn(*target);
            QTest::mouseClick(target, Qt::LeftButton, random_.chance(0.15) ? Qt::ControlModifier : Qt::NoModifier, at);
        }
        return description;
    }

    Journey& it_;
    Random random_;
    QString toolCommand_;
};

} // namespace

/// `TILTYARD_TEST_SEED` picks another run, and `TILTYARD_TEST_TRACE` prints each action.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomActionsCrashNothingAndUndoLeadsBack_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("toolCommand");
        QTest::addColumn<QString>("toolEdit");
        const int rounds = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 40 : 4;
        const QStringList samples{"first-steps",      "duel",        "diving-bell",  "aviary", "stamina-duel",
                                  "directional-duel", "crowd-brawl", "flooded-crypt"};
        for (int round = 0; round < rounds; ++round) {
            const int seed = qEnvironmentVariableIntValue("TILTYARD_TEST_SEED") + round;
            QTest::addRow("%d", seed) << samples[seed % samples.size()] << seed << QString() << QString();
        }
        for (int round = 0; round < rounds / 4; ++round) {
            const int seed = qEnvironmentVariableIntValue("TILTYARD_TEST_SEED") + round;
            QTest::addRow("shaping %d", seed) << "duel" << seed << "attacks.shapeSwing"
                                              << "Correct swing";
            QTest::addRow("posing %d", seed) << "duel" << seed << "attacks.pose.new"
                                             << "Move in pose";
        }
    }

    void randomActionsCrashNothingAndUndoLeadsBack() {
        QFETCH(QString, sample);
        QFETCH(int, seed);
        QFETCH(QString, toolCommand);
        QFETCH(QString, toolEdit);
        Journey it;
        it.defaultAnswer = [](QDialog& dialog) { dialog.reject(); };
        // Filling pixels in software would take most of the time.
        it.find("viewGrid")->setMaximumSize(300, 180);
        // A button's menu runs a loop of its own, in which the monkey gets no turn.
        QTimer menuTimer;
        connect(&menuTimer, &QTimer::timeout, [] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                menu->close();
            }
        });
        menuTimer.start(50);
        QApplication::clipboard()->clear();
        QVERIFY(it.run("sample." + sample));
        const std::string start = codec::writeProject(it.project());
        Monkey monkey(it, static_cast<std::uint64_t>(seed), toolCommand);
        bool reachedTool = toolCommand.isEmpty();
        for (int action = 0; action < (toolCommand.isEmpty() ? 250 : 100); ++action) {
            const QString description = monkey.act();
            reachedTool = reachedTool || it.document().history().undoText() == toolEdit;
            if (qEnvironmentVariableIsSet("TILTYARD_TEST_TRACE")) {
                qInfo("%d %s", action, qPrintable(description));
            }
            // Drawing a box takes a drag and then a click, and is one edit.
            QVERIFY2(!it.document().inTransaction() || it.editor().tool()->busy(),
                     qPrintable("An edit was left open by " + description));
        }
        QVERIFY(reachedTool);
        it.editor().setTool(nullptr);
        it.viewport().setFocus();
        const std::string end = codec::writeProject(it.project());
        const Result<codec::ParsedProject> reread = codec::readProject(end);
        QVERIFY(reread && reread->project == it.project());
        const int steps = it.document().history().index();
        QVERIFY(steps > 0);
        for (int step = 0; step < steps; ++step) {
            it.document().undo();
        }
        QCOMPARE(codec::writeProject(it.project()), start);
        for (int step = 0; step < steps; ++step) {
            it.document().redo();
        }
        QCOMPARE(codec::writeProject(it.project()), end);
    }
};

TILTYARD_TEST(MonkeyTest)
#include "MonkeyTest.moc"
