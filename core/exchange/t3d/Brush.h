#pragma once

#include "core/exchange/t3d/PolygonMesh.h"

// Converts between our shapes and UnrealEd's brushes, which are unconnected convex polygons.
namespace tiltyard::solids {
class CollisionShape;
} // namespace tiltyard::solids

namespace tiltyard::exchange {

/// Triangles of the shape that make a flat, convex quadrilateral are joined.
BrushPolygons brushOf(const solids::CollisionShape& shape, const Transform& transform);

struct BrushShape {
    Shape shape;
    Vec3 position{0};
    Vec3 rotation{0};
};

/// A box if the brush is one at any rotation, and otherwise a mesh. Nothing if it encloses no space.
/// The polygons may all face inwards, as those of a mirrored brush do.
std::optional<BrushShape> shapeOfBrush(const BrushPolygons& brush);

/// Whether the two have the same corners and enclose the same space.
bool sameBrush(const BrushPolygons& a, const BrushPolygons& b);

} // namespace tiltyard::exchange
