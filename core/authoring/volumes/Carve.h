#pragma once

#include "core/geometry/Segment.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard::authoring {

/// A flat, convex polygon with one winner all over it.
struct WinnerPolygon {
    std::vector<Vec3> corners;
    const volumes::PlacedVolume* winner = nullptr; ///< Null is the default volume.
};

/// The segments in which the surface of a shape at `transform` meets the plane through `point`, in no order.
std::vector<Segment> crossSectionOf(const solids::CollisionShape& shape, const Transform& transform, const Vec3& point,
                                    const Vec3& normal);

/// Cuts a flat, convex polygon along the surfaces of the volumes, and asks `winnerAt` for each piece. The pieces keep
/// its winding. Curved surfaces are cut along their triangles. Volumes ranked below `lowest` make no cuts.
std::vector<WinnerPolygon> carveByWinner(const volumes::VolumeSet& volumes, std::vector<Vec3> polygon, double t = 0,
                                         const volumes::PlacedVolume* lowest = nullptr);

} // namespace tiltyard::authoring
