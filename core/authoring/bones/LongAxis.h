#pragma once

#include "core/geometry/Triangle.h"

namespace tiltyard::authoring {

struct LongAxis {
    Transform axes;
    bool isPlateShaped = false;
    double size = 0;
};

/// Finds the shaft or blade as the longest straight line within the silhouette, since a lopsided head pulls the
/// principal axis off it. `points` lie densely on the mesh. See `WeaponMesh` for the meaning of the result.
LongAxis longAxisOf(const TriangleMesh& mesh, std::span<const Vec3> points);

} // namespace tiltyard::authoring
