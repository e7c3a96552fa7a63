#pragma once

#include "core/events/Event.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <QImage>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace tiltyard::shell {
class MainWindow;
} // namespace tiltyard::shell

namespace tiltyard::viewport {
class Viewport;
} // namespace tiltyard::viewport

namespace tiltyard {} // namespace tiltyard

namespace tiltyard::test {

/// The real editor window, worked as a designer works it: with the pointer, the keys and its menus.
///
/// It starts on a new project, with settings and a recovery folder of its own. A step that cannot be taken fails the
/// test and returns false, as does a dialog that nobody said how to answer.
class Journey {
public:
    explicit Journey(const QSize& size = {1366, 740});
    ~Journey();

    shell::MainWindow& window() const { return *window_; }
    workspace::Editor& editor() const;
    QAction* action(const QString& command) const;
    document::Document& document() const { return editor().document(); }
    const Project& project() const { return document().project(); }
    scene::Preview& preview() const { return editor().preview(); }
    viewport::Viewport& viewport() const;

    /// A path in a folder that lasts as long as the journey.
    QString file(const QString& name) const { return folder_.filePath(name); }

    /// Replaces the project, as opening a file does.
    void load(const Project& project);

    /// Ends the window with no questions and starts another, as `tiltyard [file]` does.
    void restart(const QString& file = {});

    /// Waits for imports and other jobs, for dialogs to get their answers, for models and for the checks.
    void settle();

    // Commands and keys.

    /// Chooses the menu entry of the command with this id.
    bool run(const QString& command);

    /// Presses keys, such as `Qt::CTRL | Qt::Key_Z`, wherever the keyboard is.
    void press(const QKeySequence& keys);
    void type(const QString& text);

    /// Holds or lets go of a key over the viewport.
    void setKeyDown(Qt::Key key, bool down);

    // Widgets, by object name. Inspector fields are named by their path, such as `position.x`.

    /// The visible widget of that name, in the dialog that is up or else in the window. Null if there is none.
    template <class Widget = QWidget>
    Widget* find(const QString& name) const {
        return qobject_cast<Widget*>(findNamed(name, Widget::staticMetaObject));
    }

    bool click(const QString& name);

    /// Clicks in a field, types over what it holds and presses Enter.
    bool enter(const QString& name, const QString& text);

    /// Picks the entry of a combo box by its text or its data.
    bool choose(const QString& name, const QString& entry);

    /// Clicks the row with this text in a list or tree, such as "outliner".
    bool clickRow(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers = {});

    /// The text of the notice above the viewport on a topic, such as "error". Empty if there is none.
    QString notice(const QString& topic) const;

    // Dialogs. Say how to answer each before the step that opens it.

    void answerNext(std::function<void(QDialog&)> answer);
    void answerNext(QMessageBox::StandardButton button);
    void chooseNextFile(const QString& path);

    /// What is done with a dialog that no answer waits for, in place of failing the test.
    std::function<void(QDialog&)> defaultAnswer;

    void drop(const QStringList& files);

    // The viewport.

    QPoint pixelOf(const Vec3& point) const;
    void moveTo(const QPoint& pixel, Qt::KeyboardModifiers modifiers = {});
    void pressAt(const QPoint& pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void releaseAt(const QPoint& pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void clickAt(const QPoint& pixel, Qt::KeyboardModifiers modifiers = {});
    void drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {});

    /// Moves the preview on, faster than the clock, until an event of that kind comes or `seconds` have passed.
    /// With an `actor`, only its events count. It stops on the tick of the event.
    std::optional<Event> playUntil(EventKind kind, double seconds, const std::string& actor = {});

    /// What the viewport shows now.
    QImage pixels() const;

    /// The whole window as it is on the screen.
    QImage screenshot() const;

    /// Saves a screenshot in the folder that `TILTYARD_TEST_PICTURES` names, if it names one.
    void saveScreenshot(const QString& name) const;

private:
    void openWindow();
    void answerDialog();
    QWidget* findNamed(const QString& name, const QMetaObject& type) const;
    QWidget* findUsable(const QString& name) const;

    QTemporaryDir folder_;
    QSize size_;
    std::unique_ptr<shell::MainWindow> window_;
    std::deque<std::function<void(QDialog&)>> answers_;
    QTimer dialogTimer_;
    bool answerDue_ = false;
    bool inAnswer_ = false;
};

/// How many pixels in `area`, or in the whole image, pass `test`.
int countPixels(const QImage& image, const std::function<bool(const QColor&)>& test, const QRect& area = {});

/// How many pixels in `area`, or in the whole image, clearly differ.
int differingPixels(const QImage& before, const QImage& after, const QRect& area = {});

/// The square of pixels within `radius` of one.
QRect around(const QPoint& pixel, int radius);

} // namespace tiltyard::test
