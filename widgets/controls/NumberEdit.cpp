#include "widgets/controls/NumberEdit.h"

#include "widgets/controls/Theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace tiltyard::controls {
namespace {

constexpr double pixelsPerStep = 6;

/// `value` at a multiple of `step`, without the floating-point noise that would show in the file.
double roundedTo(double value, double step) {
    return QString::number(std::round(value / step) * step, 'g', 12).toDouble();
}

} // namespace

NumberEdit::NumberEdit(QWidget* parent) : QLineEdit(parent) {
    // A click gives the focus only once it is known not to be a drag.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    showValue();
}

void NumberEdit::setValue(double value) {
    value_ = value;
    blank_ = mixed_ = false;
    if (!isModified()) {
        showValue();
    }
}

void NumberEdit::setMixed() {
    setBlank(tr("Mixed"));
    mixed_ = true;
}

void NumberEdit::setBlank(const QString& meaning) {
    setPlaceholderText(meaning);
    blank_ = true;
    mixed_ = false;
    if (!isModified()) {
        showValue();
    }
}

void NumberEdit::setInherited(bool inherited) {
    setInheritedStyle(this, inherited);
}

void NumberEdit::setRange(const Range& range) {
    range_ = range;
}

void NumberEdit::setUnit(Unit unit) {
    const Text symbol = symbolOf(unit);
    setSuffix(QCoreApplication::translate(symbol.context, symbol.source));
    if (unit == Unit::Degrees || unit == Unit::DegreesPerSecond || unit == Unit::Kilograms) {
        step_ = 1;
    } else if (unit == Unit::Seconds || unit == Unit::Multiplier) {
        step_ = 0.01;
    }
}

void NumberEdit::setSuffix(const QString& suffix) {
    suffix_ = suffix;
    setTextMargins(textMargins().left(), 0, fontMetrics().horizontalAdvance(suffix), 0);
    setAccessibleDescription(suffix);
}

void NumberEdit::setInteger(bool integer) {
    integer_ = integer;
    step_ = integer ? 1 : step_;
}

void NumberEdit::setStep(double step) {
    step_ = step;
}

void NumberEdit::setAxis(int axis) {
    axis_ = axis;
    setTextMargins(fontMetrics().horizontalAdvance(u'X'), 0, textMargins().right(), 0);
}

QSize NumberEdit::sizeHint() const {
    return minimumSizeHint() + QSize(fontMetrics().horizontalAdvance(u'0') * 4, 0);
}

QSize NumberEdit::minimumSizeHint() const {
    const int digits = fontMetrics().horizontalAdvance(u'0') * 3;
    return {digits + textMargins().left() + textMargins().right() + 14, QLineEdit::sizeHint().height()};
}

bool NumberEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Escape && isModified()) {
            event->accept();
            return true;
        }
        // With nothing typed, undo means the project's.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            event->ignore();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void NumberEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    const QRect inside = rect().adjusted(4, 0, -5, 0);
    painter.setPen(isEnabled() ? theme().mutedText : theme().faintText);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, suffix_);
    if (axis_ >= 0) {
        QFont small = font();
        small.setPixelSize(fontInfo().pixelSize() - 3);
        small.setBold(true);
        painter.setFont(small);
        painter.setPen(theme().axes[static_cast<std::size_t>(axis_)]);
        painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, QString(QChar(u'X' + axis_)));
    }
}

void NumberEdit::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        cancelDrag();
    } else if (hasFocus() || isReadOnly() || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
    } else {
        drag_ = Drag{.startValue = value_,
                     .unrounded = mixed_ ? 0 : value_,
                     .lastX = event->position().x(),
                     .offset = mixed_ ? std::optional(0.0) : std::nullopt};
    }
}

