#include "widgets/playtest/play/Bindings.h"

#include "core/io/QtText.h"
#include "core/model/Moves.h"
#include "widgets/render/Input.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QSettings>

#include <algorithm>
#include <array>
#include <string_view>

namespace tiltyard::playtest {
namespace {

using devices::GamepadButton;

struct PlayActionEntry {
    const char* id;
    const char* title;
    Trigger defaultTrigger;
    std::optional<GamepadButton> defaultButton;
};

constexpr std::array<PlayActionEntry, playActionCount> playActions{{
    {"forward", QT_TRANSLATE_NOOP("Bindings", "Forward"), {Qt::Key_W}, GamepadButton::Up},
    {"back", QT_TRANSLATE_NOOP("Bindings", "Back"), {Qt::Key_S}, GamepadButton::Down},
    {"left", QT_TRANSLATE_NOOP("Bindings", "Left"), {Qt::Key_A}, GamepadButton::Left},
    {"right", QT_TRANSLATE_NOOP("Bindings", "Right"), {Qt::Key_D}, GamepadButton::Right},
    {"turnLeft", QT_TRANSLATE_NOOP("Bindings", "Turn left"), {Qt::Key_Left}},
    {"turnRight", QT_TRANSLATE_NOOP("Bindings", "Turn right"), {Qt::Key_Right}},
    {"jump", QT_TRANSLATE_NOOP("Bindings", "Jump, swim up"), {Qt::Key_Space}, GamepadButton::A},
    {"dodge", QT_TRANSLATE_NOOP("Bindings", "Dodge"), {Qt::Key_E}, GamepadButton::B},
    {"crouch", QT_TRANSLATE_NOOP("Bindings", "Crouch, dive"), {Qt::Key_C}, GamepadButton::LeftStick},
    {"walk", QT_TRANSLATE_NOOP("Bindings", "Walk"), {Qt::Key_Shift}, GamepadButton::LeftBumper},
    {"attack", QT_TRANSLATE_NOOP("Bindings", "Attack"), {.button = Qt::LeftButton}, GamepadButton::RightTrigger},
    {"block", QT_TRANSLATE_NOOP("Bindings", "Block"), {.button = Qt::RightButton}, GamepadButton::LeftTrigger},
    {"nextStance", QT_TRANSLATE_NOOP("Bindings", "Next stance"), {Qt::Key_Q}, GamepadButton::Y},
    {"nextWeapon", QT_TRANSLATE_NOOP("Bindings", "Next weapon"), {Qt::Key_X}, GamepadButton::X},
    {"lockOn", QT_TRANSLATE_NOOP("Bindings", "Lock on"), {Qt::Key_Tab}, GamepadButton::RightStick},
    {"listKeys", QT_TRANSLATE_NOOP("Bindings", "Show or hide the keys"), {Qt::Key_F1}, GamepadButton::Back},
}};

struct ButtonDefault {
    std::string_view name;
    Qt::Key key;
    GamepadButton gamepadButton;
};

constexpr std::array<ButtonDefault, 3> buttonDefaults{{{"heavy", Qt::Key_R, GamepadButton::RightBumper},
                                                       {"parry", Qt::Key_F, GamepadButton::LeftBumper},
                                                       {"kick", Qt::Key_V, GamepadButton::Up}}};

/// For any other button, nearest to the left hand first. Qt's code for each is its character.
constexpr std::string_view spareKeys = "GTZBRFV1234567890HYNUJMIKOLP";
constexpr std::array spareGamepadButtons{GamepadButton::RightBumper, GamepadButton::LeftBumper, GamepadButton::Up,
                                         GamepadButton::Down,        GamepadButton::Left,       GamepadButton::Right};

/// Whether the stick does the same, so that a button of the move set may take its place on the gamepad.
bool givesWay(const PlayControl& control) {
    const auto* action = std::get_if<PlayAction>(&control);
    return action && (*action <= PlayAction::Right || *action == PlayAction::Walk);
}

QString settingsIdOf(const PlayControl& control) {
    const auto* action = std::get_if<PlayAction>(&control);
    return action ? QString::fromLatin1(playActions[static_cast<std::size_t>(*action)].id)
                  : "buttons/" +
                        QString::fromLatin1(io::toQt(std::get<std::string>(control)).toUtf8().toPercentEncoding());
}

QString settingsKey(const QString& id) {
    return QStringLiteral("playtest/") + id;
}

QString gamepadSettingsKey(const QString& id) {
    return QStringLiteral("gamepad/") + id;
}

/// A key is stored as its code, and a mouse button as the negative of its own.
Trigger storedTrigger(const QSettings& settings, const PlayControl& control) {
    const int code = settings.value(settingsKey(settingsIdOf(control))).toInt();
    if (code < 0 && code >= -static_cast<int>(Qt::MaxMouseButton)) {
        return {.button = static_cast<Qt::MouseButton>(-code)};
    }
    return code > 0 && code < Qt::Key_unknown ? Trigger{static_cast<Qt::Key>(code)} : Trigger{};
}

struct StoredGamepadButton {
    bool isStored = false;
    std::optional<GamepadButton> button;
};

/// A gamepad button is stored as its number, and none as -1.
StoredGamepadButton storedGamepadButton(const QSettings& settings, const PlayControl& control) {
    bool isNumber = false;
    const int number = settings.value(gamepadSettingsKey(settingsIdOf(control))).toInt(&isNumber);
    if (!isNumber || number >= static_cast<int>(devices::gamepadButtonCount)) {
        return {};
    }
    return {true, number < 0 ? std::nullopt : std::optional(static_cast<GamepadButton>(number))};
}

void loadNumber(const QSettings& settings, const QString& key, const Bindings::Limits& limits, double& number) {
    const double stored = settings.value(key).toDouble();
    number = stored >= limits.min && stored <= limits.max ? stored : number;
}

} // namespace

Trigger Trigger::of(const render::Input& input) {
    const bool isKey = input.kind == render::Input::Kind::KeyDown || input.kind == render::Input::Kind::KeyUp;
    // Shift and Tab together arrive as another key, and Shift is held to walk.
    return isKey ? Trigger{input.key == Qt::Key_Backtab ? Qt::Key_Tab : input.key} : Trigger{.button = input.button};
}

PlayControl controlFor(const std::string& button) {
    if (button == attackButton) {
        return PlayAction::Attack;
    }
    return button == dodgeButton ? PlayControl(PlayAction::Dodge) : PlayControl(button);
}

Bindings::Bindings() {
    for (std::size_t i = 0; i < playActionCount; ++i) {
        bindings_.push_back({static_cast<PlayAction>(i), playActions[i].defaultTrigger, playActions[i].defaultButton});
    }
}

Bindings Bindings::load() {
    const QSettings settings;
    Bindings bindings;
    for (const PlayControl& control : bindings.controls()) {
        bindings.bind(control, storedTrigger(settings, control));
        if (const StoredGamepadButton stored = storedGamepadButton(settings, control); stored.isStored) {
            bindings.bindGamepad(control, stored.button);
        }
    }
    loadNumber(settings, settingsKey("lookSpeed"), lookSpeedLimits, bindings.lookSpeed);
    loadNumber(settings, gamepadSettingsKey("lookSpeed"), stickLookSpeedLimits, bindings.stickLookSpeed);
    loadNumber(settings, gamepadSettingsKey("stickDeadZone"), deadZoneLimits, bindings.deadZones.stick);
    loadNumber(settings, gamepadSettingsKey("triggerDeadZone"), deadZoneLimits, bindings.deadZones.trigger);
    bindings.swapSticks = settings.value(gamepadSettingsKey("swapSticks")).toBool();
    bindings.listsKeys = settings.value(settingsKey("listsKeys"), true).toBool();
    bindings.invertLook = settings.value(settingsKey("invertLook")).toBool();
    return bindings;
}

void Bindings::save() const {
    QSettings settings;
    for (const auto& [control, trigger, button] : bindings_) {
        const QString id = settingsIdOf(control);
        settings.setValue(settingsKey(id), trigger.button == Qt::NoButton ? static_cast<int>(trigger.key)
                                                                          : -static_cast<int>(trigger.button));
        settings.setValue(gamepadSettingsKey(id), button ? static_cast<int>(*button) : -1);
    }
    settings.setValue(gamepadSettingsKey("lookSpeed"), stickLookSpeed);
    settings.setValue(gamepadSettingsKey("stickDeadZone"), deadZones.stick);
    settings.setValue(gamepadSettingsKey("triggerDeadZone"), deadZones.trigger);
    settings.setValue(gamepadSettingsKey("swapSticks"), swapSticks);
    settings.setValue(settingsKey("listsKeys"), listsKeys);
    settings.setValue(settingsKey("lookSpeed"), lookSpeed);
    settings.setValue(settingsKey("invertLook"), invertLook);
}

void Bindings::setButtons(const std::vector<std::string>& buttons) {
    const QSettings settings;
    bindings_.resize(playActionCount);
    std::vector<std::size_t> withoutGamepad;
    for (const std::string& name : buttons) {
        if (std::holds_alternative<PlayAction>(controlFor(name))) {
            continue;
        }
        const Trigger trigger = storedTrigger(settings, name);
        const StoredGamepadButton stored = storedGamepadButton(settings, name);
        const bool keepsGamepad = stored.isStored && !(stored.button && isTaken(*stored.button));
        if (!keepsGamepad) {
            withoutGamepad.push_back(bindings_.size());
        }
        bindings_.push_back(
            {name, controlOf(trigger) ? Trigger{} : trigger, keepsGamepad ? stored.button : std::nullopt});
    }
    bindDefaults(std::move(withoutGamepad));
}

void Bindings::reset() {
    Bindings defaults;
    std::vector<std::size_t> buttons;
    for (std::size_t i = playActionCount; i < bindings_.size(); ++i) {
        defaults.bindings_.push_back({bindings_[i].control});
        buttons.push_back(i);
    }
    defaults.bindDefaults(std::move(buttons));
    *this = std::move(defaults);
}

void Bindings::bindDefaults(std::vector<std::size_t> withoutGamepad) {
    const auto offerKey = [this](std::size_t index, Qt::Key key) {
        if (bindings_[index].trigger == Trigger{} && !controlOf({key})) {
            bindings_[index].trigger = {key};
        }
    };
    const auto offerGamepadButton = [&](std::size_t index, GamepadButton button) {
        if (!isTaken(button) && std::erase(withoutGamepad, index) > 0) {
            bindings_[index].gamepadButton = button;
        }
    };
    for (const ButtonDefault& known : buttonDefaults) {
        if (const std::size_t index = indexOf(std::string(known.name)); index < bindings_.size()) {
            offerKey(index, known.key);
            offerGamepadButton(index, known.gamepadButton);
        }
    }
    for (std::size_t index = playActionCount; index < bindings_.size(); ++index) {
        for (const char key : spareKeys) {
            offerKey(index, static_cast<Qt::Key>(key));
        }
        for (const GamepadButton button : spareGamepadButtons) {
            offerGamepadButton(index, button);
        }
    }
}

std::vector<PlayControl> Bindings::controls() const {
    std::vector<PlayControl> all;
    for (const Binding& binding : bindings_) {
        all.push_back(binding.control);
    }
    const auto afterAttack = all.begin() + static_cast<std::ptrdiff_t>(PlayAction::Attack) + 1;
    std::rotate(afterAttack, all.begin() + playActionCount, all.end());
    return all;
}

std::size_t Bindings::indexOf(const PlayControl& control) const {
    return static_cast<std::size_t>(std::ranges::find(bindings_, control, &Binding::control) - bindings_.begin());
}

bool Bindings::isTaken(GamepadButton button) const {
    return std::ranges::any_of(bindings_, [&](const Binding& binding) {
        return binding.gamepadButton == button && !givesWay(binding.control);
    });
}

std::optional<GamepadButton> Bindings::gamepadButtonOf(const PlayControl& control) const {
    const std::optional<GamepadButton> button = bindings_[indexOf(control)].gamepadButton;
    return button && givesWay(control) && isTaken(*button) ? std::nullopt : button;
}

std::optional<PlayControl> Bindings::controlOf(const Trigger& trigger) const {
    const auto found = std::ranges::find(bindings_, trigger, &Binding::trigger);
    return found == bindings_.end() || trigger == Trigger{} ? std::nullopt : std::optional(found->control);
}

void Bindings::bind(const PlayControl& control, const Trigger& trigger) {
    if (trigger == Trigger{} || trigger.key == Qt::Key_Escape) {
        return;
    }
    if (const auto holder = controlOf(trigger)) {
        bindings_[indexOf(*holder)].trigger = triggerOf(control);
    }
    bindings_[indexOf(control)].trigger = trigger;
}

void Bindings::bindGamepad(const PlayControl& control, std::optional<GamepadButton> button) {
    const std::optional<GamepadButton> old = gamepadButtonOf(control);
    if (button == GamepadButton::Start || button == old) {
        return;
    }
    const auto holder = std::ranges::find_if(
        bindings_, [&](const Binding& binding) { return button && gamepadButtonOf(binding.control) == button; });
    if (holder != bindings_.end()) {
        // What was hidden behind either button loses it for good.
        for (Binding& binding : bindings_) {
            if (binding.gamepadButton == button || binding.gamepadButton == old) {
                binding.gamepadButton.reset();
            }
        }
        holder->gamepadButton = old;
    }
    bindings_[indexOf(control)].gamepadButton = button;
}

QString Bindings::titleOf(const PlayControl& control) {
    if (const auto* action = std::get_if<PlayAction>(&control)) {
        return QCoreApplication::translate("Bindings", playActions[static_cast<std::size_t>(*action)].title);
    }
    const QString name = io::toQt(std::get<std::string>(control));
    return name.left(1).toUpper() + name.mid(1);
}

QString Bindings::keyName(const PlayControl& control) const {
    const Trigger trigger = triggerOf(control);
    switch (trigger.button) {
    case Qt::NoButton:
        return trigger == Trigger{} ? QCoreApplication::translate("Bindings", "No key")
                                    : QKeySequence(trigger.key).toString(QKeySequence::NativeText);
    case Qt::LeftButton:
        return QCoreApplication::translate("Bindings", "Left click");
    case Qt::RightButton:
        return QCoreApplication::translate("Bindings", "Right click");
    case Qt::MiddleButton:
        return QCoreApplication::translate("Bindings", "Middle click");
    default:
        return QCoreApplication::translate("Bindings", "Mouse button %1")
            .arg(qCountTrailingZeroBits(static_cast<quint32>(trigger.button)) + 1);
    }
}

} // namespace tiltyard::playtest
