#include "widgets/shell/DockHost.h"

#include "widgets/shell/DockTabs.h"
#include "widgets/shell/PanelDock.h"

#include <QLayout>
#include <QSettings>
#include <QTabBar>

#include <algorithm>
#include <tuple>
#include <utility>

namespace tiltyard::shell {
namespace {

QString arrangementKey(workspace::WorkspaceId id) {
    return QLatin1String("layout/docks/") + keyOf(id);
}

bool isDockedAndOpen(const QDockWidget* dock) {
    return !dock->isHidden() && !dock->isFloating();
}

} // namespace

DockHost::DockHost(QWidget* centre) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCentralWidget(centre);
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &DockHost::refreshDocks);
    connect(this, &QMainWindow::tabifiedDockWidgetActivated, this, &DockHost::refreshDocks);
}

void DockHost::addSideDock(PanelDock* dock) {
    side_.append(dock);
    adopt(*dock);
}

void DockHost::addBottomDock(PanelDock* dock) {
    bottom_.append(dock);
    adopt(*dock);
}

void DockHost::adopt(PanelDock& dock) {
    dock.setParent(this);
    dock.hide();
    connect(&dock, &PanelDock::placementChanged, &refreshTimer_, qOverload<>(&QTimer::start));
}

void DockHost::deleteDocks() {
    qDeleteAll(std::exchange(side_, {}) + std::exchange(bottom_, {}));
}

QList<PanelDock*> DockHost::docks() const {
    QList<PanelDock*> own = allDocks();
    own.removeIf([this](const PanelDock* dock) { return !workspace_ || !dock->belongsTo(*workspace_); });
    return own;
}

PanelDock& DockHost::dockOf(const QWidget& panel) const {
    const QList<PanelDock*> all = allDocks();
    return **std::ranges::find_if(all, [&panel](const PanelDock* dock) { return dock->isAncestorOf(&panel); });
}

void DockHost::showWorkspace(workspace::WorkspaceId id, int bottomHeight) {
    if (workspace_ != id) {
        saveArrangement();
        workspace_ = id;
        bottomHeight_ = bottomHeight;
        if (arranged_) {
            restoreArrangement();
        }
    }
}

void DockHost::saveArrangement() const {
    if (arranged_) {
        QSettings().setValue(arrangementKey(*workspace_), qCompress(beforeMaximizing_.value_or(saveState())));
    }
}

void DockHost::resetArrangement() {
    removeDocks();
    arrangeByDefault();
    refreshDocks();
}

void DockHost::restoreArrangement() {
    removeDocks();
    // A damaged state would leave Qt's layout unusable. It is stored compressed for the checksum.
    const QByteArray stored = QSettings().value(arrangementKey(*workspace_)).toByteArray();
    if (stored.isEmpty() || !restoreState(qUncompress(stored))) {
        arrangeByDefault();
    }
    // A panel that is newer than the saved arrangement joins the tabs below.
    for (PanelDock* dock : docks()) {
        if (layout()->indexOf(dock) < 0) {
            const QList<PanelDock*> below = dockedBelow();
            addDockWidget(Qt::BottomDockWidgetArea, dock);
            if (!below.isEmpty()) {
                tabifyDockWidget(below.back(), dock);
            }
            dock->show();
        }
    }
    refreshDocks();
}

void DockHost::removeDocks() {
    beforeMaximizing_.reset();
    hiddenBelow_.clear();
    for (PanelDock* dock : allDocks()) {
        dock->hide();
        if (dock->isFloating()) {
            dock->setFloating(false);
        }
        removeDockWidget(dock);
        dock->refresh(false);
    }
}

void DockHost::arrangeByDefault() {
    PanelDock* first = nullptr;
    for (PanelDock* dock : docks()) {
        const bool atSide = side_.contains(dock);
        addDockWidget(atSide ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea, dock, Qt::Vertical);
        if (!atSide && first != nullptr) {
            tabifyDockWidget(first, dock);
        } else if (!atSide) {
            first = dock;
        }
        dock->show();
    }
    refreshDocks();
    first->raise();
    // A larger window gives the panels a little more, and the viewport most.
    constexpr int smallHeight = 650;
    const int upper = height() * 40 / 100;
    resizeDocks({side_.front()}, {std::clamp(width() / 5, 320, 380)}, Qt::Horizontal);
    resizeDocks({side_.front(), side_.back(), first},
                {upper, height() - upper, bottomHeight_ + (height() - smallHeight) / 5}, Qt::Vertical);
}