void NumberEdit::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        if (hasFocus()) {
            QLineEdit::mouseMoveEvent(event);
        }
        return;
    }
    const double pixels = event->position().x() - drag_->lastX;
    if (!drag_->moved && std::abs(pixels) < pixelsPerStep / 2) {
        return;
    }
    if (!drag_->moved) {
        drag_->moved = true;
        grabKeyboard(); // So that Esc comes here.
    }
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? step_ / 10 : step_;
    drag_->lastX = event->position().x();
    if (drag_->offset) {
        drag_->unrounded += pixels / pixelsPerStep * step;
        drag_->offset = roundedTo(drag_->unrounded, integer_ ? 1 : step);
        showValue();
        emit draggedEach({.offset = *drag_->offset});
        return;
    }
    drag_->unrounded = std::clamp(drag_->unrounded + pixels / pixelsPerStep * step, range_.min, range_.max);
    if (const double value = constrain(roundedTo(drag_->unrounded, step)); value != value_) {
        setValue(value);
        emit dragged(value);
    }
}

void NumberEdit::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (!drag->moved) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    } else if (drag->offset) {
        releaseKeyboard();
        commitChange({.offset = *drag->offset});
    } else {
        releaseKeyboard();
        emit edited(value_);
    }
}

void NumberEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (drag_) {
        if (key == Qt::Key_Escape || key == Qt::Key_Delete || event->matches(QKeySequence::Undo)) {
            cancelDrag();
        }
    } else if (key == Qt::Key_Escape && isModified()) {
        showValue();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const double step = event->modifiers().testFlag(Qt::ShiftModifier) && !integer_ ? step_ / 10 : step_;
        const NumberChange change{.offset = key == Qt::Key_Up ? step : -step};
        if (mixed_ && !isModified()) {
            commitChange(change);
        } else {
            commitValue(roundedTo(change.of(parseTypedNumber(text()).value_or(value_)), 1e-6));
        }
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && isModified()) {
        commitText();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberEdit::focusInEvent(QFocusEvent* event) {
    setCursor(Qt::IBeamCursor);
    QLineEdit::focusInEvent(event);
}

void NumberEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        setCursor(Qt::SizeHorCursor);
        commitText();
        setCursorPosition(0);
    }
}

void NumberEdit::hideEvent(QHideEvent* event) {
    cancelDrag();
    QLineEdit::hideEvent(event);
}

void NumberEdit::showValue() {
    if (drag_ && drag_->offset) {
        setText((*drag_->offset < 0 ? QStringLiteral("-=") : QStringLiteral("+=")) +
                numberText(std::abs(*drag_->offset)));
    } else {
        setText(blank_ ? QString() : numberText(value_));
    }
    if (hasFocus()) {
        selectAll();
    } else {
        setCursorPosition(0);
    }
}

void NumberEdit::commitText() {
    if (!isModified()) {
        return;
    }
    QString typed = text().trimmed();
    typed.chop(typed.endsWith(suffix_) ? suffix_.size() : 0);
    const std::optional<NumberChange> change = parseTypedChange(typed);
    if (change && mixed_) {
        commitChange(*change);
        return;
    }
    const std::optional<double> number = change && !blank_ ? change->of(value_) : parseTypedNumber(typed);
    const auto explain = [this](const QString& reason) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), reason, this);
    };
    if (!number) {
        showValue();
        if (typed.isEmpty()) {
            emit emptied();
        } else {
            explain(tr("That is not a number, so the value stays as it was."));
        }
        return;
    }
    if (*number > range_.max) {
        explain(tr("The maximum is %1.").arg(numberText(range_.max)));
    } else if (!range_.contains(*number)) {
        explain(
            (range_.minExclusive ? tr("It must be above %1.") : tr("The minimum is %1.")).arg(numberText(range_.min)));
    }
    commitValue(*number);
}

void NumberEdit::commitValue(double value) {
    value_ = constrain(value);
    blank_ = mixed_ = false;
    showValue();
    emit edited(value_);
}

void NumberEdit::commitChange(const NumberChange& change) {
    showValue();
    emit changedEach(change);
}

void NumberEdit::cancelDrag() {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt); drag && drag->moved) {
        releaseKeyboard();
        if (drag->offset) {
            setMixed();
        } else {
            setValue(drag->startValue);
        }
        emit dragCancelled();
    }
}

double NumberEdit::constrain(double value) const {
    const double inside = std::clamp(integer_ ? std::round(value) : value, range_.min, range_.max);
    // An exclusive bound has no nearest value, so the last valid one is kept.
    return range_.contains(inside) ? inside + 0.0 : value_;
}

} // namespace tiltyard::controls
