#include "tests/journeys/monkey/Monkey.h"

#include "tests/journeys/Journey.h"
#include "tests/journeys/monkey/Controls.h"
#include "tests/journeys/monkey/Usage.h"
#include "tests/support/Files.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/render/RenderList.h"
#include "widgets/shell/DockHost.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/JobBar.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/PanelDock.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTest>
#include <QToolBar>
#include <QUndoStack>

namespace tiltyard::test {
namespace {

bool leavesProject(const QString& command) {
    return command.startsWith("sample.") || command == u"file.new" || command == u"file.open" ||
           command == u"file.quit";
}

/// Those that take long, or that hide what there is to use, come seldom.
double weightOf(const workspace::Command& command) {
    static const QRegularExpression seldom(
        R"(^(help|panel)\.|^view\.(lightTheme|smoothEdges|outliner|panels|inspector|)"
        R"(maximize|twoViews|fourViews))");
    if (command.menu == workspace::Menu::Overlays || command.id.contains(seldom)) {
        return 0.25;
    }
    // Few of these are on offer at any one time.
    const bool needsState = command.workspace && command.enabled;
    return command.id.startsWith("workspace.") || needsState || (command.workspace && command.checked) ? 3 : 1;
}

} // namespace

Monkey::Monkey(Journey& journey, std::uint64_t seed, QStringList files, Usage& usage)
    : it_(journey), choices_(seed), files_(std::move(files)), usage_(usage) {
    shell::EditorImpl& editor = it_.window().editor();
    for (const auto& [command, action] : editor.commands().entries()) {
        usage_.expect(Usable::Command, command.id);
        connect(action, &QAction::triggered, this, [this, run = action] {
            usage_.count(Usable::Command, run->objectName());
            ++uses_[run];
        });
    }
    for (const shell::PanelDock* dock : editor.layout().docks().allDocks()) {
        usage_.expect(Usable::Panel, dock->name());
    }
    for (const auto& workspace : editor.workspaces()) {
        usage_.expect(Usable::Workspace, keyOf(workspace->id()));
    }
    connect(&it_.document().history(), &QUndoStack::indexChanged, this, [this](int index) {
        if (const QUndoStack& history = it_.document().history(); index > 0 && index == history.count()) {
            usage_.count(Usable::Edit, history.undoText());
        }
    });
    it_.defaultAnswer = [this](QDialog& dialog) { answerDialog(dialog); };
    // A button's menu runs a loop of its own, in which the monkey gets no turn.
    connect(&popupTimer_, &QTimer::timeout, this, [this] {
        // Not from this timer's own call, so that the answer may open another menu.
        QTimer::singleShot(0, this, [this] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                usePopup(*popup);
            }
        });
    });
    popupTimer_.start(50);
    QApplication::clipboard()->setText(QString::fromLatin1(readFileBytes(files_.back())));
}

Monkey::~Monkey() {
    it_.defaultAnswer = {};
}

QString Monkey::act() {
    answerWindows();
    usage_.count(Usable::Workspace, keyOf(it_.editor().workspace()->id()));
    if (it_.editor().tool() != &it_.editor().selectTool() && choices_.chance(0.45)) {
        return complete(useTool());
    }
    const double roll = choices_.unit();
    return complete(roll < 0.32   ? runCommand()
                    : roll < 0.39 ? selectItem()
                    : roll < 0.52 ? usePointer()
                    : roll < 0.57 ? useKeys()
                    : roll < 0.58 ? dropFile()
                                  : usePanel());
}

QString Monkey::useToolOf(const QString& command) {
    answerWindows();
    it_.preview().pause();
    if (const QList<QPoint> pixels = handles(); !pixels.isEmpty() && choices_.chance(0.9)) {
        return complete(dragFrom(choices_.oneOf(pixels)));
    }
    it_.action("workspace.attacks")->trigger();
    if (!it_.project().attacks.empty()) {
        it_.document().select(Path("attacks") / choices_.below(it_.project().attacks.size()));
    }
    it_.action(command)->trigger();
    return complete(command);
}

QString Monkey::leaveProject() {
    answerWindows();
    QStringList commands{"file.new", "file.new", "file.open", "file.open", "file.quit", "file.quit", "file.quit"};
    for (const auto& [command, action] : it_.window().editor().commands().entries()) {
        if (command.id.startsWith("sample.")) {
            commands.append(command.id);
        }
    }
    const QString command = choices_.oneOf(commands);
    it_.action(command)->trigger();
    return complete(command);
}

