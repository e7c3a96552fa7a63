#pragma once

#include "core/model/Level.h"

// Between our shapes and an editor's brushes, which are loose convex polygons.
namespace tiltyard {

class Form;

/// In our world space, anticlockwise from outside.
using BrushPolygons = std::vector<std::vector<Vec3>>;

/// Triangles of the form that make a flat, convex quadrilateral are joined.
BrushPolygons brushOf(const Form& form, const Transform& place);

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

} // namespace tiltyard
