#pragma once

#include <QWidget>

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

class DockHost;
class Notices;
class ViewGrid;

/// The inside of the main window: bars above, and the viewport with the docks round it.
class WindowLayout : public QWidget {
    Q_OBJECT

public:
    explicit WindowLayout(document::Document& document, QWidget* parent = nullptr);

    QToolBar& workspaceBar() const { return *workspaceBar_; }
    QToolBar& playBar() const { return *playBar_; }
    QToolBar& toolBar() const { return *toolBar_; }
    QToolBar& viewBar() const { return *viewBar_; }
    Notices& notices() const { return *notices_; }
    workspace::Outliner& outliner() const { return *outliner_; }
    ViewGrid& views() const { return *views_; }
    viewport::Viewport& viewport() const;
    inspector::Inspector& inspector() const { return *inspector_; }
    DockHost& docks() const { return *docks_; }

    void addAboveViews(QWidget* bar);

    /// In a workspace without tools the view's buttons join the top row, and the viewport gets the room of their own.
    void fitToolStrip();

    /// Play mode leaves nothing in the window but the viewport and the status bar. Ending it brings back what was
    /// there.
    void setPlayMode(bool playing);

    /// The control that has the keyboard, or gets it back when the window does.
    QWidget* focused() const;

    /// Gives the keyboard to the next of the viewport and the panels.
    void focusNextArea(int direction);
    void focusNextControl(bool forwards);

    void saveLayout();
    void restoreLayout();

signals:
    void viewportReachedByKey(const QWidget* view);

private:
    void focusWidgetAt(QWidget& stop, Qt::FocusReason reason);

    QWidget* makeViewportArea();

    QToolBar* workspaceBar_;
    QToolBar* playBar_;
    QToolBar* toolBar_;
    QToolBar* viewBar_;
    Notices* notices_;
    workspace::Outliner* outliner_;
    ViewGrid* views_;
    inspector::Inspector* inspector_;
    QWidget* topStrip_;
    QWidget* toolStrip_;
    DockHost* docks_;
    bool maximizedBeforePlay_ = false;
};

} // namespace tiltyard::shell