void Monkey::finish() {
    shell::JobBar& jobs = it_.window().editor().jobs();
    do {
        answerWindows();
        jobs.cancelAll();
        QVERIFY(QTest::qWaitFor([&] { return !jobs.busy(); }, 120'000));
        QCoreApplication::processEvents();
    } while (QApplication::activeModalWidget() != nullptr);
}

QString Monkey::complete(const QString& description) {
    QCoreApplication::processEvents();
    answerWindows();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return description;
}

/// What it has run least is the most likely.
QString Monkey::runCommand() {
    std::map<double, QAction*> offered;
    double total = 0;
    for (const auto& [command, action] : it_.window().editor().commands().entries()) {
        if (action->isVisible() && action->isEnabled() && !leavesProject(command.id)) {
            total += weightOf(command) / (command.id.startsWith("workspace.") ? 1 : 1 + 4 * uses_[action]);
            offered[total] = action;
        }
    }
    QAction* action = offered.lower_bound(choices_.between(0, total))->second;
    action->trigger();
    return action->objectName();
}

/// An item of any list at any depth, as a click on a problem does. Each kind of item is as likely as another.
QString Monkey::selectItem() {
    std::map<QString, std::vector<Path>> itemsByKind;
    walk(ConstValueRef(it_.project()), [&](const ConstValueRef& value, const Path& path) {
        if (document::isElement(path) && value.kind() == Kind::Record) {
            static const QRegularExpression digits(R"(\d)");
            itemsByKind[QString::fromStdString(path.text()).remove(digits)].push_back(path);
        }
        return value.as<MeshShape>() == nullptr;
    });
    if (itemsByKind.empty()) {
        return runCommand();
    }
    const Path item = choices_.oneOf(choices_.oneOf(itemsByKind).second);
    it_.editor().reveal(item);
    return "reveal " + QString::fromStdString(item.text());
}

/// It stays with a panel for some actions, and comes back to the inspector and the bars.
QString Monkey::usePanel() {
    shell::WindowLayout& layout = it_.window().editor().layout();
    const QList<shell::PanelDock*> docks = layout.docks().docks();
    if (!docks.contains(panel_.data()) || choices_.chance(0.25)) {
        panel_ = std::min({choices_.oneOf(docks), choices_.oneOf(docks), choices_.oneOf(docks)},
                          [this](const QObject* a, const QObject* b) { return uses_[a] < uses_[b]; });
        ++uses_[panel_.data()];
    }
    const QWidget* area = &panel_->content();
    if (const double roll = choices_.unit(); roll < 0.1) {
        area = choices_.oneOf<const QWidget*>(
            {&layout.playBar(), &layout.toolBar(), &layout.viewBar(), &layout.notices()});
    } else {
        area = roll < 0.3 ? &layout.inspector() : area;
        if (!area->isVisible() && !it_.window().editor().driver().captured()) {
            layout.docks().showPanel(*area);
            QCoreApplication::processEvents();
            answerWindows();
        }
    }
    const QWidgetList controls = controlsIn(*area);
    if (controls.isEmpty()) {
        return runCommand();
    }
    QWidget* control = choices_.oneOf(controls);
    for (const shell::PanelDock* dock : docks) {
        if (dock->isAncestorOf(control)) {
            usage_.count(Usable::Panel, dock->name());
        }
    }
    return useControl(*control, choices_);
}

/// The dots that the tool draws in the viewport.
QList<QPoint> Monkey::handles() const {
    render::RenderList drawn;
    it_.editor().tool()->draw(drawn, it_.editor().camera().camera());
    QList<QPoint> pixels;
    for (const render::Dot& dot : drawn.overlay.dots) {
        if (const QPoint pixel = it_.pixelOf(dot.position); it_.viewport().rect().contains(pixel)) {
            pixels.append(pixel);
        }
    }
    return pixels;
}

QString Monkey::useTool() {
    if (it_.window().editor().driver().captured() || choices_.chance(0.1)) {
        const Qt::Key key = choices_.oneOf({Qt::Key_W, Qt::Key_A, Qt::Key_Q, Qt::Key_E, Qt::Key_R, Qt::Key_Space,
                                            Qt::Key_Shift, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_1});
        it_.setKeyDown(key, true);
        const QString description = usePointer();
        it_.setKeyDown(key, false);
        return QKeySequence(key).toString() + ' ' + description;
    }
    const QList<QPoint> pixels = handles();
    return !pixels.isEmpty() && choices_.chance(0.6) ? dragFrom(choices_.oneOf(pixels)) : usePointer();
}

/// Often from the selection's gizmo, or from what the camera looks at.
QString Monkey::usePointer() {
    const auto extent = it_.editor().selectTool().extent();
    const QPoint aim = extent && choices_.chance(0.7) ? it_.pixelOf((extent->first + extent->second) / 2.0)
                                                      : it_.viewport().rect().center();
    const QPoint nearby = QPointF{choices_.between(-70, 70), choices_.between(-70, 70)}.toPoint();
    const QPoint from = aim + nearby * std::pow(choices_.unit(), 2);
    const bool aims = it_.viewport().rect().contains(from) && choices_.chance(0.75);
    return dragFrom(aims ? from : choices_.pointIn(it_.viewport()));
}

/// A click or a drag, often with something else done in the middle of it.
QString Monkey::dragFrom(const QPoint& from) {
    const tools::Tool& tool = *it_.editor().tool();
    const QString toolName = classNameOf(typeid(tool));
    usage_.count(Usable::Tool, toolName);
    const QPoint to = choices_.chance(0.4) ? from : (from * 2 + choices_.pointIn(it_.viewport())) / 3;
    const Qt::MouseButton button =
        choices_.chance(0.88) ? Qt::LeftButton : choices_.oneOf({Qt::RightButton, Qt::RightButton, Qt::MiddleButton});
    const Qt::KeyboardModifiers held = choices_.modifiers();
    it_.pressAt(from, button, held);
    it_.moveTo((from + to) / 2, held);
    const QString interruption = choices_.chance(0.12) ? useKeys() : choices_.chance(0.1) ? runCommand() : QString();
    it_.moveTo(to, held);
    it_.releaseAt(to, button, held);
    return toolName + ' ' + interruption;
}

QString Monkey::useKeys() {
    const auto keys = choices_.oneOf<QKeySequence>({Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Delete, QKeySequence::Undo,
                                                    Qt::Key_Tab, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_F});
    it_.press(keys);
    return keys.toString();
}

QString Monkey::dropFile() {
    const QString file = choices_.oneOf(files_);
    it_.window().openFiles({file});
    return "drop " + QFileInfo(file).fileName();
}

/// Returns when no menu or dialog is left to answer. The journey passes each modal dialog to `answerDialog`.
void Monkey::answerWindows() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        usePopup(*popup);
        QCoreApplication::processEvents();
    }
    const auto answered = [this] {
        return QApplication::activeModalWidget() == nullptr || answering_.contains(QApplication::activeModalWidget());
    };
    QVERIFY(answered() || QTest::qWaitFor(answered, 120'000));
    for (QDialog* dialog : it_.window().findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
        if (answering_.isEmpty() && dialog->isVisible() && dialog->windowType() == Qt::Dialog && !dialog->isModal()) {
            answerDialog(*dialog);
            return;
        }
    }
}

void Monkey::usePopup(QWidget& popup) {
    if (popup.inherits("QDialog")) {
        usage_.count(Usable::Dialog, classNameOf(typeid(popup)));
    }
    answerPopup(popup, choices_);
}

void Monkey::answerDialog(QDialog& dialog) {
    usage_.count(Usable::Dialog, classNameOf(typeid(dialog)));
    const QPointer open(&dialog);
    const QScopedValueRollback whileAnswering(answering_, answering_ + QWidgetList{&dialog});
    if (auto* browser = qobject_cast<QFileDialog*>(&dialog)) {
        const bool ofProjects = browser->selectedNameFilter().contains("*.tiltyard");
        QStringList fitting = files_;
        fitting.removeIf(
            [&](const QString& it) { return !browser->selectedNameFilter().contains(QFileInfo(it).suffix()); });
        browser->setOption(QFileDialog::DontConfirmOverwrite);
        browser->findChild<QLineEdit*>("fileNameEdit")
            ->setText(browser->fileMode() == QFileDialog::Directory ? it_.file({})
                      : ofProjects                                  ? it_.file("everything.tiltyard")
                      : browser->acceptMode() == QFileDialog::AcceptSave
                          ? it_.file("report")
                          : choices_.oneOf(fitting.isEmpty() ? files_ : fitting));
        if (choices_.chance(0.9)) {
            dialog.accept();
        }
    } else {
        for (std::size_t left = choices_.below(6); left > 0 && open && open->isVisible(); --left) {
            if (const QWidgetList controls = controlsIn(dialog); !controls.isEmpty()) {
                useControl(*choices_.oneOf(controls), choices_);
            }
            QCoreApplication::processEvents();
            answerWindows();
        }
        const auto* box = open && open->isVisible() ? open->findChild<QDialogButtonBox*>() : nullptr;
        QList<QAbstractButton*> buttons = box != nullptr ? box->buttons() : QList<QAbstractButton*>();
        if (choices_.chance(0.7)) {
            buttons.removeIf(
                [box](QAbstractButton* it) { return box->buttonRole(it) == QDialogButtonBox::RejectRole; });
        }
        if (!buttons.isEmpty()) {
            choices_.oneOf(buttons)->click();
        }
    }
    if (open && open->isVisible()) {
        open->reject();
    }
}

} // namespace tiltyard::test
