#pragma once

#include "widgets/render/Input.h"

namespace tiltyard::test {

inline render::Input pressAt(const Vec2& pixel, Qt::MouseButton button = Qt::LeftButton,
                             Qt::KeyboardModifiers modifiers = {}) {
    return {render::Input::Kind::Press, pixel, button, button, modifiers};
}

inline render::Input moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers = {}) {
    return {.kind = render::Input::Kind::Move, .pixel = pixel, .modifiers = modifiers};
}

inline render::Input releaseAt(const Vec2& pixel, Qt::MouseButton button = Qt::LeftButton) {
    return {render::Input::Kind::Release, pixel, button};
}

inline render::Input keyDown(Qt::Key key) {
    return {.kind = render::Input::Kind::KeyDown, .key = key};
}

} // namespace tiltyard::test
