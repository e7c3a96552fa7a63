#pragma once

#include "core/geometry/Triangle.h"

namespace tiltyard {

/// Convex pieces that together fill a closed mesh, each as its corners. Engines take a concave mesh for a hollow shell,
/// so a volume has to be given to them like this. Nothing if a concave mesh has more than `mostTrianglesToCut`.
std::optional<std::vector<std::vector<Vec3>>> convexPieces(const TriangleMesh& mesh);

inline constexpr std::size_t mostTrianglesToCut = 1000;

} // namespace tiltyard
