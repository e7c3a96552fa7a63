#include "tests/journeys/Journey.h"

#include "widgets/render/Camera.h"
#include "widgets/shell/Application.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/JobBar.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/ProjectFiles.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/viewport/Viewport.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QThread>
#include <QWindow>

namespace tiltyard::test {
namespace {

bool failJourney(const QString& message) {
    QTest::qFail(qPrintable(message), __FILE__, __LINE__);
    return false;
}

/// A step that seeks is over when the seek has arrived.
void flushEvents() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = dynamic_cast<shell::MainWindow*>(widget)) {
            window->editor().preview().waitForSeek();
        }
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QWidget* topDialog() {
    return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                        : QApplication::activeModalWidget();
}

} // namespace

Journey::Journey(const QSize& size) : size_(size) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, file("settings"));
    qputenv("XDG_DATA_HOME", file("data").toLocal8Bit());
    QObject::connect(&dialogTimer_, &QTimer::timeout, [this] { answerDialog(); });
    dialogTimer_.start(20);
    shell::setUpApplication();
    shell::useLanguage(QStringLiteral("en"));
    openWindow();
    window_->files().startNew();
    viewport().setFocus();
}

Journey::~Journey() {
    if (!answers_.empty()) {
        failJourney(QStringLiteral("A dialog that was expected never came."));
    }
}

workspace::Editor& Journey::editor() const {
    return window_->editor();
}

viewport::Viewport& Journey::viewport() const {
    return window_->editor().layout().viewport();
}

void Journey::load(const Project& project) {
    document().reset(project);
    settle();
}

void Journey::restart(const QString& file) {
    window_.reset();
    openWindow();
    window_->start(file);
    settle();
}

void Journey::settle() {
    flushEvents();
    const auto idle = [this] {
        const bool answering =
            QApplication::activeModalWidget() != nullptr && !inAnswer_ && (!answers_.empty() || answerDue_);
        return !window_->editor().jobs().busy() && !answering;
    };
    if (!QTest::qWaitFor(idle, 120'000)) {
        failJourney(QStringLiteral("A job never ended."));
    }
    document().waitForValidation();
    flushEvents();
}

QAction* Journey::action(const QString& command) const {
    return window().editor().commands().find(command);
}

bool Journey::run(const QString& command) {
    QAction* action = this->action(command);
    if (action == nullptr || !action->isVisible() || !action->isEnabled()) {
        return failJourney(
            QStringLiteral("The command %1 is %2.").arg(command, action == nullptr ? "unknown" : "not on offer"));
    }
    action->trigger();
    flushEvents();
    return true;
}

void Journey::press(const QKeySequence& keys) {
    // Shortcuts need an active window, which after a dialog takes the window manager a moment.
    if (topDialog() == nullptr && QApplication::activeWindow() == nullptr) {
        window_->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window_.get());
    }
    QWidget* focus = topDialog() != nullptr ? topDialog()->focusWidget() : window_->editor().layout().focused();
    QTest::keySequence(focus != nullptr ? focus : window_.get(), keys);
    flushEvents();
}

void Journey::type(const QString& text) {
    QTest::keyClicks(topDialog() != nullptr ? topDialog()->focusWidget() : window_->focusWidget(), text);
}

void Journey::setKeyDown(Qt::Key key, bool down) {
    QTest::keyEvent(down ? QTest::Press : QTest::Release, &viewport(), key);
}

bool Journey::click(const QString& name) {
    QWidget* widget = findUsable(name);
    if (widget == nullptr) {
        return false;
    }
    const bool box = qobject_cast<QCheckBox*>(widget) != nullptr;
    QTest::mouseClick(widget, Qt::LeftButton, {}, box ? QPoint(7, widget->height() / 2) : widget->rect().center());
    flushEvents();
    return true;
}

bool Journey::enter(const QString& name, const QString& text) {
    QWidget* field = findUsable(name);
    if (field == nullptr) {
        return false;
    }
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    if (QWidget* completions = QApplication::activePopupWidget()) {
        completions->close();
    }
    flushEvents();
    return true;
}

