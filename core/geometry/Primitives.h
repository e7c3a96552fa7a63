#pragma once

#include "core/geometry/Triangle.h"

// Boxes, spheres and upright cylinders about the origin. `half` is half the size along each axis.
namespace tiltyard::inline geometry {

Separation separationFromBox(const Vec3& half, const Segment& segment);
Separation separationFromCylinder(const Vec3& half, const Segment& segment);

/// The part of a line that is inside a convex shape, as fractions of a segment of it. They may lie beyond its ends.
struct Chord {
    double enter = -std::numeric_limits<double>::infinity();
    double leave = std::numeric_limits<double>::infinity();
};

std::optional<Chord> chordOfBox(const Vec3& half, const Segment& segment);
std::optional<Chord> chordOfSphere(double radius, const Segment& segment);
std::optional<Chord> chordOfCylinder(const Vec3& half, const Segment& segment);

// Closed meshes that face outwards. Their vertices lie on the true surface.
TriangleMesh boxMesh(const Vec3& half);
TriangleMesh sphereMesh(double radius);
TriangleMesh cylinderMesh(const Vec3& half);

} // namespace tiltyard::inline geometry
