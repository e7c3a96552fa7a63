#pragma once

#include "core/geometry/Bounds.h"
#include "widgets/tools/Handle.h"

#include <span>
#include <vector>

namespace tiltyard::render {
struct Camera;
} // namespace tiltyard::render

namespace tiltyard::tools {

/// How many pixels the pointer may be from a dot or a line to pick it.
inline constexpr double grabDistance = 9;

struct Pick {
    std::size_t handle = 0;
    Vec3 point{0};
};

/// What lies under a pixel, in the order in which clicks take it: points, then shapes from near to far. A see-through
/// shape comes after the smaller things that show inside it.
std::vector<Pick> picksAt(std::span<const Handle> handles, const Vec2& pixel, const render::Camera& camera);

/// The handles whose centres lie in the rectangle between two pixels, without those much larger than that box, such as
/// a floor.
std::vector<std::size_t> handlesInRect(std::span<const Handle> handles, const Vec2& from, const Vec2& to,
                                       const render::Camera& camera);

Bounds boundsOf(const Handle& handle);

/// From a pixel to where a point is drawn. Infinite for a point behind the camera.
double pixelDistanceTo(const Vec3& point, const Vec2& pixel, const render::Camera& camera);

} // namespace tiltyard::tools
