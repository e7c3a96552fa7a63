#pragma once

#include "core/geometry/Math.h"

#include <Qt>

#include <cstdint>
#include <optional>

class QEvent;

namespace tiltyard::render {

/// What the pointer or a key did over the viewport, as a plain value, so that tools run with no window.
struct Input {
    enum class Kind : std::uint8_t {
        Press, ///< The second press of a double click is a press too.
        Release,
        Move,
        Wheel,
        KeyDown,
        KeyUp,
        Leave,     ///< The pointer left the viewport.
        FocusLost, ///< No release will come for what is held.
    };

    Kind kind = Kind::Move;
    Vec2 pixel{0};                         ///< Logical pixels from the top left. Keys have none.
    Qt::MouseButton button = Qt::NoButton; ///< The one that went down or up.
    Qt::MouseButtons buttons;              ///< Those held afterwards.
    Qt::KeyboardModifiers modifiers;
    double wheel = 0; ///< Notches, positive away from the user.
    Qt::Key key = Qt::Key_unknown;
    bool repeat = false; ///< A further `KeyDown` of an arrow key that is held.

    bool pressed(Qt::MouseButton which) const { return kind == Kind::Press && button == which; }
    bool released(Qt::MouseButton which) const { return kind == Kind::Release && button == which; }
    bool pressed(Qt::Key which) const { return kind == Kind::KeyDown && key == which; }
    bool with(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// The input that an event of a `QWindow` stands for. Nothing for other events and for repeats, but those of
/// the arrow keys.
std::optional<Input> inputFrom(const QEvent& event);

} // namespace tiltyard::render
