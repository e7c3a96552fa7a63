#include "widgets/shell/WindowLayout.h"

#include "widgets/inspector/Inspector.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/TabOrder.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Outliner.h"

#include <QBoxLayout>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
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

QString heightKey(const QString& workspace) {
    return QLatin1String("layout/panelShare/") + workspace;
}

} // namespace

WindowLayout::WindowLayout(document::Document& document, QWidget* parent)
    : QWidget(parent), workspaceBar_(makeBar("workspaceBar", tr("Workspaces"))),
      playBar_(makeBar("playBar", tr("Playing"))), toolBar_(makeBar("toolBar", tr("Tools"))),
      viewBar_(makeBar("viewBar", tr("View"))), notices_(new Notices), outliner_(new workspace::Outliner(document)),
      viewport_(new viewport::Viewport), inspector_(new inspector::Inspector(document)), panels_(new QTabWidget),
      horizontalSplitter_(new QSplitter), verticalSplitter_(new QSplitter(Qt::Vertical)) {
    workspaceBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    panels_->setObjectName(QStringLiteral("panels"));
    panels_->setAccessibleName(tr("Panels"));
    panels_->setAutoFillBackground(true);
    // The widest panel of any workspace must not decide how narrow the window can be.
    panels_->setMinimumSize(320, 90);
    outliner_->setMinimumWidth(150);
    inspector_->setMinimumWidth(280);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(sideBySide(workspaceBar_, playBar_));
    column->addWidget(horizontalSplitter_, 1);
    horizontalSplitter_->addWidget(outliner_);
    horizontalSplitter_->addWidget(verticalSplitter_);
    verticalSplitter_->addWidget(makeViewportArea());
    verticalSplitter_->addWidget(panels_);
    horizontalSplitter_->addWidget(inspector_);
    horizontalSplitter_->setStretchFactor(1, 1);
    for (QSplitter* splitter : {horizontalSplitter_, verticalSplitter_}) {
        splitter->setHandleWidth(4);
        splitter->setChildrenCollapsible(false);
    }
    connect(verticalSplitter_, &QSplitter::splitterMoved, this, [this] {
        QSettings().setValue(heightKey(workspace_),
                             static_cast<double>(panels_->height()) / verticalSplitter_->height());
    });
}

QWidget* WindowLayout::makeViewportArea() {
    auto* area = new QWidget;
    area->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(area);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(sideBySide(toolBar_, viewBar_));
    column->addWidget(notices_);
    column->addWidget(viewport_, 1);
    viewport_->setMinimumSize(200, 120);
    return area;
}

void WindowLayout::addPanel(const QString& workspace, const QString& title, QWidget* panel) {
    panels_->addTab(panel, title);
    owners_[panel] = workspace;
    lastPanel_.emplace(workspace, panel);
}

void WindowLayout::showPanel(QWidget* panel) {
    if (panels_->isTabVisible(panels_->indexOf(panel))) {
        panels_->setCurrentWidget(panel);
        setShown(Side::Bottom, true);
    }
}

void WindowLayout::showWorkspace(const QString& id) {
    if (!workspace_.isEmpty()) {
        lastPanel_[workspace_] = panels_->currentWidget();
    }
    workspace_ = id;
    // The wanted tab comes first, so that no other is shown on the way as tabs are hidden.
    const int wanted = panels_->indexOf(lastPanel_.at(lastPanel_.contains(id) ? id : QString()));
    panels_->setTabVisible(wanted, true);
    panels_->setCurrentIndex(wanted);
    for (const auto& [panel, owner] : owners_) {
        panels_->setTabVisible(panels_->indexOf(panel), owner.isEmpty() || owner == id);
    }
    restoreHeight();
}

bool WindowLayout::shows(Side side) const {
    return !widgetAt(side)->isHidden();
}

void WindowLayout::setShown(Side side, bool shown) {
    widgetAt(side)->setVisible(shown);
}

QWidget* WindowLayout::focused() const {
    QWidget* widget = window()->focusWidget();
    return widget == nullptr && surfaceHasKeyboard(*viewport_) ? viewport_->focusProxy() : widget;
}

void WindowLayout::focusNextArea(int direction) {
    QWidgetList areas{outliner_, viewport_, panels_, inspector_};
    areas.removeIf([](QWidget* area) { return area->isHidden() || tabStopsIn(*area).isEmpty(); });
    const QWidget* focus = focused();
    const auto current =
        std::ranges::find_if(areas, [focus](const QWidget* area) { return area->isAncestorOf(focus); });
    if (!areas.isEmpty()) {
        QWidget* next = areas[(current - areas.begin() + direction + areas.size()) % areas.size()];
        focusWidgetAt(*tabStopsIn(*next).front(), Qt::TabFocusReason);
    }
}

void WindowLayout::focusNextControl(bool forwards) {
    const QWidgetList stops = tabStopsIn(*this);
    const qsizetype current = stops.indexOf(focused());
    if (current < 0) {
        // The control that had the keyboard has gone. The viewport is safe: stray keys edit no field there.
        focusViewport(*viewport_);
    } else {
        focusWidgetAt(*stops[(current + (forwards ? 1 : stops.size() - 1)) % stops.size()],
                      forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
}

void WindowLayout::focusWidgetAt(QWidget& stop, Qt::FocusReason reason) {
    stop.setFocus(reason);
    if (viewport_->isAncestorOf(&stop)) {
        emit viewportReachedByKey();
    }
}

void WindowLayout::saveLayout() {
    QSettings settings;
    settings.setValue("layout/window", window()->saveGeometry());
    settings.setValue("layout/across", horizontalSplitter_->saveState());
}

void WindowLayout::restoreLayout() {
    const QSettings settings;
    if (!window()->restoreGeometry(settings.value("layout/window").toByteArray())) {
        window()->resize(QSize(1560, 940).boundedTo(screen()->availableSize() - QSize(8, 40)));
    }
    if (!horizontalSplitter_->restoreState(settings.value("layout/across").toByteArray())) {
        horizontalSplitter_->setSizes({215, 800, 320});
    }
}

void WindowLayout::reset() {
    QSettings().remove("layout");
    for (const Side side : {Side::Left, Side::Right, Side::Bottom}) {
        setShown(side, true);
    }
    horizontalSplitter_->setSizes({215, horizontalSplitter_->width() - 543, 320});
    restoreHeight();
}

QWidget* WindowLayout::widgetAt(Side side) const {
    switch (side) {
    case Side::Left:
        return outliner_;
    case Side::Right:
        return inspector_;
    default:
        return panels_;
    }
}

void WindowLayout::restoreHeight() {
    // The workspaces whose work is done in their panel start with a tall one.
    const bool tall = workspace_ == u"attacks" || workspace_ == u"balance";
    const double fraction =
        std::clamp(QSettings().value(heightKey(workspace_), tall ? 0.52 : 0.34).toDouble(), 0.05, 0.9);
    constexpr double whole = 10000;
    verticalSplitter_->setSizes({static_cast<int>(whole * (1 - fraction)), static_cast<int>(whole * fraction)});
}

} // namespace tiltyard::shell
