#include "widgets/devices/GamepadState.h"

#include <QCoreApplication>

#include <array>

namespace tiltyard::devices {

QString nameOf(GamepadButton button) {
    static constexpr std::array<const char*, gamepadButtonCount> names{
        QT_TRANSLATE_NOOP("Gamepad", "A"),
        QT_TRANSLATE_NOOP("Gamepad", "B"),
        QT_TRANSLATE_NOOP("Gamepad", "X"),
        QT_TRANSLATE_NOOP("Gamepad", "Y"),
        QT_TRANSLATE_NOOP("Gamepad", "Back"),
        QT_TRANSLATE_NOOP("Gamepad", "Start"),
        QT_TRANSLATE_NOOP("Gamepad", "Left stick click"),
        QT_TRANSLATE_NOOP("Gamepad", "Right stick click"),
        QT_TRANSLATE_NOOP("Gamepad", "Left bumper"),
        QT_TRANSLATE_NOOP("Gamepad", "Right bumper"),
        QT_TRANSLATE_NOOP("Gamepad", "D-pad up"),
        QT_TRANSLATE_NOOP("Gamepad", "D-pad down"),
        QT_TRANSLATE_NOOP("Gamepad", "D-pad left"),
        QT_TRANSLATE_NOOP("Gamepad", "D-pad right"),
        QT_TRANSLATE_NOOP("Gamepad", "Left trigger"),
        QT_TRANSLATE_NOOP("Gamepad", "Right trigger"),
    };
    return QCoreApplication::translate("Gamepad", names[static_cast<std::size_t>(button)]);
}

} // namespace tiltyard::devices
