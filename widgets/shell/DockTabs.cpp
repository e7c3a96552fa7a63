#include "widgets/shell/DockTabs.h"

#include "widgets/shell/PanelDock.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTabBar>

#include <utility>

namespace tiltyard::shell {

void DockTabs::attachTo(QTabBar& bar) {
    if (bar.findChild<DockTabs*>() == nullptr) {
        new DockTabs(bar);
    }
    for (int tab = 0; tab < bar.count(); ++tab) {
        for (const QTabBar::ButtonPosition side : {QTabBar::LeftSide, QTabBar::RightSide}) {
            if (QWidget* close = bar.tabButton(tab, side)) {
                close->setAccessibleName(tr("Close %1").arg(bar.tabText(tab)));
                close->setToolTip(close->accessibleName());
            }
        }
    }
}

DockTabs::DockTabs(QTabBar& bar) : QObject(&bar), bar_(bar) {
    bar.setObjectName(QStringLiteral("dockTabs"));
    bar.setAccessibleName(tr("Panels"));
    bar.setExpanding(false);
    bar.setElideMode(Qt::ElideNone);
    bar.setTabsClosable(true);
    bar.installEventFilter(this);
    connect(&bar, &QTabBar::tabCloseRequested, this, [this](int tab) {
        if (PanelDock* dock = dockAt(tab)) {
            dock->close();
        }
    });
}

bool DockTabs::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        const auto* asked = static_cast<QContextMenuEvent*>(event);
        const bool byPointer = asked->reason() == QContextMenuEvent::Mouse;
        if (PanelDock* dock = dockAt(byPointer ? bar_.tabAt(asked->pos()) : bar_.currentIndex())) {
            dock->showMenu(asked->globalPos());
        }
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    const QPoint position = mouse->position().toPoint();
    const int slack = 2 * QApplication::startDragDistance();
    if (event->type() != QEvent::MouseMove) {
        const bool down = event->type() != QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton;
        pressed_ = down ? dockAt(bar_.tabAt(position)) : nullptr;
        if (pressed_ != nullptr && event->type() == QEvent::MouseButtonDblClick) {
            std::exchange(pressed_, nullptr)->setFloating(true);
            return true;
        }
    } else if (pressed_ != nullptr && !bar_.rect().adjusted(-slack, -slack, slack, slack).contains(position)) {
        PanelDock* dragged = pressed_;
        QMouseEvent release(QEvent::MouseButtonRelease, mouse->position(), mouse->globalPosition(), Qt::LeftButton,
                            Qt::NoButton, Qt::NoModifier);
        QApplication::sendEvent(&bar_, &release);
        dragged->startDrag(mouse->globalPosition().toPoint());
        return true;
    }
    return false;
}

PanelDock* DockTabs::dockAt(int tab) const {
    for (PanelDock* dock : bar_.parent()->findChildren<PanelDock*>(Qt::FindDirectChildrenOnly)) {
        if (!dock->isHidden() && dock->windowTitle() == bar_.tabText(tab)) {
            return dock;
        }
    }
    return nullptr;
}

} // namespace tiltyard::shell
