#pragma once

#include "widgets/picture/Input.h"

namespace tiltyard::test {

inline Input pressAt(const Vec2& pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
    return {Input::Kind::Press, pixel, button, button, modifiers};
}

inline Input moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}) {
    return {.kind = Input::Kind::Move, .pixel = pixel, .modifiers = modifiers};
}

inline Input releaseAt(const Vec2& pixel, Qt::MouseButton button = Qt::LeftButton) {
    return {Input::Kind::Release, pixel, button};
}

inline Input keyDown(Qt::Key key) {
    return {.kind = Input::Kind::KeyDown, .key = key};
}

} // namespace tiltyard::test
