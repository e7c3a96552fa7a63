#pragma once

#include "core/geometry/Triangle.h"

namespace tiltyard::authoring {

/// Simplifies a closed mesh by edge collapses, which keep it closed. Vertices at its greatest height stay there.
///
/// No vertex moves further than `tolerance` from the plane of any triangle that it stands for. If too many triangles
/// are left, walls and ceilings are allowed more, but the bottom never rises by more than `tolerance`. A simplifier
/// that bounds only the mean error, as meshoptimizer's does, could lift it off a step and leave the feet there dry.
TriangleMesh simplifyWater(TriangleMesh mesh, double tolerance, std::size_t wantedTriangles);

} // namespace tiltyard::authoring
