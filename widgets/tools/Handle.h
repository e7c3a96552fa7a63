#pragma once

#include "core/geometry/Math.h"
#include "core/model/Path.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::tools {

/// The shape by which a handle is picked and resized. It fills the handle's `size`.
enum class HandleShape : std::uint8_t {
    Point, ///< A dot of constant size on screen, picked before any shape, even through it.
    Box,
    Sphere,   ///< Resizes evenly.
    Cylinder, ///< Upright. X and Z resize together.
    Capsule,  ///< Likewise.
};

enum class RotationMode : std::uint8_t { None, Yaw, Free };

/// Where a drag wants a handle, in the handle's `space`.
struct Placement {
    Transform transform;
    Vec3 size{1};
    Vec3 scaleFactor{1}; ///< `size` over the size that the drag began with.
};

/// A thing that a workspace offers for picking and moving. Leave out what is hidden or locked.
struct Handle {
    Path path;           ///< What a click selects.
    Transform transform; ///< In the world. The gizmo stands here.
    HandleShape shape = HandleShape::Point;
    Vec3 size{0};   ///< The shape's full extent along the handle's own axes.
    Vec3 centre{0}; ///< The shape's centre along those axes: half the height up for an actor.

    bool movable = true;
    RotationMode rotationMode = RotationMode::None;
    bool resizable = false;
    bool seeThrough = false; ///< As a volume: a click picks it after the solid things that it holds.

    /// What the stored position is relative to: a mover's current displacement, or the hand that holds a weapon.
    Mat4 space{1};

    /// For a mesh: how far along a world ray of unit direction it is hit. Asked only when the ray meets the shape.
    std::function<std::optional<double>(const Vec3& origin, const Vec3& direction)> raycast;

    /// Stores a placement, always in the project as it was when the drag began. Left empty, `storePlacement` does.
    std::function<void(Project&, const Placement&)> store;

    /// For a point that slides over a surface when its dot is dragged: where a world ray puts it, in the world.
    std::function<std::optional<Vec3>(const Vec3& origin, const Vec3& direction)> slide;
};

/// Writes a placement to the value at `path`: a point (in an optional or a one-of too), or a record with `position`,
/// `rotation` or `yaw`, and `shape`, `scale`, `size`, `radius` or `height`. Only what differs is written.
void storePlacement(Project& project, const Path& path, const Placement& placement);

} // namespace tiltyard::tools
