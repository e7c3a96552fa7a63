#pragma once

#include "core/exchange/t3d/PolygonMesh.h"
#include "core/geometry/TriangleTree.h"

namespace tiltyard::exchange {

/// A brush that is repaired so that it has an inside.
struct ClosedBrush {
    BrushPolygons faces; ///< Flat, convex and facing outwards.
    TriangleTree surface;
    bool hadHoles = false;

    bool contains(const Vec3& point) const { return surface.windingNumber(point) != 0; }
};

/// Welds cracks, caps holes, turns a mirrored brush outwards, and splits polygons that are concave or bent by more than
/// a twentieth of `tolerance`. Nothing for a sheet: a brush that is thinner than `tolerance`, or mostly open.
std::optional<ClosedBrush> closeBrush(const BrushPolygons& polygons, double tolerance);

} // namespace tiltyard::exchange
