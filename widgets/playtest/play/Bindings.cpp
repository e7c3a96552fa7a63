#include "widgets/playtest/play/Bindings.h"

#include "widgets/render/Input.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QSettings>

#include <algorithm>

namespace tiltyard::playtest {
namespace {

struct PlayActionEntry {
    const char* id;
    const char* title;
    Trigger defaultTrigger;
};

constexpr std::array<PlayActionEntry, playActionCount> playActions{{
    {"forward", QT_TRANSLATE_NOOP("Bindings", "Forward"), {Qt::Key_W}},
    {"back", QT_TRANSLATE_NOOP("Bindings", "Back"), {Qt::Key_S}},
    {"left", QT_TRANSLATE_NOOP("Bindings", "Left"), {Qt::Key_A}},
    {"right", QT_TRANSLATE_NOOP("Bindings", "Right"), {Qt::Key_D}},
    {"turnLeft", QT_TRANSLATE_NOOP("Bindings", "Turn left"), {Qt::Key_Left}},
    {"turnRight", QT_TRANSLATE_NOOP("Bindings", "Turn right"), {Qt::Key_Right}},
    {"jump", QT_TRANSLATE_NOOP("Bindings", "Jump, swim up"), {Qt::Key_Space}},
    {"dodge", QT_TRANSLATE_NOOP("Bindings", "Dodge"), {Qt::Key_E}},
    {"crouch", QT_TRANSLATE_NOOP("Bindings", "Crouch, dive"), {Qt::Key_C}},
    {"walk", QT_TRANSLATE_NOOP("Bindings", "Walk"), {Qt::Key_Shift}},
    {"attack", QT_TRANSLATE_NOOP("Bindings", "Attack"), {.button = Qt::LeftButton}},
    {"block", QT_TRANSLATE_NOOP("Bindings", "Block"), {.button = Qt::RightButton}},
    {"nextStance", QT_TRANSLATE_NOOP("Bindings", "Next stance"), {Qt::Key_Q}},
    {"nextWeapon", QT_TRANSLATE_NOOP("Bindings", "Next weapon"), {Qt::Key_X}},
}};

QString settingsKey(const char* id) {
    return QStringLiteral("playtest/") + QLatin1String(id);
}

} // namespace

Trigger Trigger::of(const render::Input& input) {
    const bool isKey = input.kind == render::Input::Kind::KeyDown || input.kind == render::Input::Kind::KeyUp;
    // Shift and Tab together arrive as another key, and Shift is held to walk.
    return isKey ? Trigger{input.key == Qt::Key_Backtab ? Qt::Key_Tab : input.key} : Trigger{.button = input.button};
}

Bindings::Bindings() {
    std::ranges::transform(playActions, triggers_.begin(), &PlayActionEntry::defaultTrigger);
}

// A key is stored as its code, and a mouse button as the negative of its own.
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
    }
    const double speed = settings.value(settingsKey("lookSpeed")).toDouble();
    bindings.lookSpeed = speed > 0 && speed <= 1 ? speed : bindings.lookSpeed;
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
    }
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
