#include "widgets/playtest/play/KeysDialog.h"

#include "widgets/controls/Buttons.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>

namespace tiltyard::playtest {

KeysDialog::KeysDialog(const Bindings& bindings, QWidget* parent)
    : QDialog(parent), bindings_(bindings), lookSpeed_(new QSlider(Qt::Horizontal)),
      invert_(new QCheckBox(tr("Invert up and down"))) {
    setObjectName("playKeys");
    setWindowTitle(tr("Player Keys"));
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    QLabel* hint = controls::plainLabel(
        tr("Click an action, then press its new key or mouse button. These keys act only while you "
           "control a fighter, and Esc always gives the mouse back."),
        controls::WidgetStyle::Muted);
    hint->setWordWrap(true);
    grid->addWidget(hint, 0, 0, 1, 4);
    constexpr int rows = playActionCount / 2;
    for (int i = 0; i < static_cast<int>(playActionCount); ++i) {
        const auto action = static_cast<PlayAction>(i);
        auto* button = buttons_[i] = new QPushButton;
        button->setObjectName(QStringLiteral("key%1").arg(i));
        button->setAccessibleName(Bindings::titleOf(action));
        button->setAutoDefault(false);
        button->setMinimumWidth(130);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, action, button] {
            rebinding_ = action;
            button->setFocus();
            showBindings();
        });
        grid->addWidget(controls::plainLabel(Bindings::titleOf(action)), 1 + i % rows, i / rows * 2);
        grid->addWidget(button, 1 + i % rows, i / rows * 2 + 1);
    }
    lookSpeed_->setRange(2, 60);
    lookSpeed_->setAccessibleName(tr("Mouse speed"));
    connect(lookSpeed_, &QSlider::valueChanged, this, [this](int value) { bindings_.lookSpeed = value / 100.0; });
    connect(invert_, &QCheckBox::toggled, this, [this](bool inverted) { bindings_.invertLook = inverted; });
    grid->addWidget(controls::plainLabel(tr("Mouse speed")), rows + 1, 0);
    grid->addWidget(lookSpeed_, rows + 1, 1);
    grid->addWidget(invert_, rows + 1, 2, 1, 2);

    auto* box =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    connect(box, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(box->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        bindings_ = {};
        showBindings();
    });
    grid->addWidget(box, rows + 2, 0, 1, 4);
    showBindings();
}

bool KeysDialog::eventFilter(QObject* watched, QEvent* event) {
    if (!rebinding_ || watched != buttons_[static_cast<std::size_t>(*rebinding_)]) {
        return false;
    }
    switch (event->type()) {
    case QEvent::KeyPress:
        bindings_.bind(*rebinding_, {static_cast<Qt::Key>(static_cast<QKeyEvent*>(event)->key())});
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        bindings_.bind(*rebinding_, {.button = static_cast<QMouseEvent*>(event)->button()});
        break;
    case QEvent::FocusOut:
        break;
    default:
        return false;
    }
    rebinding_.reset();
    showBindings();
    return event->type() != QEvent::FocusOut;
}

void KeysDialog::showBindings() {
    for (std::size_t i = 0; i < playActionCount; ++i) {
        const auto action = static_cast<PlayAction>(i);
        buttons_[i]->setText(action == rebinding_ ? tr("Press a key…") : bindings_.keyName(action).replace('&', "&&"));
    }
    lookSpeed_->setValue(qRound(bindings_.lookSpeed * 100));
    invert_->setChecked(bindings_.invertLook);
}

} // namespace tiltyard::playtest
