#pragma once

#include "core/geometry/Math.h"

#include <optional>

namespace tiltyard::render {

/// The world ray through one pixel, from its near end onwards.
struct PickRay {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1}; ///< Of length 1.

    Vec3 at(double distance) const { return origin + direction * distance; }

    /// Where it meets the plane through `point`, unless that is behind it or parallel to it.
    std::optional<Vec3> intersectPlane(const Vec3& point, const Vec3& normal) const;
};

/// Looks at `target` from `distance` away. Pixels are the window's logical ones, counted from the top left.
struct Camera {
    Vec3 target{0, 1, 0};
    double yaw = 215;   ///< It looks along `facing(yaw)`, so at 180 it sees the front of an actor at yaw 0.
    double pitch = -25; ///< From -90, straight down, to 90.
    double distance = 12;
    double fieldOfView = 45;   ///< Vertical, in degrees.
    bool orthographic = false; ///< Shows the plane through `target` at the size that perspective does.
    Vec2 size{1280, 720};

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const;
    Vec3 eye() const { return target - forward() * distance; }

    /// For an orthographic view that sees the ground edge on, the axis (0 or 2) that it most nearly looks along.
    std::optional<int> sideViewAxis() const;

    /// Where a pixel lies on the upright plane through `target` that a side view faces. Nothing in other views.
    std::optional<Vec3> sideViewPoint(const Vec2& pixel) const;

    Mat4 view() const;
    Mat4 projection() const;

    PickRay rayThrough(const Vec2& pixel) const;

    /// Nothing for a point behind the camera. The pixel may lie outside the viewport.
    std::optional<Vec2> pixelOf(const Vec3& point) const;

    /// How far in front of the eye a point is.
    double depthOf(const Vec3& point) const { return glm::dot(point - eye(), forward()); }

    /// The world size of one pixel at `point`, for things of constant size on the screen.
    double metresPerPixel(const Vec3& point) const;

    /// The same direction of view, moved so that the box fills the viewport with a margin.
    Camera framing(const Vec3& low, const Vec3& high) const;

    bool operator==(const Camera&) const = default;
};

} // namespace tiltyard::render
