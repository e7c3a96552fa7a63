#include "widgets/shell/WindowLayout.h"

#include "widgets/inspector/Inspector.h"
#include "widgets/shell/DockHost.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/PanelDock.h"
#include "widgets/shell/TabOrder.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Outliner.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

#include <algorithm>

namespace tiltyard::shell {
namespace {

QToolBar* makeBar(const char* name, const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(QLatin1String(name));
    bar->setAccessibleName(title);
    bar->setIconSize({18, 18});
    return bar;
}

QWidget* sideBySide(QToolBar* left, QToolBar* right) {
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(left, 1);
    row->addWidget(right);
    return strip;
}

} // namespace

WindowLayout::WindowLayout(document::Document& document, QWidget* parent)
    : QWidget(parent), workspaceBar_(makeBar("workspaceBar", tr("Workspaces"))),
      playBar_(makeBar("playBar", tr("Playing"))), toolBar_(makeBar("toolBar", tr("Tools"))),
      viewBar_(makeBar("viewBar", tr("View"))), notices_(new Notices), outliner_(new workspace::Outliner(document)),
      views_(new ViewGrid), inspector_(new inspector::Inspector(document)),
      topStrip_(sideBySide(workspaceBar_, playBar_)), toolStrip_(sideBySide(toolBar_, viewBar_)),
      docks_(new DockHost(makeViewportArea())) {
    workspaceBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    outliner_->setMinimumSize(150, 110);
    inspector_->setMinimumSize(280, 170);
    docks_->addSideDock(new PanelDock(QStringLiteral("outliner"), tr("Outliner"), outliner_, std::nullopt));
    docks_->addSideDock(new PanelDock(QStringLiteral("inspector"), tr("Inspector"), inspector_, std::nullopt));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(topStrip_);
    column->addWidget(docks_, 1);
}

QWidget* WindowLayout::makeViewportArea() {
    auto* area = new QWidget;
    area->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(area);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(toolStrip_);
    column->addWidget(notices_);
    column->addWidget(views_, 1);
    return area;
}

viewport::Viewport& WindowLayout::viewport() const {
    return views_->mainView();
}

void WindowLayout::addAboveViews(QWidget* bar) {
    auto* column = static_cast<QBoxLayout*>(views_->parentWidget()->layout());
    column->insertWidget(column->indexOf(views_), bar);
}

void WindowLayout::fitToolStrip() {
    const bool hasTools = std::ranges::any_of(toolBar_->actions(), &QAction::isVisible);
    QWidget* strip = hasTools ? toolStrip_ : topStrip_;
    if (viewBar_->parentWidget() != strip) {
        static_cast<QBoxLayout*>(strip->layout())->insertWidget(1, viewBar_);
    }
    toolStrip_->setVisible(hasTools);
}

void WindowLayout::setPlayMode(bool playing) {
    if (playing == topStrip_->isHidden()) {
        return;
    }
    if (playing) {
        viewport().setFocus();
        maximizedBeforePlay_ = docks_->centreMaximized();
    }
    for (QWidget* part : QWidgetList{window()->findChild<QMenuBar*>(), topStrip_, toolStrip_, notices_}) {
        part->setHidden(playing);
    }
    if (!playing) {
        fitToolStrip();
    }
    views_->setMainViewOnly(playing);
    // The docks are fitted to the room that there is when they come back.
    window()->layout()->activate();
    layout()->activate();
    docks_->setCentreMaximized(playing || maximizedBeforePlay_, playing);
}

QWidget* WindowLayout::focused() const {
    const QWidget* active = QApplication::activeWindow();
    return (qobject_cast<const PanelDock*>(active) != nullptr ? active : window())->focusWidget();
}

void WindowLayout::focusNextArea(int direction) {
    QWidgetList areas = docks_->areas();
    std::ranges::replace(areas, docks_->centralWidget(), views_);
    areas.removeIf([](QWidget* area) { return tabStopsIn(*area).isEmpty(); });
    QWidget* focus = focused();
    const auto current =
        std::ranges::find_if(areas, [focus](const QWidget* area) { return area->isAncestorOf(focus); });
    if (!areas.isEmpty()) {
        QWidget* next = areas[(current - areas.begin() + direction + areas.size()) % areas.size()];
        if (next->window() != QApplication::activeWindow()) {
            next->activateWindow();
        }
        focusWidgetAt(*tabStopsIn(*next).front(), Qt::TabFocusReason);
    }
}

void WindowLayout::focusNextControl(bool forwards) {
    QWidgetList stops = tabStopsIn(*topStrip_);
    for (QWidget* area : docks_->areas()) {
        stops += area->isWindow() ? QWidgetList() : tabStopsIn(*area);
    }
    const qsizetype current = stops.indexOf(focused());
    if (current < 0) {
        // The control that had the keyboard has gone. The viewport is safe: stray keys edit no field there.
        viewport().setFocus();
    } else {
        focusWidgetAt(*stops[(current + (forwards ? 1 : stops.size() - 1)) % stops.size()],
                      forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
}

void WindowLayout::focusWidgetAt(QWidget& stop, Qt::FocusReason reason) {
    stop.setFocus(reason);
    if (views_->isAncestorOf(&stop)) {
        emit viewportReachedByKey(&stop);
    }
}

void WindowLayout::saveLayout() {
    QSettings().setValue("layout/window", window()->saveGeometry());
    docks_->saveArrangement();
}

void WindowLayout::restoreLayout() {
    if (!window()->restoreGeometry(QSettings().value("layout/window").toByteArray())) {
        window()->resize(QSize(1560, 940).boundedTo(screen()->availableSize() - QSize(8, 40)));
    }
}

} // namespace tiltyard::shell
