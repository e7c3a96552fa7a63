#pragma once

#include "widgets/workspace/WorkspaceId.h"

#include <QMainWindow>
#include <QTimer>

#include <optional>

namespace tiltyard::shell {

class PanelDock;

/// The docks round the viewport. Each workspace has its own arrangement of them, which is kept in the settings.
class DockHost : public QMainWindow {
    Q_OBJECT

public:
    explicit DockHost(QWidget* centre);

    /// By default the docks at the side share one column, and the others are tabs below, in the order of adding.
    void addSideDock(PanelDock* dock);
    void addBottomDock(PanelDock* dock);

    /// For the end of the window, when the panels must go before the workspaces that they refer to.
    void deleteDocks();

    /// Those of the current workspace, open or not.
    QList<PanelDock*> docks() const;
    QList<PanelDock*> allDocks() const { return side_ + bottom_; }

    /// The dock that `panel` is in. There must be one.
    PanelDock& dockOf(const QWidget& panel) const;

    /// Saves the arrangement and brings back that of `id`. `bottomHeight` is for its default one.
    void showWorkspace(workspace::WorkspaceId id, int bottomHeight);
    void saveArrangement() const;
    void resetArrangement();

    /// Opens the panel's dock and brings it to the front, unless it belongs to another workspace.
    void showPanel(const QWidget& panel);

    /// Closes the panel's dock if it is in front, and otherwise shows it.
    void togglePanel(const QWidget& panel);

    bool showsBottom() const;
    void setBottomShown(bool shown);

    /// Whether the docked panels have made way for the centre. Those that float clear of the window stay.
    bool centreMaximized() const { return beforeMaximizing_.has_value(); }
    void setCentreMaximized(bool maximized, bool forPlay = false);

    /// The centre, the tab bars and the docks in front: column by column, and then those that float.
    QWidgetList areas() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void adopt(PanelDock& dock);
    void restoreArrangement();
    void arrangeByDefault();
    void removeDocks();
    QList<PanelDock*> dockedBelow() const;
    void refreshDocks();

    QList<PanelDock*> side_;
    QList<PanelDock*> bottom_;
    QList<PanelDock*> hiddenBelow_; ///< By `setBottomShown`. The one that was in front is last.
    std::optional<workspace::WorkspaceId> workspace_;
    std::optional<QByteArray> beforeMaximizing_;
    int bottomHeight_ = 0;
    bool arranged_ = false; ///< Sizes mean nothing until the window is first shown.
    QTimer refreshTimer_;
};

} // namespace tiltyard::shell
