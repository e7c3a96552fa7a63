#pragma once

#include <QWidget>

#include <map>

class QSplitter;
class QTabWidget;
class QToolBar;

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::inspector {
class Inspector;
} // namespace tiltyard::inspector

namespace tiltyard::viewport {
class Viewport;
} // namespace tiltyard::viewport

namespace tiltyard::workspace {
class Outliner;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

class Notices;

/// The inside of the main window: bars above, the outliner and inspector at the sides, and panels under the viewport.
class WindowLayout : public QWidget {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Left, Right, Bottom };

    explicit WindowLayout(document::Document& document, QWidget* parent = nullptr);

    QToolBar& workspaceBar() const { return *workspaceBar_; }
    QToolBar& playBar() const { return *playBar_; }
    QToolBar& toolBar() const { return *toolBar_; }
    QToolBar& viewBar() const { return *viewBar_; }
    Notices& notices() const { return *notices_; }
    workspace::Outliner& outliner() const { return *outliner_; }
    viewport::Viewport& viewport() const { return *viewport_; }
    inspector::Inspector& inspector() const { return *inspector_; }
    QTabWidget& panels() const { return *panels_; }

    /// An empty `workspace` is all of them.
    void addPanel(const QString& workspace, const QString& title, QWidget* panel);
    void showPanel(QWidget* panel);

    /// Shows the workspace's panels, with the tab and the height that it last had.
    void showWorkspace(const QString& id);

    bool shows(Side side) const;
    void setShown(Side side, bool shown);

    /// The control that has the keyboard, or gets it back when the window does.
    QWidget* focused() const;

    /// Gives the keyboard to the next of outliner, viewport, panel and inspector.
    void focusNextArea(int direction);
    void focusNextControl(bool forwards);

    void saveLayout();
    void restoreLayout();
    void reset();

signals:
    void viewportReachedByKey();

private:
    void focusWidgetAt(QWidget& stop, Qt::FocusReason reason);
    QWidget* widgetAt(Side side) const;
    QWidget* makeViewportArea();
    void restoreHeight();

    QToolBar* workspaceBar_;
    QToolBar* playBar_;
    QToolBar* toolBar_;
    QToolBar* viewBar_;
    Notices* notices_;
    workspace::Outliner* outliner_;
    viewport::Viewport* viewport_;
    inspector::Inspector* inspector_;
    QTabWidget* panels_;
    QSplitter* horizontalSplitter_;
    QSplitter* verticalSplitter_;
    QString workspace_;
    std::map<QWidget*, QString> owners_;
    std::map<QString, QWidget*> lastPanel_;
};

} // namespace tiltyard::shell
