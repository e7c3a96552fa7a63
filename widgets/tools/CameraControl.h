#pragma once

#include "widgets/render/Input.h"

#include <functional>
#include <set>

namespace tiltyard::render {
struct Camera;
} // namespace tiltyard::render

namespace tiltyard::tools {

/// Where the camera stands, as a workspace remembers it.
struct Viewpoint {
    Vec3 target{0, 1, 0};
    double yaw = 35;   ///< Of the eye round the target: at 0 it stands at +Z.
    double pitch = 25; ///< Of the eye above the target.
    double distance = 10;
    bool orthographic = false;

    bool operator==(const Viewpoint&) const = default;
};

/// The side that the camera looks from. An actor at yaw 0 shows its face to `Front`.
enum class AxisView : std::uint8_t { Front, Back, Left, Right, Top, Bottom };

/// Moves the camera. Offer it each input before the tool.
///
/// Orbit: drag with the right or middle button, or Alt and the left. Pan: the same with Shift. Zoom to the cursor:
/// the wheel, or the same drags with Ctrl. Fly: W, A, S, D, Q and E while the right button is held, after which the
/// drag turns the head.
class CameraControl {
public:
    render::Camera camera() const;

    const Viewpoint& viewpoint() const { return viewpoint_; }
    void setViewpoint(const Viewpoint& viewpoint);

    /// The viewport's size in logical pixels.
    void resize(const Vec2& size);

    /// Returns whether the input was used.
    bool input(const render::Input& input);

    /// Whether the right button is held. Keys must then come here and not to shortcuts: accept `ShortcutOverride`.
    bool wantsKeys() const { return heldButton_ == Qt::RightButton; }

    /// Whether a flying key is held, so that `advance` is due on each frame.
    bool flying() const { return !keys_.empty(); }
    void advance(double seconds);

    /// Fills the view with the box between two corners, from the current direction.
    void frame(const Vec3& low, const Vec3& high);

    /// Looks along an axis, without perspective until the next orbit.
    void lookAlongAxis(AxisView side);

    void setOrthographic(bool orthographic);

    /// The side that it looks from, if it looks along an axis without perspective.
    std::optional<AxisView> axisView() const;

    /// Whether, along an axis, the right and middle buttons pan and nothing flies. Alt and the left still orbit.
    bool holdsAxis = false;

    /// Called after `frame`, with its box.
    std::function<void(const Vec3& low, const Vec3& high)> framed;

    /// Called when the right button is released and the camera has not moved.
    std::function<void(const Vec2& pixel)> rightClicked;

    /// The point of the scene under a pixel, if any. Zooming heads for it, and so never passes through it.
    std::function<std::optional<Vec3>(const Vec2& pixel)> pointUnder;

private:
    bool handleKey(const render::Input& input);
    void drag(const render::Input& input);
    void rotate(const Vec2& pixels);
    void zoom(const Vec2& pixel, double notches);
    void releaseControls();

    Viewpoint viewpoint_;
    Vec2 size_{1280, 720};
    Qt::MouseButton heldButton_ = Qt::NoButton;
    Vec2 pressedAt_{0};
    Vec2 lastPixel_{0};
    std::set<Qt::Key> keys_;
    bool hasFlown_ = false;
    bool hasDragged_ = false;
    bool fast_ = false;
    bool orthographicUntilOrbit_ = false;
};

} // namespace tiltyard::tools
