#pragma once

#include "core/geometry/Math.h"

#include <QString>

#include <bitset>
#include <cstdint>

namespace tiltyard::devices {

/// Named as on an Xbox pad. The settings store the numbers.
enum class GamepadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftStick,
    RightStick,
    LeftBumper,
    RightBumper,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
};

inline constexpr std::size_t gamepadButtonCount = 16;

QString nameOf(GamepadButton button);

/// The fractions of their travel within which the analogue controls count as untouched.
struct DeadZones {
    double stick = 0.2;
    double trigger = 0.3;
};

struct GamepadState {
    Vec2 leftStick{0}; ///< To the right and up, of length 0 at the edge of the dead zone and at most 1.
    Vec2 rightStick{0};
    std::bitset<gamepadButtonCount> held;
    std::bitset<gamepadButtonCount> pressed; ///< Since the last poll, even if released again.

    bool isHeld(GamepadButton button) const { return held[static_cast<std::size_t>(button)]; }
    bool wasPressed(GamepadButton button) const { return pressed[static_cast<std::size_t>(button)]; }
};

} // namespace tiltyard::devices
