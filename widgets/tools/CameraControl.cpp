#include "widgets/tools/CameraControl.h"

#include "widgets/render/Camera.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::tools {
namespace {

constexpr double degreesPerPixel = 0.35;
constexpr double zoomPerNotch = 0.85;
constexpr double minDistance = 0.02;
constexpr double maxDistance = 20000;

/// A press of the right button is a click until the pointer has gone this many pixels.
constexpr double rightClickPixels = 4;

/// Of each `AxisView`.
constexpr std::array<Vec2, 6> axisYawAndPitch{{{0, 0}, {180, 0}, {-90, 0}, {90, 0}, {0, 90}, {0, -90}}};

/// As right, up and forward. Zero for a key that does not fly.
Vec3 flyDirectionOf(Qt::Key key) {
    const auto axis = [key](Qt::Key less, Qt::Key more) { return key == more ? 1.0 : key == less ? -1.0 : 0.0; };
    return {axis(Qt::Key_A, Qt::Key_D), axis(Qt::Key_Q, Qt::Key_E), axis(Qt::Key_S, Qt::Key_W)};
}

} // namespace

render::Camera CameraControl::camera() const {
    return {.target = viewpoint_.target,
            .yaw = viewpoint_.yaw + 180,
            .pitch = -viewpoint_.pitch,
            .distance = viewpoint_.distance,
            .orthographic = viewpoint_.orthographic,
            .size = size_};
}

void CameraControl::setViewpoint(const Viewpoint& viewpoint) {
    viewpoint_ = viewpoint;
    orthographicUntilOrbit_ = false;
}

void CameraControl::resize(const Vec2& size) {
    size_ = size;
}

bool CameraControl::input(const render::Input& input) {
    switch (input.kind) {
    case render::Input::Kind::Press:
        if (heldButton_ != Qt::NoButton) {
            return true;
        }
        // A second button in the middle of a tool's drag belongs to the tool.
        if ((input.buttons & ~Qt::MouseButtons(input.button)) ||
            !(input.button == Qt::RightButton || input.button == Qt::MiddleButton ||
              (input.button == Qt::LeftButton && input.with(Qt::AltModifier)))) {
            return false;
        }
        heldButton_ = input.button;
        pressedAt_ = lastPixel_ = input.pixel;
        fast_ = input.with(Qt::ShiftModifier);
        return true;
    case render::Input::Kind::Release:
        if (heldButton_ == Qt::NoButton) {
            return false;
        }
        if (input.button == heldButton_) {
            const bool clicked = heldButton_ == Qt::RightButton && !hasDragged_ && !hasFlown_;
            releaseControls();
            if (clicked && rightClicked) {
                rightClicked(input.pixel);
            }
        }
        return true;
    case render::Input::Kind::Move:
        if (heldButton_ == Qt::NoButton) {
            return false;
        }
        drag(input);
        return true;
    case render::Input::Kind::Wheel:
        hasDragged_ = heldButton_ != Qt::NoButton;
        zoom(input.pixel, input.wheel);
        return true;
    case render::Input::Kind::KeyDown:
    case render::Input::Kind::KeyUp:
        return handleKey(input);
    case render::Input::Kind::FocusLost:
        releaseControls();
        break;
    case render::Input::Kind::Leave:
        break;
    }
    return false;
}

bool CameraControl::handleKey(const render::Input& input) {
    if (!wantsKeys()) {
        return false;
    }
    const bool down = input.kind == render::Input::Kind::KeyDown;
    fast_ = input.key == Qt::Key_Shift ? down : input.with(Qt::ShiftModifier);
    if (!down) {
        keys_.erase(input.key);
    } else if (flyDirectionOf(input.key) != Vec3(0) && !(holdsAxis && axisView())) {
        keys_.insert(input.key);
        hasFlown_ = true;
        setOrthographic(false);
    }
    return true;
}

void CameraControl::releaseControls() {
    heldButton_ = Qt::NoButton;
    keys_.clear();
    hasFlown_ = false;
    hasDragged_ = false;
}

