#include "widgets/playtest/play/KeysDialog.h"

#include "widgets/controls/Buttons.h"
#include "widgets/playtest/play/CameraForm.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace tiltyard::playtest {

KeysDialog::KeysDialog(const Bindings& bindings, const CameraSettings& camera, QWidget* parent)
    : QDialog(parent), bindings_(bindings), gamepadStatus_(new controls::ElidedLabel), camera_(new CameraForm) {
    setObjectName("playKeys");
    setWindowTitle(tr("Controls and Camera"));
    auto* pages = new QTabWidget;
    pages->setObjectName("pages");
    pages->setAccessibleName(windowTitle());
    pages->addTab(makeControlsPage(), tr("Controls"));
    pages->addTab(camera_, tr("Camera"));
    camera_->setSettings(camera);

    auto* box =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    connect(box, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(box->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this, pages] {
        if (pages->currentWidget() == camera_) {
            camera_->setSettings({});
        } else {
            bindings_.reset();
            showBindings();
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    layout->addWidget(box);

    auto* polling = new QTimer(this);
    connect(polling, &QTimer::timeout, this, &KeysDialog::pollGamepads);
    connect(this, &QDialog::finished, polling, &QTimer::stop);
    polling->start(30);
    pollGamepads();
    showBindings();
}

CameraSettings KeysDialog::cameraSettings() const {
    return camera_->settings();
}

QWidget* KeysDialog::makeControlsPage() {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(10);
    QLabel* hint = controls::plainLabel(tr("Click a binding, then press its new key or button. They act only while you "
                                           "control a fighter. Esc and the gamepad's Start always stop playing."),
                                        controls::WidgetStyle::Muted);
    hint->setWordWrap(true);
    grid->addWidget(hint, 0, 0, 1, 6);
    for (const int column : {0, 3}) {
        grid->addWidget(controls::plainLabel(tr("Key or mouse"), controls::WidgetStyle::Heading), 1, column + 1);
        grid->addWidget(controls::plainLabel(tr("Gamepad"), controls::WidgetStyle::Heading), 1, column + 2);
    }
    const std::vector<PlayControl> listed = bindings_.controls();
    const int count = static_cast<int>(listed.size());
    const int rows = (count + 1) / 2;
    for (int i = 0; i < count; ++i) {
        const PlayControl& action = listed[static_cast<std::size_t>(i)];
        const int row = 2 + i % rows;
        const int column = i / rows * 3;
        QLabel* title = controls::plainLabel(Bindings::titleOf(action));
        title->setIndent(column == 0 ? 0 : 14);
        grid->addWidget(title, row, column);
        grid->addWidget(makeBindingButton(action, Device::Keyboard), row, column + 1);
        grid->addWidget(makeBindingButton(action, Device::Gamepad), row, column + 2);
    }
    grid->setRowMinimumHeight(grid->rowCount(), 8);
    addOptions(*grid);
    gamepadStatus_->setObjectName("gamepadStatus");
    controls::setWidgetStyle(gamepadStatus_, controls::WidgetStyle::Muted);
    grid->addWidget(gamepadStatus_, grid->rowCount(), 0, 1, 6);
    return page;
}

QPushButton* KeysDialog::makeBindingButton(const PlayControl& action, Device device) {
    auto* button = new QPushButton;
    const QString title = Bindings::titleOf(action);
    const auto* fixed = std::get_if<PlayAction>(&action);
    button->setObjectName(QLatin1String(device == Device::Keyboard ? "key%1" : "pad%1")
                              .arg(fixed ? QString::number(static_cast<int>(*fixed)) : title));
    button->setAccessibleName(device == Device::Keyboard ? title : tr("%1 on the gamepad").arg(title));
    button->setAutoDefault(false);
    button->installEventFilter(this);
    buttons_.push_back({action, device, button});
    connect(button, &QPushButton::clicked, this, [this, binding = buttons_.back()] {
        binding.button->setFocus();
        rebinding_ = binding;
        showBindings();
    });
    return button;
}

void KeysDialog::addOptions(QGridLayout& grid) {
    const int firstRow = grid.rowCount();
    const auto addSlider = [&](const QString& label, double& value, const Bindings::Limits& limits) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(qRound(limits.min * 100), qRound(limits.max * 100));
        slider->setAccessibleName(label);
        connect(slider, &QSlider::valueChanged, this, [&value](int hundredths) { value = hundredths / 100.0; });
        const int row = firstRow + static_cast<int>(sliders_.size());
        grid.addWidget(controls::plainLabel(label), row, 0);
        grid.addWidget(slider, row, 1, 1, 2);
        sliders_.push_back({slider, &value});
    };
    addSlider(tr("Mouse speed"), bindings_.lookSpeed, Bindings::lookSpeedLimits);
    addSlider(tr("Stick look speed"), bindings_.stickLookSpeed, Bindings::stickLookSpeedLimits);
    addSlider(tr("Stick dead zone"), bindings_.deadZones.stick, Bindings::deadZoneLimits);
    addSlider(tr("Trigger dead zone"), bindings_.deadZones.trigger, Bindings::deadZoneLimits);

    const auto addSwitch = [&](const QString& label, bool& value) {
        auto* box = new QCheckBox(label);
        connect(box, &QCheckBox::toggled, this, [&value](bool checked) { value = checked; });
        grid.addWidget(box, firstRow + static_cast<int>(switches_.size()), 4, 1, 2);
        switches_.push_back({box, &value});
    };
    addSwitch(tr("Invert up and down"), bindings_.invertLook);
    addSwitch(tr("Move with the right stick"), bindings_.swapSticks);
    addSwitch(tr("List the keys when play starts"), bindings_.listsKeys);
}

bool KeysDialog::eventFilter(QObject* watched, QEvent* event) {
    if (!rebinding_ || watched != rebinding_->button) {
        return false;
    }
    Trigger trigger;
    switch (event->type()) {
    case QEvent::KeyPress:
        trigger.key = static_cast<Qt::Key>(static_cast<QKeyEvent*>(event)->key());
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        trigger.button = static_cast<QMouseEvent*>(event)->button();
        break;
    case QEvent::FocusOut:
        break;
    default:
        return false;
    }
    if (rebinding_->device == Device::Keyboard) {
        bindings_.bind(rebinding_->action, trigger);
    } else if (trigger.key == Qt::Key_Delete || trigger.key == Qt::Key_Backspace) {
        bindings_.bindGamepad(rebinding_->action, std::nullopt);
    }
    rebinding_.reset();
    showBindings();
    return event->type() != QEvent::FocusOut;
}

void KeysDialog::pollGamepads() {
    const devices::GamepadState state = gamepads_.poll(bindings_.deadZones);
    const QStringList names = gamepads_.names();
    const auto percent = [](const Vec2& stick) { return QString::number(qRound(100 * glm::length(stick))); };
    gamepadStatus_->setText(names.isEmpty()
                                ? tr("No gamepad is connected.")
                                : tr("%1: left stick %2%, right stick %3%")
                                      .arg(names.join(", "), percent(state.leftStick), percent(state.rightStick)));
    for (std::size_t i = 0; rebinding_ && rebinding_->device == Device::Gamepad && i < state.pressed.size(); ++i) {
        if (state.pressed[i]) {
            bindings_.bindGamepad(rebinding_->action, static_cast<devices::GamepadButton>(i));
            rebinding_.reset();
            showBindings();
        }
    }
}

void KeysDialog::showBindings() {
    for (const auto& [action, device, button] : buttons_) {
        const bool waits = rebinding_ && rebinding_->button == button;
        if (device == Device::Keyboard) {
            button->setText(waits ? tr("Press a key…") : bindings_.keyName(action).replace('&', "&&"));
        } else {
            const auto bound = bindings_.gamepadButtonOf(action);
            button->setText(waits ? tr("Press a button…") : bound ? nameOf(*bound) : tr("None"));
        }
        button->setMinimumWidth(std::max(124, button->sizeHint().width()));
    }
    for (const auto& [slider, value] : sliders_) {
        slider->setValue(qRound(*value * 100));
    }
    for (const auto& [box, value] : switches_) {
        box->setChecked(*value);
    }
}

} // namespace tiltyard::playtest
