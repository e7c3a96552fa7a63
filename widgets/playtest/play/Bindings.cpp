#include "widgets/playtest/play/Bindings.h"

#include "widgets/render/Input.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QSettings>

#include <algorithm>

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
    {"listKeys", QT_TRANSLATE_NOOP("Bindings", "Show or hide the keys"), {Qt::Key_F1}, GamepadButton::Back},
}};

QString settingsKey(const char* id) {
    return QStringLiteral("playtest/") + QLatin1String(id);
}

QString gamepadSettingsKey(const char* id) {
    return QStringLiteral("gamepad/") + QLatin1String(id);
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

Bindings::Bindings() {
    std::ranges::transform(playActions, triggers_.begin(), &PlayActionEntry::defaultTrigger);
    std::ranges::transform(playActions, gamepadButtons_.begin(), &PlayActionEntry::defaultButton);
}

// A key is stored as its code, and a mouse button as the negative of its own. A gamepad button is stored as its
// number, and none as -1.
Bindings Bindings::load() {
    const QSettings settings;
    Bindings bindings;
    for (std::size_t i = 0; i < playActionCount; ++i) {
        const int code = settings.value(settingsKey(playActions[i].id)).toInt();
        if (code > 0 && code < Qt::Key_unknown) {
            bindings.bind(static_cast<PlayAction>(i), {static_cast<Qt::Key>(code)});
        } else if (code < 0 && code >= -static_cast<int>(Qt::MaxMouseButton)) {
            bindings.bind(static_cast<PlayAction>(i), {.button = static_cast<Qt::MouseButton>(-code)});
        }
        bool isStored = false;
        const int button = settings.value(gamepadSettingsKey(playActions[i].id)).toInt(&isStored);
        if (isStored && button < static_cast<int>(devices::gamepadButtonCount)) {
            bindings.bindGamepad(static_cast<PlayAction>(i),
                                 button < 0 ? std::nullopt : std::optional(static_cast<GamepadButton>(button)));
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
    for (std::size_t i = 0; i < playActionCount; ++i) {
        const Trigger& trigger = triggers_[i];
        settings.setValue(settingsKey(playActions[i].id), trigger.button == Qt::NoButton
                                                              ? static_cast<int>(trigger.key)
                                                              : -static_cast<int>(trigger.button));
        const std::optional<GamepadButton> button = gamepadButtons_[i];
        settings.setValue(gamepadSettingsKey(playActions[i].id), button ? static_cast<int>(*button) : -1);
    }
    settings.setValue(gamepadSettingsKey("lookSpeed"), stickLookSpeed);
    settings.setValue(gamepadSettingsKey("stickDeadZone"), deadZones.stick);
    settings.setValue(gamepadSettingsKey("triggerDeadZone"), deadZones.trigger);
    settings.setValue(gamepadSettingsKey("swapSticks"), swapSticks);
    settings.setValue(settingsKey("listsKeys"), listsKeys);
    settings.setValue(settingsKey("lookSpeed"), lookSpeed);
    settings.setValue(settingsKey("invertLook"), invertLook);
}

std::optional<PlayAction> Bindings::actionOf(const Trigger& trigger) const {
    const auto found = std::ranges::find(triggers_, trigger);
    return found == triggers_.end() ? std::nullopt : std::optional(static_cast<PlayAction>(found - triggers_.begin()));
}

void Bindings::bind(PlayAction action, const Trigger& trigger) {
    if (trigger == Trigger{} || trigger.key == Qt::Key_Escape) {
        return;
    }
    if (const auto boundAction = actionOf(trigger)) {
        triggers_[static_cast<std::size_t>(*boundAction)] = triggerOf(action);
    }
    triggers_[static_cast<std::size_t>(action)] = trigger;
}

void Bindings::bindGamepad(PlayAction action, std::optional<GamepadButton> button) {
    if (button == GamepadButton::Start) {
        return;
    }
    if (button) {
        std::ranges::replace(gamepadButtons_, button, gamepadButtonOf(action));
    }
    gamepadButtons_[static_cast<std::size_t>(action)] = button;
}

QString Bindings::titleOf(PlayAction action) {
    return QCoreApplication::translate("Bindings", playActions[static_cast<std::size_t>(action)].title);
}

QString Bindings::keyName(PlayAction action) const {
    const Trigger trigger = triggerOf(action);
    switch (trigger.button) {
    case Qt::NoButton:
        return QKeySequence(trigger.key).toString(QKeySequence::NativeText);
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
