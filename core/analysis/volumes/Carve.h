#pragma once

#include "core/geometry/Segment.h"
#include "core/volumes/VolumeSet.h"

namespace tiltyard {

/// A flat, convex polygon with one winner all over it.
struct WonArea {
    std::vector<Vec3> corners;
    const PlacedVolume* winner = nullptr; ///< Null is the default volume.
};

/// The lines along which the surface of a form at `place` meets the plane through `point`, in no order.
std::vector<Segment> sectionOf(const Form& form, const Transform& place, const Vec3& point, const Vec3& normal);

/// Cuts a flat, convex polygon along the surfaces of the volumes, and asks `winnerAt` for each piece. The pieces keep
/// its winding. Curved surfaces are cut along their triangles. Volumes ranked below `lowest` make no cuts.
std::vector<WonArea> carveByWinner(const VolumeSet& volumes, std::vector<Vec3> polygon, double t = 0,
                                   const PlacedVolume* lowest = nullptr);

} // namespace tiltyard
