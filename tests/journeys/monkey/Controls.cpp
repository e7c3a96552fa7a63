#include "tests/journeys/monkey/Controls.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTabBar>
#include <QTest>

#include <cxxabi.h>

namespace tiltyard::test {
namespace {

/// A plot, a diagram or a timeline.
bool isDrawnByUs(const QWidget& widget) {
    const QByteArray type = typeid(widget).name();
    return type.contains("tiltyard") && !type.contains("Label") &&
           (widget.findChild<QWidget*>() == nullptr || widget.focusPolicy() != Qt::NoFocus);
}

/// The middle of a row, since most of a short list is empty.
QPoint pointToUse(const QWidget& control, const QWidget& target, Choices& choices) {
    if (control.inherits("QCheckBox")) {
        return {7, control.height() / 2};
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(&control);
    QPoint point = choices.pointIn(target);
    for (int retry = 0; view != nullptr && retry < 4 && !view->indexAt(point).isValid(); ++retry) {
        point = choices.pointIn(target);
    }
    return point;
}

QString typeInto(QLineEdit& line, Choices& choices) {
    const bool searches = line.objectName().contains("search", Qt::CaseInsensitive);
    const char* text =
        searches
            ? choices.oneOf({"", "", "a"})
            : choices.oneOf({"0", "1", "2", "-3", "0,25", "0.01", "0.5", "12", "1e9", "*2", "x", "", "<b>\"&", "7/0"});
    line.setFocus();
    line.selectAll();
    QTest::keyClick(&line, Qt::Key_Backspace);
    QTest::keyClicks(&line, text);
    QTest::keyClick(&line, Qt::Key_Return);
    return text;
}

/// Qt's own drag would wait for the real pointer, so this drops the row at once, on some widget that takes drops.
void dropRow(const QAbstractItemView& view, const QPoint& at, Choices& choices) {
    const std::unique_ptr<QMimeData> data(view.indexAt(at).isValid() ? view.model()->mimeData({view.indexAt(at)})
                                                                     : nullptr);
    QWidgetList targets = view.window()->findChildren<QWidget*>();
    targets.removeIf([](const QWidget* it) { return !it->isVisible() || !it->acceptDrops() || !isDrawnByUs(*it); });
    if (data && !targets.isEmpty()) {
        QWidget* target = choices.oneOf(targets);
        const QPoint point = choices.pointIn(*target);
        QDragEnterEvent entering(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent dropping(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(target, &entering);
        if (entering.isAccepted()) {
            QApplication::sendEvent(target, &dropping);
        }
    }
}

void dragInside(const QPointer<QWidget>& target, const QPoint& from, Choices& choices) {
    const QPoint to = choices.pointIn(*target);
    const Qt::KeyboardModifiers held = choices.modifiers();
    QTest::mousePress(target, Qt::LeftButton, held, from);
    for (const QPoint& point : {(from + to) / 2, to}) {
        QCoreApplication::processEvents();
        if (target) {
            QMouseEvent move(QEvent::MouseMove, point, target->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, held);
            QApplication::sendEvent(target, &move);
        }
    }
    if (target && choices.chance(0.15)) {
        QTest::keyClick(target, choices.oneOf({Qt::Key_Escape, Qt::Key_Delete}));
    }
    if (target) {
        QTest::mouseRelease(target, Qt::LeftButton, held, to);
    }
}

} // namespace

QString classNameOf(const std::type_info& type) {
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                      std::free);
    return QString::fromLatin1(name.get()).section("::", -1);
}

QWidgetList controlsIn(const QWidget& area) {
    QWidgetList controls;
    for (QWidget* widget : area.findChildren<QWidget*>()) {
        // A link in the manual may start a browser, and a dialog is left only once it has been worked.
        const bool avoided = widget->inherits("QTextBrowser") || widget->objectName().startsWith("welcome") ||
                             qobject_cast<QDialogButtonBox*>(widget->parentWidget()) != nullptr;
        if (avoided || !widget->isVisible() || !widget->isEnabled() || widget->window() != area.window()) {
            continue;
        }
        const bool plain = widget->inherits("QLineEdit") || widget->inherits("QAbstractButton") ||
                           widget->inherits("QComboBox") || widget->inherits("QHeaderView");
        if (!plain && (widget->inherits("QAbstractItemView") || isDrawnByUs(*widget))) {
            controls.append(QWidgetList(4, widget));
        } else if (plain || widget->focusPolicy() != Qt::NoFocus || widget->inherits("QTabBar")) {
            controls.append(widget);
        }
    }
    return controls;
}

QString useControl(QWidget& control, Choices& choices) {
    QString name = classNameOf(typeid(control)) + ' ' + control.objectName() + ' ';
    if (auto* line = qobject_cast<QLineEdit*>(&control); line != nullptr && choices.chance(0.85)) {
        return name + typeInto(*line, choices);
    }
    if (qobject_cast<QComboBox*>(&control) != nullptr || qobject_cast<QPlainTextEdit*>(&control) != nullptr) {
        QTest::keyClick(&control, choices.oneOf({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_S}));
        return name;
    }
    const auto* area = qobject_cast<QAbstractScrollArea*>(&control);
    const auto* view = qobject_cast<QAbstractItemView*>(&control);
    const QPointer target(area != nullptr ? area->viewport() : &control);
    const QPoint at = pointToUse(control, *target, choices);
    // Dragging a tab, or the selected text of a label, would wait for the real pointer.
    const bool onlyClicks =
        control.inherits("QLabel") || control.inherits("QAbstractButton") || control.inherits("QTabBar");
    const double roll = onlyClicks ? 0 : control.inherits("QLineEdit") ? 0.7 : choices.unit();
    if (roll < 0.5) {
        QTest::mouseClick(target, Qt::LeftButton, choices.modifiers(), at);
        if (target && roll > 0.35) {
            QTest::mouseEvent(QTest::MouseDClick, target.data(), Qt::LeftButton, {}, at);
        }
        if (target && roll > 0.35) {
            QTest::mouseRelease(target, Qt::LeftButton, {}, at);
        }
        return name + "click";
    }
    if (roll < 0.65) {
        QContextMenuEvent request(QContextMenuEvent::Mouse, at, target->mapToGlobal(at));
        QApplication::sendEvent(target, &request);
        return name + "menu";
    }
    if (roll < 0.85 && view != nullptr && view->dragEnabled()) {
        dropRow(*view, at, choices);
        return name + "drop";
    }
    if (roll < 0.85) {
        dragInside(target, at, choices);
        return name + "drag";
    }
    if (roll < 0.92) {
        QWheelEvent turn(at, target->mapToGlobal(at), {}, {0, choices.oneOf({-600, -120, 360})}, Qt::NoButton,
                         choices.modifiers(), Qt::NoScrollPhase, false);
        QApplication::sendEvent(target, &turn);
        return name + "wheel";
    }
    control.setFocus();
    QTest::keyClick(&control, choices.oneOf({Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_End, Qt::Key_Return,
                                             Qt::Key_Delete, Qt::Key_F2}));
    return name + "key";
}

void answerPopup(QWidget& popup, Choices& choices) {
    const QPointer open(&popup);
    if (auto* menu = qobject_cast<QMenu*>(&popup)) {
        QList<QAction*> entries = menu->actions();
        entries.removeIf([](const QAction* it) { return !it->isVisible() || !it->isEnabled() || it->isSeparator(); });
        if (!entries.isEmpty() && choices.chance(0.9)) {
            menu->setActiveAction(choices.oneOf(entries));
            if (QApplication::activePopupWidget() != menu) {
                return; // An inner menu has opened.
            }
            QTest::keyClick(menu, Qt::Key_Return);
        }
    } else if (popup.objectName() == u"actionSearch") {
        QTest::keyClicks(popup.focusWidget(), choices.oneOf({"add", "frame", "suggest", "zzz"}));
        QTest::keyClick(popup.focusWidget(), Qt::Key_Return);
    }
    if (open) {
        open->close();
    }
}

} // namespace tiltyard::test