bool Journey::choose(const QString& name, const QString& entry) {
    auto* box = qobject_cast<QComboBox*>(findUsable(name));
    if (box == nullptr) {
        return failJourney(QStringLiteral("%1 is no combo box.").arg(name));
    }
    box->showPopup();
    const int row = box->findText(entry) >= 0 ? box->findText(entry) : box->findData(entry);
    if (row < 0) {
        box->hidePopup();
        return failJourney(QStringLiteral("%1 does not offer %2.").arg(name, entry));
    }
    box->view()->setCurrentIndex(box->model()->index(row, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    flushEvents();
    return true;
}

bool Journey::clickRow(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers) {
    auto* view = qobject_cast<QAbstractItemView*>(findUsable(list));
    const QAbstractItemModel* model = view != nullptr ? view->model() : nullptr;
    for (int column = 0; model != nullptr && model->hasIndex(0, column); ++column) {
        const Qt::MatchFlags exactly = Qt::MatchFixedString | Qt::MatchCaseSensitive | Qt::MatchRecursive;
        if (const QModelIndexList rows = model->match(model->index(0, column), Qt::DisplayRole, text, 1, exactly);
            !rows.isEmpty()) {
            view->scrollTo(rows.front());
            view->setFocus();
            const QRect cell = view->visualRect(rows.front());
            QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                              {cell.left() + std::min(30, cell.width() / 2), cell.center().y()});
            flushEvents();
            return true;
        }
    }
    return failJourney(QStringLiteral("%1 has no row %2.").arg(list, text));
}

QString Journey::notice(const QString& topic) const {
    return window_->editor().layout().notices().textOf(topic);
}

void Journey::answerNext(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void Journey::answerNext(QMessageBox::StandardButton button) {
    answerNext([button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (box != nullptr && box->button(button) != nullptr) {
            box->button(button)->click();
        }
    });
}

void Journey::chooseNextFile(const QString& path) {
    answerNext([path](QDialog& dialog) {
        if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            files->setOption(QFileDialog::DontConfirmOverwrite);
            // A selected row counts for more than the text, and typing clears it only once the dialog has the keyboard.
            files->findChild<QAbstractItemView*>(QStringLiteral("listView"))->clearSelection();
            files->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
            dialog.accept();
        }
    });
}

void Journey::drop(const QStringList& files) {
    QList<QUrl> urls;
    for (const QString& path : files) {
        urls.append(QUrl::fromLocalFile(path));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = window_->rect().center();
    QDragEnterEvent entering(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &entering);
    QApplication::sendEvent(window_.get(), &dropping);
    settle();
}

QPoint Journey::pixelOf(const Vec3& point) const {
    const Vec2 pixel = editor().camera().camera().pixelOf(point).value_or(Vec2(-1));
    return QPointF(pixel.x, pixel.y).toPoint();
}

void Journey::moveTo(const QPoint& pixel, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, viewport().surface(), Qt::NoButton, modifiers, pixel);
}

void Journey::pressAt(const QPoint& pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    moveTo(pixel, modifiers);
    QTest::mousePress(viewport().surface(), button, modifiers, pixel);
}

void Journey::releaseAt(const QPoint& pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(viewport().surface(), button, modifiers, pixel);
    flushEvents();
}

void Journey::clickAt(const QPoint& pixel, Qt::KeyboardModifiers modifiers) {
    pressAt(pixel, Qt::LeftButton, modifiers);
    releaseAt(pixel, Qt::LeftButton, modifiers);
}

void Journey::drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 4;
    pressAt(from, Qt::LeftButton, modifiers);
    for (int step = 1; step <= steps; ++step) {
        moveTo(from + (to - from) * step / steps, modifiers);
    }
    releaseAt(to, Qt::LeftButton, modifiers);
}

