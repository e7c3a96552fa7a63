#include "widgets/shell/MainWindow.h"

#include "core/exchange/Import.h"
#include "core/io/QtText.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/ProjectFiles.h"
#include "widgets/shell/Samples.h"
#include "widgets/shell/Typing.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/transfer/TransferCommands.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>

#include <algorithm>
#include <utility>

namespace tiltyard::shell {
namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.append(url.toLocalFile());
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow()
    : editor_(std::make_unique<EditorImpl>(*this)), files_(std::make_unique<ProjectFiles>(*editor_)) {
    setObjectName(QStringLiteral("mainWindow"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addFileCommands(*editor_, *files_);
    addEditCommands(*editor_);
    addToolCommands(*editor_);
    addViewCommands(*editor_);
    addPlayCommands(*editor_);
    addHelpCommands(*editor_);
    addViewportMenus(*editor_);
    editor_->openWorkspaces();
    for (const auto signal : {&document::Document::replaced, &document::Document::committed}) {
        connect(&editor_->document(), signal, this, &MainWindow::offerWaysToStart);
    }
    transfer::addTransferCommands(*editor_);
    addTrailingCommands(*editor_);
    editor_->layout().restoreLayout();
    connect(qApp, &QApplication::focusChanged, editor_.get(), [this](QWidget* before, QWidget* now) {
        // A drop-down list gives the focus back after the click that chose from it has ended.
        if (before == nullptr || before->window()->windowType() != Qt::Popup) {
            focusCameByKey_ = QApplication::mouseButtons() == Qt::NoButton;
        }
        if (isTextInput(now) && qobject_cast<QDialog*>(now->window()) == nullptr) {
            now->installEventFilter(this);
        }
    });
}

MainWindow::~MainWindow() {
    hide();
    files_.reset();
    editor_.reset();
}

void MainWindow::start(const QString& file) {
    if (file.isEmpty()) {
        if (!files_->openSample(samples().front())) {
            files_->startNew();
        }
        showWelcome();
    } else if (!files_->open(file)) {
        // The error is posted again, since starting a project clears it.
        files_->startNew();
        files_->open(file);
    }
    files_->offerLostWork();
    editor_->layout().viewport().setFocus();
}

void MainWindow::openFiles(const QStringList& files) {
    for (const QString& file : files) {
        if (file.endsWith(u".tiltyard", Qt::CaseInsensitive)) {
            files_->open(file);
            return;
        }
    }
    transfer::tryImportFiles(*editor_, files);
    QStringList rest = files;
    rest.removeIf([](const QString& file) {
        return exchange::importSuffixes().contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
    });
    const auto takes = [&](const std::unique_ptr<workspace::Workspace>& other) {
        return other.get() != editor_->workspace() && other->tryImportFiles(rest);
    };
    if (!rest.isEmpty() && !editor_->workspace()->tryImportFiles(rest) &&
        std::ranges::none_of(editor_->workspaces(), takes)) {
        editor_->showError(
            {io::toStd(QFileInfo(rest.front()).fileName()),
             {},
             say(TY_TEXT("MainWindow", "This kind of file cannot be used. Drop a project, a model (glTF, GLB, VRM, "
                                       "FBX, Collada, OBJ or BVH), a CSV table or a T3D map."))});
    }
}

bool MainWindow::event(QEvent* event) {
    // Qt would pick the first field, and the next shortcut would be typed into it.
    if (event->type() == QEvent::WindowActivate && editor_ && focusWidget() == nullptr) {
        editor_->layout().viewport().setFocus();
    }
    // Space plays and pauses, except on a control that was reached by Tab, which it presses.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        focusCameByKey_ &&
        (qobject_cast<QAbstractButton*>(focusWidget()) != nullptr ||
         qobject_cast<QComboBox*>(focusWidget()) != nullptr)) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

// Under X11 a text field would take Export's and Duplicate's keys for "end of line" and "delete".
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
        return keys == (Qt::CTRL | Qt::Key_E) || keys == (Qt::CTRL | Qt::Key_D);
    }
    return QMainWindow::eventFilter(watched, event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    if (editor_ && !editor_->driver().captured()) {
        editor_->layout().focusNextControl(next);
    }
    return true;
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    viewport::Viewport& viewport = editor_->layout().viewport();
    const QWidget* focus = editor_->layout().focused();
    if (event->key() != Qt::Key_Escape || editor_->layout().views().isAncestorOf(focus)) {
        QMainWindow::keyPressEvent(event);
    } else if (isTextInput(focus) && !editor_->document().inTransaction()) {
        if (focus->window() != this) {
            activateWindow();
        }
        viewport.setFocus();
    } else {
        editor_->driver().escape();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    editor_->setTool(nullptr);
    event->setAccepted(files_->confirmClose());
    editor_->layout().saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    tools::Tool* tool = editor_->workspace()->toolForDrag(*event->mimeData());
    toolHasDrag_ = tool != nullptr;
    if (toolHasDrag_) {
        editor_->setTool(tool);
    }
    event->setAccepted(toolHasDrag_ || !localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
    if (toolHasDrag_) {
        event->setAccepted(
            editor_->driver().dragOver(mapToGlobal(event->position().toPoint()), event->modifiers(), false));
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    if (std::exchange(toolHasDrag_, false)) {
        editor_->setTool(nullptr);
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (std::exchange(toolHasDrag_, false)) {
        event->setAccepted(
            editor_->driver().dragOver(mapToGlobal(event->position().toPoint()), event->modifiers(), true));
        editor_->setTool(nullptr);
        return;
    }
    // Later, so that the program that was dragged from is not held up by a dialog here.
    QMetaObject::invokeMethod(
        this, [this, files = localFilesIn(*event->mimeData())] { openFiles(files); }, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::offerWaysToStart() {
    Notices& notices = editor_->layout().notices();
    if (editor_->document().project() != newProject()) {
        notices.dismiss("start");
        return;
    }
    const auto runIn = [this](workspace::WorkspaceId home, workspace::CommandId command) {
        return [this, home, command] {
            editor_->showWorkspace(home);
            editor_->action(command)->trigger();
        };
    };
    using enum workspace::WorkspaceId;
    notices.post(
        "start",
        {Notice::Level::Plain,
         tr("Start with a model of your own, or use the Add menu."),
         {{"startCharacter", tr("Import a Character…"), runIn(Weapons, workspace::commands::weaponsImportCharacter)},
          {"startWeapon", tr("Import a Weapon…"), runIn(Weapons, workspace::commands::weaponsImportWeapon)},
          {"startLevel", tr("Import a Level…"), runIn(Level, workspace::commands::levelImport)}}});
}

void MainWindow::showWelcome() {
    Notice notice{Notice::Level::Plain,
                  tr("This is a sample: change anything."),
                  {{"welcomeNew", tr("New Project"), [this] { files_->startNew(); }},
                   {"welcomeOpen", tr("Open…"), [this] { files_->askAndOpen(); }}}};
    if (!preferences::recentFiles().isEmpty()) {
        notice.buttons.push_back({"welcomeRecent", tr("Recent"), {}, findChild<QMenu*>("recentFiles")});
    }
    notice.buttons.push_back({"welcomeSamples", tr("Samples"), {}, findChild<QMenu*>("samples")});
    notice.buttons.push_back(
        {"welcomeTutorial", tr("Tutorial"), [this] { editor_->action(workspace::commands::helpTutorial)->trigger(); }});
    editor_->layout().notices().post("welcome", notice);
}

} // namespace tiltyard::shell
