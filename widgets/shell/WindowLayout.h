#pragma once

#include <QWidget>

#include <map>

class QSplitter;
class QTabWidget;
class QToolBar;

namespace tiltyard {

class Document;
class Inspector;
class Notices;
class Outliner;
class Viewport;

/// The inside of the main window: bars above, the outliner and inspector at the sides, and panels under the viewport.
class WindowLayout : public QWidget {
    Q_OBJECT

public:
    enum class Side : std::uint8_t { Left, Right, Bottom };

    explicit WindowLayout(Document& document, QWidget* parent = nullptr);

    QToolBar& workspaceBar() const { return *workspaceBar_; }
    QToolBar& playBar() const { return *playBar_; }
    QToolBar& toolBar() const { return *toolBar_; }
    QToolBar& viewBar() const { return *viewBar_; }
    Notices& notices() const { return *notices_; }
    Outliner& outliner() const { return *outliner_; }
    Viewport& viewport() const { return *viewport_; }
    Inspector& inspector() const { return *inspector_; }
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

    void remember();
    void restore();
    void reset();

signals:
    void viewportReachedByKey();

private:
    void goTo(QWidget& stop, Qt::FocusReason reason);
    QWidget* widgetAt(Side side) const;
    QWidget* makeStage();
    void restoreHeight();

    QToolBar* workspaceBar_;
    QToolBar* playBar_;
    QToolBar* toolBar_;
    QToolBar* viewBar_;
    Notices* notices_;
    Outliner* outliner_;
    Viewport* viewport_;
    Inspector* inspector_;
    QTabWidget* panels_;
    QSplitter* across_;
    QSplitter* down_;
    QString workspace_;
    std::map<QWidget*, QString> owners_;
    std::map<QString, QWidget*> lastPanel_;
};

} // namespace tiltyard
