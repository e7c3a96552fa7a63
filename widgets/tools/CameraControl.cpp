#include "widgets/tools/CameraControl.h"

#include "widgets/picture/Camera.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard {
namespace {

constexpr double degreesPerPixel = 0.35;
constexpr double zoomPerNotch = 0.85;
constexpr double nearestTarget = 0.02;
constexpr double farthestTarget = 20000;

/// As right, up and forward. Zero for a key that does not fly.
Vec3 flightOf(Qt::Key key) {
    const auto axis = [key](Qt::Key less, Qt::Key more) { return key == more ? 1.0 : key == less ? -1.0 : 0.0; };
    return {axis(Qt::Key_A, Qt::Key_D), axis(Qt::Key_Q, Qt::Key_E), axis(Qt::Key_S, Qt::Key_W)};
}

} // namespace

Camera CameraControl::camera() const {
    return {.target = viewpoint_.target,
            .yaw = viewpoint_.yaw + 180,
            .pitch = -viewpoint_.pitch,
            .distance = viewpoint_.distance,
            .orthographic = viewpoint_.orthographic,
            .size = size_};
}

void CameraControl::setViewpoint(const Viewpoint& viewpoint) {
    viewpoint_ = viewpoint;
    flatUntilOrbit_ = false;
}

void CameraControl::resize(const Vec2& size) {
    size_ = size;
}

bool CameraControl::input(const Input& input) {
    switch (input.kind) {
    case Input::Kind::Press:
        if (held_ != Qt::NoButton) {
            return true;
        }
        // A second button in the middle of a tool's drag belongs to the tool.
        if ((input.buttons & ~Qt::MouseButtons(input.button)) ||
            !(input.button == Qt::RightButton || input.button == Qt::MiddleButton ||
              (input.button == Qt::LeftButton && input.with(Qt::AltModifier)))) {
            return false;
        }
        held_ = input.button;
        pressedAt_ = lastPixel_ = input.pixel;
        hurries_ = input.with(Qt::ShiftModifier);
        return true;
    case Input::Kind::Release:
        if (held_ == Qt::NoButton) {
            return false;
        }
        if (input.button == held_) {
            letGo();
        }
        return true;
    case Input::Kind::Move:
        if (held_ == Qt::NoButton) {
            return false;
        }
        drag(input);
        return true;
    case Input::Kind::Wheel:
        zoom(input.pixel, input.wheel);
        return true;
    case Input::Kind::KeyDown:
    case Input::Kind::KeyUp:
        return takeKey(input);
    case Input::Kind::FocusLost:
        letGo();
        break;
    case Input::Kind::Leave:
        break;
    }
    return false;
}

bool CameraControl::takeKey(const Input& input) {
    if (!wantsKeys()) {
        return false;
    }
    const bool down = input.kind == Input::Kind::KeyDown;
    hurries_ = input.key == Qt::Key_Shift ? down : input.with(Qt::ShiftModifier);
    if (!down) {
        keys_.erase(input.key);
    } else if (flightOf(input.key) != Vec3(0)) {
        keys_.insert(input.key);
        hasFlown_ = true;
        setOrthographic(false);
    }
    return true;
}

void CameraControl::letGo() {
    held_ = Qt::NoButton;
    keys_.clear();
    hasFlown_ = false;
}

void CameraControl::drag(const Input& input) {
    const Vec2 moved = input.pixel - lastPixel_;
    lastPixel_ = input.pixel;
    const Camera before = camera();
    if (hasFlown_) {
        turn(moved * 0.6);
        viewpoint_.target += before.eye() - camera().eye();
    } else if (input.with(Qt::ShiftModifier)) {
        viewpoint_.target += (before.up() * moved.y - before.right() * moved.x) * before.metresPerPixel(before.target);
    } else if (input.with(Qt::ControlModifier)) {
        zoom(pressedAt_, -moved.y / 25);
    } else if (moved != Vec2(0)) {
        turn(moved);
    }
}

void CameraControl::turn(const Vec2& pixels) {
    viewpoint_.yaw = wrapDegrees(viewpoint_.yaw - pixels.x * degreesPerPixel);
    viewpoint_.pitch = std::clamp(viewpoint_.pitch + pixels.y * degreesPerPixel, -90.0, 90.0);
    if (flatUntilOrbit_) {
        setOrthographic(false);
    }
}

void CameraControl::zoom(const Vec2& pixel, double notches) {
    const Camera before = camera();
    if (const auto point = pointUnder && notches > 0 && !before.orthographic ? pointUnder(pixel) : std::nullopt) {
        // The target slides along the line of sight to that depth, which changes nothing in the picture.
        viewpoint_.distance = std::clamp(before.depthOf(*point), nearestTarget, farthestTarget);
        viewpoint_.target = before.eye() + before.forward() * viewpoint_.distance;
    }
    const Vec3 fixed = before.rayThrough(pixel).meetPlane(viewpoint_.target, before.forward()).value_or(before.target);
    const double distance =
        std::clamp(viewpoint_.distance * std::pow(zoomPerNotch, notches), nearestTarget, farthestTarget);
    viewpoint_.target = fixed + (viewpoint_.target - fixed) * (distance / viewpoint_.distance);
    viewpoint_.distance = distance;
}

void CameraControl::advance(double seconds) {
    Vec3 wish{0};
    for (const Qt::Key key : keys_) {
        wish += flightOf(key);
    }
    const Camera view = camera();
    const Vec3 way = directionOr(view.right() * wish.x + worldUp * wish.y + view.forward() * wish.z, Vec3(0));
    const double speed = std::clamp(viewpoint_.distance, 1.5, 60.0) * (hurries_ ? 3 : 1);
    viewpoint_.target += way * speed * seconds;
}

void CameraControl::frame(const Vec3& least, const Vec3& most) {
    const double radius = glm::distance(least, most) / 2;
    if (!std::isfinite(radius)) {
        return;
    }
    // A lone point has no size to fill the view with.
    const Camera framed = camera().framing((least + most) / 2.0, radius > 0 ? radius : 0.5);
    viewpoint_.target = framed.target;
    viewpoint_.distance = std::min(framed.distance, farthestTarget);
}

void CameraControl::look(AxisView side) {
    constexpr std::array<Vec2, 6> yawAndPitch{{{0, 0}, {180, 0}, {-90, 0}, {90, 0}, {0, 90}, {0, -90}}};
    viewpoint_.yaw = yawAndPitch[static_cast<std::size_t>(side)].x;
    viewpoint_.pitch = yawAndPitch[static_cast<std::size_t>(side)].y;
    flatUntilOrbit_ = flatUntilOrbit_ || !viewpoint_.orthographic;
    viewpoint_.orthographic = true;
}

void CameraControl::setOrthographic(bool orthographic) {
    viewpoint_.orthographic = orthographic;
    flatUntilOrbit_ = false;
}

} // namespace tiltyard
