#pragma once

#include "widgets/devices/GamepadState.h"

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace tiltyard::render {
struct Input;
} // namespace tiltyard::render

namespace tiltyard::playtest {

/// What a player can do with a key or a button.
enum class PlayAction : std::uint8_t {
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Jump,
    Dodge,
    Crouch,
    Walk,
    Attack,
    Block,
    NextStance,
    NextWeapon,
    ListKeys,
};

inline constexpr std::size_t playActionCount = 15;

/// A key or a mouse button. The default is neither.
struct Trigger {
    Qt::Key key = Qt::Key_unknown;
    Qt::MouseButton button = Qt::NoButton;

    /// The key or button that an input pressed or released.
    static Trigger of(const render::Input& input);

    bool operator==(const Trigger&) const = default;
};

/// The player's keys and gamepad buttons, kept in the user's settings. They act only while a fighter is under control,
/// when the editor's own keys are off, so the two never clash. Esc and Start cannot be bound: they always stop playing.
class Bindings {
public:
    struct Limits {
        double min;
        double max;
    };

    static constexpr Limits lookSpeedLimits{0.02, 0.6};
    static constexpr Limits stickLookSpeedLimits{0.1, 1.5};
    static constexpr Limits deadZoneLimits{0.02, 0.8};

    Bindings();

    static Bindings load();
    void save() const;

    Trigger triggerOf(PlayAction action) const { return triggers_[static_cast<std::size_t>(action)]; }
    std::optional<PlayAction> actionOf(const Trigger& trigger) const;

    /// An action that already had this trigger gets `action`'s old one, so that none is left unbound.
    void bind(PlayAction action, const Trigger& trigger);

    std::optional<devices::GamepadButton> gamepadButtonOf(PlayAction action) const {
        return gamepadButtons_[static_cast<std::size_t>(action)];
    }

    /// Swaps as `bind` does. An action may have no button.
    void bindGamepad(PlayAction action, std::optional<devices::GamepadButton> button);

    static QString titleOf(PlayAction action);
    QString keyName(PlayAction action) const;

    double lookSpeed = 0.18;      ///< Degrees a pixel.
    double stickLookSpeed = 0.55; ///< Turns a second.
    devices::DeadZones deadZones;
    bool invertLook = false;
    bool swapSticks = false; ///< The right stick moves and the left one looks.
    bool listsKeys = true;   ///< When play starts.

private:
    std::array<Trigger, playActionCount> triggers_;
    std::array<std::optional<devices::GamepadButton>, playActionCount> gamepadButtons_;
};

} // namespace tiltyard::playtest
