#pragma once

#include "widgets/workspace/WorkspaceId.h"

#include <QDockWidget>

#include <optional>

namespace tiltyard::shell {

/// A panel that docks, tabs, floats and closes.
///
/// Qt keeps the docks behind a tab visible, outside the window. This one hides its content there, so that a panel can
/// tell by its own visibility whether to do any work.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    /// `name` identifies it in saved layouts. With no `workspace` it is in all of them.
    PanelDock(const QString& name, const QString& title, QWidget* content,
              std::optional<workspace::WorkspaceId> workspace);

    const QString& name() const { return name_; }
    QWidget& content() const { return *content_; }
    std::optional<workspace::WorkspaceId> workspace() const { return workspace_; }
    bool belongsTo(workspace::WorkspaceId id) const { return !workspace_ || workspace_ == id; }

    /// As `workspace::Panel::staysInPlay`.
    bool staysInPlay() const { return staysInPlay_; }
    void setStaysInPlay(bool stays) { staysInPlay_ = stays; }

    /// Open, and not behind another's tab.
    bool inFront() const;

    /// Shows or hides the content to match `inFront`. A `tabbed` dock has its tab in place of a title bar.
    void refresh(bool tabbed);

    /// Floats it under the pointer, whose left button is down, and drags it from there.
    void startDrag(const QPoint& pointer);

    /// Float or Dock, and Close.
    void showMenu(const QPoint& onScreen);

signals:
    /// It was opened, closed, moved or raised.
    void placementChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class TitleBar;

    QString name_;
    QWidget* content_;
    std::optional<workspace::WorkspaceId> workspace_;
    bool staysInPlay_ = false;
    TitleBar* titleBar_;
    QAction* float_;
    QAction* close_;
};

} // namespace tiltyard::shell