void CameraControl::drag(const render::Input& input) {
    hasDragged_ = hasDragged_ || hasFlown_ || heldButton_ != Qt::RightButton ||
                  glm::distance(input.pixel, pressedAt_) >= rightClickPixels;
    if (!hasDragged_) {
        return;
    }
    const bool pansOnly = holdsAxis && axisView() && heldButton_ != Qt::LeftButton && !input.with(Qt::ControlModifier);
    const Vec2 moved = input.pixel - lastPixel_;
    lastPixel_ = input.pixel;
    const render::Camera before = camera();
    if (hasFlown_) {
        rotate(moved * 0.6);
        viewpoint_.target += before.eye() - camera().eye();
    } else if (pansOnly || input.with(Qt::ShiftModifier)) {
        viewpoint_.target += (before.up() * moved.y - before.right() * moved.x) * before.metresPerPixel(before.target);
    } else if (input.with(Qt::ControlModifier)) {
        zoom(pressedAt_, -moved.y / 25);
    } else if (moved != Vec2(0)) {
        rotate(moved);
    }
}

void CameraControl::rotate(const Vec2& pixels) {
    viewpoint_.yaw = wrapDegrees(viewpoint_.yaw - pixels.x * degreesPerPixel);
    viewpoint_.pitch = std::clamp(viewpoint_.pitch + pixels.y * degreesPerPixel, -90.0, 90.0);
    if (orthographicUntilOrbit_) {
        setOrthographic(false);
    }
}

void CameraControl::zoom(const Vec2& pixel, double notches) {
    const render::Camera before = camera();
    if (const auto point = pointUnder && notches > 0 && !before.orthographic ? pointUnder(pixel) : std::nullopt) {
        // The target slides along the line of sight to that depth, which changes nothing on the screen.
        viewpoint_.distance = std::clamp(before.depthOf(*point), minDistance, maxDistance);
        viewpoint_.target = before.eye() + before.forward() * viewpoint_.distance;
    }
    const Vec3 fixed =
        before.rayThrough(pixel).intersectPlane(viewpoint_.target, before.forward()).value_or(before.target);
    const double distance = std::clamp(viewpoint_.distance * std::pow(zoomPerNotch, notches), minDistance, maxDistance);
    viewpoint_.target = fixed + (viewpoint_.target - fixed) * (distance / viewpoint_.distance);
    viewpoint_.distance = distance;
}

void CameraControl::advance(double seconds) {
    Vec3 wishDirection{0};
    for (const Qt::Key key : keys_) {
        wishDirection += flyDirectionOf(key);
    }
    const render::Camera view = camera();
    const Vec3 direction = normalisedOr(
        view.right() * wishDirection.x + worldUp * wishDirection.y + view.forward() * wishDirection.z, Vec3(0));
    const double speed = std::clamp(viewpoint_.distance, 1.5, 60.0) * (fast_ ? 3 : 1);
    viewpoint_.target += direction * speed * seconds;
}

void CameraControl::frame(const Vec3& low, const Vec3& high) {
    const double radius = glm::distance(low, high) / 2;
    if (!std::isfinite(radius)) {
        return;
    }
    // A lone point has no size to fill the view with.
    const Vec3 margin(radius > 0 ? 0 : 0.4);
    const render::Camera fitted = camera().framing(low - margin, high + margin);
    viewpoint_.target = fitted.target;
    viewpoint_.distance = std::min(fitted.distance, maxDistance);
    if (framed) {
        framed(low, high);
    }
}

void CameraControl::lookAlongAxis(AxisView side) {
    viewpoint_.yaw = axisYawAndPitch[static_cast<std::size_t>(side)].x;
    viewpoint_.pitch = axisYawAndPitch[static_cast<std::size_t>(side)].y;
    orthographicUntilOrbit_ = orthographicUntilOrbit_ || !viewpoint_.orthographic;
    viewpoint_.orthographic = true;
}

std::optional<AxisView> CameraControl::axisView() const {
    const auto found = std::ranges::find(axisYawAndPitch, Vec2(viewpoint_.yaw, viewpoint_.pitch));
    return viewpoint_.orthographic && found != axisYawAndPitch.end()
               ? std::optional(static_cast<AxisView>(found - axisYawAndPitch.begin()))
               : std::nullopt;
}

void CameraControl::setOrthographic(bool orthographic) {
    viewpoint_.orthographic = orthographic;
    orthographicUntilOrbit_ = false;
}

} // namespace tiltyard::tools
