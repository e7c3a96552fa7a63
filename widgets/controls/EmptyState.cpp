#include "widgets/controls/EmptyState.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tiltyard::controls {

EmptyState::EmptyState(const QString& iconName, const QString& text, QWidget* parent)
    : QWidget(parent), text_(plainLabel(text, WidgetStyle::Muted)), buttons_(new QHBoxLayout) {
    text_->setAlignment(Qt::AlignCenter);
    text_->setWordWrap(true);
    buttons_->addStretch();
    buttons_->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 8, 16, 8);
    column->setSpacing(8);
    column->addStretch();
    column->addWidget(new IconLabel(icon(iconName, &Theme::faintText), 32), 0, Qt::AlignHCenter);
    column->addWidget(text_);
    column->addLayout(buttons_);
    column->addStretch();
}

void EmptyState::setText(const QString& text) {
    text_->setText(text);
}

void EmptyState::addButton(QAction* action) {
    constexpr int stretches = 2;
    QPushButton* button = pushButtonFor(action);
    // A clicked button would hand the keyboard to whatever replaces the note, and Space would no longer play.
    button->setFocusPolicy(Qt::TabFocus);
    setWidgetStyle(button, buttons_->count() == stretches ? WidgetStyle::Primary : WidgetStyle::Plain);
    buttons_->insertWidget(buttons_->count() - 1, button);
}

} // namespace tiltyard::controls
