#pragma once

#include "core/geometry/TriangleTree.h"

namespace tiltyard::authoring {

/// Metres. Each triangle holds water back for this far beyond its edges, sideways and downwards, which seals the cracks
/// between the pieces of a level. It does not reach upwards, so a rim is no higher for it.
inline constexpr double sealingReach = 0.1;

/// Metres. Water passes no nearer to a triangle, which seals the slit between two pieces that are not quite in line.
inline constexpr double wallSkin = 0.04;

struct WallHit {
    Vec3 point{0};
    Vec3 normal = worldUp; ///< Against the ray.
    bool isLevel = true;   ///< False for a barrier.
};

/// What holds the water back. Triangles are two-sided.
struct FillWalls {
    const TriangleTree& level;
    TriangleTree barriers; ///< Not part of the level: a bound, and what closes doorways.

    /// The level wins where a barrier lies on it.
    std::optional<WallHit> raycast(const Segment& ray) const;

    /// For a ray that meets no triangle, but is stopped by the skin or the seal of one: a point on that triangle's
    /// plane.
    std::optional<WallHit> raycastSeals(const Segment& ray) const;
};

} // namespace tiltyard::authoring
