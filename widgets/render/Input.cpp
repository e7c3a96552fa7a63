#include "widgets/render/Input.h"

#include <QKeyEvent>
#include <QWheelEvent>

namespace tiltyard::render {
namespace {

Input pointerInput(Input::Kind kind, const QEvent& event) {
    const auto& pointer = static_cast<const QSinglePointEvent&>(event);
    return {.kind = kind,
            .pixel = {pointer.position().x(), pointer.position().y()},
            .button = pointer.button(),
            .buttons = pointer.buttons(),
            .modifiers = pointer.modifiers()};
}

std::optional<Input> keyInput(Input::Kind kind, const QEvent& event) {
    const auto& key = static_cast<const QKeyEvent&>(event);
    const bool arrow = key.key() >= Qt::Key_Left && key.key() <= Qt::Key_PageDown;
    if (key.isAutoRepeat() && !(arrow && kind == Input::Kind::KeyDown)) {
        return std::nullopt;
    }
    return Input{.kind = kind,
                 .modifiers = key.modifiers(),
                 .key = static_cast<Qt::Key>(key.key()),
                 .repeat = key.isAutoRepeat()};
}

} // namespace

std::optional<Input> inputFrom(const QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        return pointerInput(Input::Kind::Press, event);
    case QEvent::MouseButtonRelease:
        return pointerInput(Input::Kind::Release, event);
    case QEvent::MouseMove:
        return pointerInput(Input::Kind::Move, event);
    case QEvent::Wheel: {
        Input input = pointerInput(Input::Kind::Wheel, event);
        // With Alt held, some systems report the wheel as turning sideways.
        const QPoint delta = static_cast<const QWheelEvent&>(event).angleDelta();
        input.wheel = (input.with(Qt::AltModifier) ? delta.x() + delta.y() : delta.y()) /
                      static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
        return input;
    }
    case QEvent::KeyPress:
        return keyInput(Input::Kind::KeyDown, event);
    case QEvent::KeyRelease:
        return keyInput(Input::Kind::KeyUp, event);
    case QEvent::Leave:
        return Input{.kind = Input::Kind::Leave};
    case QEvent::FocusOut:
        return Input{.kind = Input::Kind::FocusLost};
    default:
        return std::nullopt;
    }
}

} // namespace tiltyard::render
