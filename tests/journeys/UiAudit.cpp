#include "tests/journeys/UiAudit.h"

#include "widgets/controls/Buttons.h"
#include "widgets/shell/TabOrder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOption>
#include <QTest>

#include <algorithm>

namespace tiltyard::test {
namespace {

QString textOn(const QWidget& widget) {
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    return box != nullptr ? box->currentText() : widget.property("text").toString();
}

QString describe(const QWidget& widget) {
    return QStringList{widget.metaObject()->className(), widget.objectName(), widget.accessibleName(), textOn(widget)}
        .join(u' ')
        .simplified();
}

QList<const QWidget*> visibleWidgetsIn(const QWidget& window) {
    QList<const QWidget*> shown = window.findChildren<const QWidget*>();
    shown.removeIf([&window](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return shown;
}

/// Whether a parent cuts some of it off, other than one that scrolls.
bool isClipped(const QWidget& widget) {
    for (const QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (qobject_cast<const QAbstractScrollArea*>(outer->parentWidget()) != nullptr) {
            return false;
        }
        if (!outer->rect().adjusted(-1, -1, 1, 1).contains(QRect(widget.mapTo(outer, QPoint()), widget.size()))) {
            return true;
        }
        if (outer->isWindow()) {
            break;
        }
    }
    return false;
}

bool fits(const QLabel& label) {
    // A project's own words may be of any length. They end in an ellipsis, and the tool tip has them whole.
    if (dynamic_cast<const controls::ElidedLabel*>(&label) != nullptr &&
        label.toolTip() == controls::plainToolTip(label.text())) {
        return true;
    }
    if (label.wordWrap()) {
        return label.heightForWidth(label.width()) <= label.height() + 2;
    }
    return label.sizeHint().width() <= label.width() + 2 && label.sizeHint().height() <= label.height() + 2;
}

bool fits(const QComboBox& box) {
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const QRect textRect =
        box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box);
    return box.isEditable() || box.fontMetrics().horizontalAdvance(box.currentText()) <= textRect.width();
}

bool fits(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return label->text().isEmpty() || (fits(*label) && !isClipped(widget));
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        return fits(*box) && !isClipped(widget);
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        const bool overflow = button->inherits("QToolBarExtension") ||
                              (button->inherits("QToolButton") && button->parent()->inherits("QTabBar"));
        return !overflow && !isClipped(widget) &&
               (button->text().isEmpty() || button->minimumSizeHint().width() <= button->width() + 2);
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget); field != nullptr && field->text().isEmpty()) {
        return field->fontMetrics().horizontalAdvance(field->placeholderText()) <= field->width() - 12;
    }
    const auto* scroll = qobject_cast<const QScrollArea*>(&widget);
    return scroll == nullptr || scroll->horizontalScrollBar()->maximum() == 0;
}

bool hasName(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return !widget.accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()) ||
           widget.inherits("QTabBar") || widget.inherits("QLabel") ||
           std::ranges::any_of(widget.window()->findChildren<QLabel*>(),
                               [&widget](const QLabel* label) { return label->buddy() == &widget; });
}

/// Qt's internal parts of a larger control, which carries the accessible name.
bool isInternalPart(const QWidget& widget) {
    return widget.inherits("QTableCornerButton") || widget.parent()->inherits("QLineEdit") ||
           widget.parent()->inherits("QComboBox") || widget.inherits("QWindowContainer");
}

/// After a dialog has closed, the window manager may have activated another window.
void ensureActive(QWidget& window) {
    if (QApplication::activeWindow() != &window) {
        window.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &window);
    }
}

} // namespace

QStringList layoutFaultsIn(const QWidget& window) {
    constexpr QSize screenLessTitleBar(1366, 740);
    QStringList faults;
    if (window.size().expandedTo(window.minimumSizeHint()).expandedTo(screenLessTitleBar) != screenLessTitleBar) {
        faults.append("Too large: " + window.windowTitle());
    }
    for (const QWidget* widget : visibleWidgetsIn(window)) {
        if (!fits(*widget)) {
            faults.append("Does not fit: " + describe(*widget) + " in " + describe(*widget->parentWidget()));
        }
    }
    return faults;
}

QStringList overlapsIn(const QWidget& window) {
    QList<const QWidget*> laidOut = visibleWidgetsIn(window);
    laidOut.removeIf([](const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        return widget->size().isEmpty() || (parent->layout() == nullptr && !parent->inherits("QSplitter")) ||
               widget->inherits("QSplitterHandle");
    });
    QStringList faults;
    for (const QWidget* widget : std::as_const(laidOut)) {
        const QString place = describe(*widget) + " in " + window.objectName();
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (isClipped(*widget) ||
            (label != nullptr && label->wordWrap() && !label->text().isEmpty() && !fits(*label))) {
            faults.append("Cut off: " + place);
        }
        if (!textOn(*widget).isEmpty() && widget->height() < widget->fontMetrics().height()) {
            faults.append("Too low: " + place);
        }
        for (const QWidget* other : std::as_const(laidOut)) {
            if (other < widget && other->parent() == widget->parent() &&
                other->geometry().intersects(widget->geometry())) {
                faults.append(describe(*other) + " overlaps " + place);
            }
        }
    }
    return faults;
}

QStringList unnamedControlsIn(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : visibleWidgetsIn(window)) {
        const bool stop = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        if ((stop || widget->inherits("QAbstractButton")) && !isInternalPart(*widget) && !hasName(*widget)) {
            faults.append("No name: " + describe(*widget) + " in " + describe(*widget->parentWidget()));
        }
    }
    return faults;
}

QStringList invisibleFocusIn(QWidget& area) {
    QStringList faults;
    for (QWidget* stop : shell::tabStopsIn(area)) {
        ensureActive(*area.window());
        for (QScrollArea* scroll : area.findChildren<QScrollArea*>()) {
            scroll->ensureWidgetVisible(stop);
        }
        stop->clearFocus();
        const QImage without = stop->grab().toImage();
        stop->setFocus(Qt::TabFocusReason);
        if (stop->grab().toImage() == without) {
            faults.append("Focus does not show: " + describe(*stop));
        }
    }
    return faults;
}

QStringList tabOrderFaultsIn(QWidget& dialog) {
    ensureActive(dialog);
    const auto rectOf = [&dialog](const QWidget* stop) { return QRect(stop->mapTo(&dialog, QPoint()), stop->size()); };
    QWidgetList missed = shell::tabStopsIn(dialog);
    QStringList backwards;
    missed.front()->setFocus(Qt::TabFocusReason);
    for (QWidget* stop = missed.front(); missed.removeOne(stop); stop = dialog.focusWidget()) {
        QTest::keyClick(stop, Qt::Key_Tab);
        const QRect from = rectOf(stop);
        const QRect to = rectOf(dialog.focusWidget());
        if (to.top() < from.center().y() && to.left() < from.center().x()) {
            backwards.append("Tab goes back from " + describe(*stop) + " to " + describe(*dialog.focusWidget()));
        }
    }
    // Once, from the last control to the first.
    QStringList faults = backwards.size() > 1 ? backwards : QStringList();
    for (const QWidget* stop : std::as_const(missed)) {
        faults.append("Tab misses " + describe(*stop));
    }
    return faults;
}

} // namespace tiltyard::test
