#include "widgets/controls/EmptyNote.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tiltyard {

EmptyNote::EmptyNote(const QString& iconName, const QString& text, QWidget* parent)
    : QWidget(parent), text_(plainLabel(text, Look::Muted)), buttons_(new QHBoxLayout) {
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

void EmptyNote::setText(const QString& text) {
    text_->setText(text);
}

void EmptyNote::addButton(QAction* action) {
    constexpr int stretches = 2;
    QPushButton* button = pushButtonFor(action);
    // A clicked button would hand the keyboard to whatever replaces the note, and Space would no longer play.
    button->setFocusPolicy(Qt::TabFocus);
    setLook(button, buttons_->count() == stretches ? Look::Primary : Look::Plain);
    buttons_->insertWidget(buttons_->count() - 1, button);
}

} // namespace tiltyard
