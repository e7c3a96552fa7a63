#pragma once

#include "core/geometry/Triangle.h"

#include <vector>

// Clipping of flat, convex polygons as seen from above.
namespace tiltyard::baking {

/// The part above or below `square`, whose heights are ignored. Empty if there is none.
std::vector<Vec3> clipToSquare(std::vector<Vec3> polygon, const Bounds& square);
std::vector<Vec3> clipToSquare(const Triangle& triangle, const Bounds& square);

/// The part that lies at least `inset` to the left of the line.
std::vector<Vec3> clipToLeftOf(const std::vector<Vec3>& polygon, const Segment& line, double inset);

/// At height 0, with the inside to the left of the edges.
std::vector<Vec3> convexHull(std::vector<Vec3> points);

} // namespace tiltyard::baking
