#include "widgets/shell/TabOrder.h"

#include <algorithm>

namespace tiltyard::shell {
namespace {

QWidgetList childrenInReadingOrder(const QWidget& parent) {
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget* child) { return !child->isVisible() || !child->isEnabled() || child->isWindow(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto line = children.begin(); line != children.end();) {
        const int middle = (*line)->geometry().center().y();
        const auto end =
            std::find_if(line + 1, children.end(), [middle](const QWidget* child) { return child->y() > middle; });
        std::ranges::stable_sort(line, end, {}, &QWidget::x);
        line = end;
    }
    return children;
}

} // namespace

QWidgetList tabStopsIn(QWidget& root) {
    QWidgetList stops;
    if ((root.focusPolicy() & Qt::TabFocus) != 0 && root.focusProxy() == nullptr) {
        stops.append(&root);
    }
    for (QWidget* child : childrenInReadingOrder(root)) {
        stops += tabStopsIn(*child);
    }
    return stops;
}

} // namespace tiltyard::shell