void DockHost::showPanel(const QWidget& panel) {
    PanelDock& dock = dockOf(panel);
    if (!arranged_ || !dock.belongsTo(*workspace_)) {
        return;
    }
    if (!dock.isFloating() || dock.isHidden()) {
        setCentreMaximized(false);
    }
    if (hiddenBelow_.contains(&dock)) {
        setBottomShown(true);
    }
    dock.show();
    layout()->activate();
    dock.raise();
    refreshDocks();
}

void DockHost::togglePanel(const QWidget& panel) {
    if (PanelDock& dock = dockOf(panel); dock.inFront()) {
        dock.close();
        refreshDocks();
    } else {
        showPanel(panel);
    }
}

QList<PanelDock*> DockHost::dockedBelow() const {
    QList<PanelDock*> below = docks();
    below.removeIf(
        [this](PanelDock* dock) { return dock->isFloating() || dockWidgetArea(dock) != Qt::BottomDockWidgetArea; });
    return below;
}

bool DockHost::showsBottom() const {
    return std::ranges::any_of(dockedBelow(), isDockedAndOpen);
}

void DockHost::setBottomShown(bool shown) {
    setCentreMaximized(false);
    QList<PanelDock*> changed = std::exchange(hiddenBelow_, {});
    if (!shown) {
        changed = dockedBelow();
        changed.removeIf([](const PanelDock* dock) { return dock->isHidden(); });
        std::ranges::stable_sort(changed, {}, &PanelDock::inFront);
        hiddenBelow_ = changed;
    } else if (changed.isEmpty() && !showsBottom()) {
        changed = dockedBelow();
        std::ranges::reverse(changed);
    }
    for (PanelDock* dock : std::as_const(changed)) {
        dock->setVisible(shown);
    }
    layout()->activate();
    if (shown && !changed.isEmpty()) {
        changed.back()->raise();
    }
    refreshDocks();
}

void DockHost::setCentreMaximized(bool maximized, bool forPlay) {
    if (!arranged_ || maximized == centreMaximized()) {
        return;
    }
    if (maximized) {
        beforeMaximizing_ = saveState();
        QList<PanelDock*> leaving = docks();
        leaving.removeIf(
            [forPlay](const PanelDock* dock) { return forPlay && dock->staysInPlay() && dock->inFront(); });
        for (PanelDock* dock : leaving) {
            if (!dock->isFloating() || dock->frameGeometry().intersects(window()->geometry())) {
                dock->hide();
            }
        }
    } else {
        restoreState(*std::exchange(beforeMaximizing_, std::nullopt));
    }
    refreshDocks();
}

QWidgetList DockHost::areas() const {
    QWidgetList shown{centralWidget()};
    for (QTabBar* bar : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (bar->isVisible() && rect().intersects(bar->geometry())) {
            shown.append(bar);
        }
    }
    for (PanelDock* dock : docks()) {
        if (dock->inFront()) {
            shown.append(dock);
        }
    }
    std::ranges::sort(shown, {},
                      [](const QWidget* area) { return std::tuple(area->isWindow(), area->x(), area->y()); });
    return shown;
}

void DockHost::showEvent(QShowEvent* /*event*/) {
    if (workspace_ && !std::exchange(arranged_, true)) {
        restoreArrangement();
    }
}

void DockHost::refreshDocks() {
    layout()->activate();
    for (PanelDock* dock : docks()) {
        dock->refresh(isDockedAndOpen(dock) && std::ranges::any_of(tabifiedDockWidgets(dock), isDockedAndOpen));
    }
    for (QTabBar* bar : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        DockTabs::attachTo(*bar);
    }
    layout()->activate();
}

} // namespace tiltyard::shell
