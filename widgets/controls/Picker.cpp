#include "widgets/controls/Picker.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace tiltyard::controls {

Picker::Picker(QWidget* parent) : QComboBox(parent) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(20);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Picker::showPopup() {
    if (aboutToChoose) {
        aboutToChoose();
    }
    // The combo box's own delegate takes no notice of the style sheet.
    if (qobject_cast<QStyledItemDelegate*>(itemDelegate()) == nullptr) {
        setItemDelegate(new QStyledItemDelegate(this));
    }
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
    QComboBox::showPopup();
}

void Picker::paintEvent(QPaintEvent* event) {
    if (isEditable() || currentIndex() < 0) {
        QComboBox::paintEvent(event);
        return;
    }
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int availableWidth =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() -
        (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, availableWidth);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void Picker::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void Picker::keyPressEvent(QKeyEvent* event) {
    if (aboutToChoose && !(isEditable() && !event->text().isEmpty())) {
        aboutToChoose();
    }
    QComboBox::keyPressEvent(event);
}

} // namespace tiltyard::controls
