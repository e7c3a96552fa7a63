#pragma once

#include "widgets/devices/GamepadState.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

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
    LockOn,
    ListKeys,
};

inline constexpr std::size_t playActionCount = 16;

/// What can be bound: an action that every project has, or another button of the move set by its name.
using PlayControl = std::variant<PlayAction, std::string>;

/// The attack and dodge buttons are actions.
PlayControl controlFor(const std::string& button);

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

    /// Binds the project's buttons, and no others. Each gets what was last saved for its name, else its default, else
    /// something free. On the gamepad it may hide Walk or a direction, which the stick gives too.
    void setButtons(const std::vector<std::string>& buttons);

    /// Returns every binding and option to its default.
    void reset();

    /// In the order in which they are listed.
    std::vector<PlayControl> controls() const;

    /// These take one of `controls`.
    Trigger triggerOf(const PlayControl& control) const { return bindings_[indexOf(control)].trigger; }
    std::optional<devices::GamepadButton> gamepadButtonOf(const PlayControl& control) const;

    std::optional<PlayControl> controlOf(const Trigger& trigger) const;

    /// A control that already had this trigger gets `control`'s old one, so that none is left unbound.
    void bind(const PlayControl& control, const Trigger& trigger);

    /// Swaps as `bind` does. A control may have no button.
    void bindGamepad(const PlayControl& control, std::optional<devices::GamepadButton> button);

    static QString titleOf(const PlayControl& control);
    QString keyName(const PlayControl& control) const;

    double lookSpeed = 0.18;      ///< Degrees a pixel.
    double stickLookSpeed = 0.55; ///< Turns a second.
    devices::DeadZones deadZones;
    bool invertLook = false;
    bool swapSticks = false; ///< The right stick moves and the left one looks.
    bool listsKeys = true;   ///< When play starts.

private:
    struct Binding {
        PlayControl control;
        Trigger trigger;
        std::optional<devices::GamepadButton> gamepadButton;
    };

    std::size_t indexOf(const PlayControl& control) const;

    /// Whether a control that never gives way has it.
    bool isTaken(devices::GamepadButton button) const;

    /// Gives the buttons that lack a binding their defaults, and then whatever is free.
    void bindDefaults(std::vector<std::size_t> withoutGamepad);

    std::vector<Binding> bindings_; ///< The actions in their order, and then the buttons.
};

} // namespace tiltyard::playtest