std::optional<Event> Journey::playUntil(EventKind kind, double seconds, const std::string& actor) {
    const double tick = 1 / project().settings.tickRate;
    for (int ticks = 0; ticks < std::lround(seconds / tick); ++ticks) {
        const double before = preview().time();
        preview().advance(tick);
        const double from = preview().time() < before ? 0 : before;
        for (const Event& event : preview().events()) {
            if (event.kind() == kind && event.t >= from && event.t <= preview().time() &&
                (actor.empty() || event.actor == actor)) {
                return event;
            }
        }
    }
    return std::nullopt;
}

QImage Journey::pixels() const {
    flushEvents();
    return viewport().grabFrame();
}

QImage Journey::screenshot() const {
    QTest::qWait(200);
    pixels();
    QTest::qWait(100);
    const QPoint corner = window_->mapToGlobal(QPoint());
    return window_->screen()->grabWindow(0, corner.x(), corner.y(), window_->width(), window_->height()).toImage();
}

void Journey::saveScreenshot(const QString& name) const {
    if (const QString folder = qEnvironmentVariable("TILTYARD_TEST_PICTURES"); !folder.isEmpty()) {
        QDir().mkpath(folder);
        screenshot().save(QDir(folder).filePath(name + QLatin1String(".png")));
    }
}

void Journey::openWindow() {
    window_ = std::make_unique<shell::MainWindow>();
    window_->setGeometry({QPoint(2, 24), size_});
    window_->show();
    if (!QTest::qWaitForWindowActive(window_.get(), 30'000)) {
        failJourney(
            QStringLiteral("The window never got the keyboard. Run the test through tests/support/on-virtual-screen."));
    }
}

void Journey::answerDialog() {
    const char* const taken = "journeyAnswers";
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->property(taken).toBool()) {
        return;
    }
    // One that was opened without blocking can be worked by the test's own next steps.
    const bool blocks = QThread::currentThread()->loopLevel() > 0;
    if (answers_.empty() && !defaultAnswer && !blocks) {
        return;
    }
    dialog->setProperty(taken, true);
    const std::function<void(QDialog&)> answer = answers_.empty() ? defaultAnswer : answers_.front();
    if (!answers_.empty()) {
        answers_.pop_front();
    }
    // Not from this timer's own call, so that the answer may open another dialog.
    answerDue_ = true;
    QTimer::singleShot(0, &dialogTimer_, [this, answer, open = QPointer(dialog)] {
        const QScopedValueRollback answering(inAnswer_, true);
        answerDue_ = false;
        if (open && answer) {
            answer(*open);
        }
        if (open && open->isVisible()) {
            const auto* box = qobject_cast<QMessageBox*>(open);
            failJourney(QStringLiteral("Nothing answered the dialog: %1")
                            .arg(box != nullptr ? box->text() : open->windowTitle()));
            open->reject();
        }
    });
}

QWidget* Journey::findNamed(const QString& name, const QMetaObject& type) const {
    const QWidget* root = topDialog() != nullptr ? topDialog() : window_.get();
    for (QWidget* widget : root->findChildren<QWidget*>(name)) {
        // Qt keeps the tab bars of emptied dock groups, and moves them out of sight.
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        if (widget->isVisible() && (tabs == nullptr || tabs->count() > 0) && type.cast(widget) != nullptr) {
            return widget;
        }
    }
    return topDialog() != nullptr && topDialog()->objectName() == name ? topDialog() : nullptr;
}

QWidget* Journey::findUsable(const QString& name) const {
    flushEvents();
    QWidget* widget = find(name);
    if (widget == nullptr || !widget->isEnabled()) {
        failJourney(QStringLiteral("Nothing named %1 is shown and enabled.").arg(name));
        return nullptr;
    }
    for (QWidget* outer = widget; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* scroll = qobject_cast<QScrollArea*>(outer)) {
            scroll->ensureWidgetVisible(widget);
        }
    }
    return widget;
}

} // namespace tiltyard::test
