#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace tiltyard::render {
struct Input;
} // namespace tiltyard::render

namespace tiltyard::playtest {

/// What a player can do with a key or a mouse button.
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
};

inline constexpr std::size_t playActionCount = 14;

/// A key or a mouse button. The default is neither.
struct Trigger {
    Qt::Key key = Qt::Key_unknown;
    Qt::MouseButton button = Qt::NoButton;

    /// The key or button that an input pressed or released.
    static Trigger of(const render::Input& input);

    bool operator==(const Trigger&) const = default;
};

/// The player's keys, kept in the user's settings. They act only while a fighter is under control, when the editor's
/// own keys are off, so the two never clash. Esc cannot be bound: it always gives the mouse back.
class Bindings {
public:
    Bindings();

    static Bindings load();
    void save() const;

    Trigger triggerOf(PlayAction action) const { return triggers_[static_cast<std::size_t>(action)]; }
    std::optional<PlayAction> actionOf(const Trigger& trigger) const;

    /// An action that already had this trigger gets `action`'s old one, so that none is left unbound.
    void bind(PlayAction action, const Trigger& trigger);

    static QString titleOf(PlayAction action);
    QString keyName(PlayAction action) const;

    double lookSpeed = 0.18; ///< Degrees a pixel.
    bool invertLook = false;

private:
    std::array<Trigger, playActionCount> triggers_;
};

} // namespace tiltyard::playtest
