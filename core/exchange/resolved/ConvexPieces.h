#pragma once

#include "core/geometry/Triangle.h"

namespace tiltyard::exchange {

/// Convex pieces that together fill a closed mesh, each as its corners. Engines treat a concave mesh as a hollow shell,
/// so a volume has to be decomposed. Nothing if a concave mesh has more than `maxTrianglesToDecompose`.
std::optional<std::vector<std::vector<Vec3>>> convexPieces(const TriangleMesh& mesh);

inline constexpr std::size_t maxTrianglesToDecompose = 1000;

} // namespace tiltyard::exchange
