#pragma once

#include "core/geometry/Bounds.h"

#include <span>
#include <vector>

// Measures of a cloud of points.
namespace tiltyard::authoring {

Bounds boundsAround(std::span<const Vec3> points);

/// The points in the local space of `frame`.
std::vector<Vec3> pointsIn(const Transform& frame, std::span<const Vec3> points);

/// The bounds of the points in each of `count` equal slabs between two heights. An empty slab repeats its neighbour.
std::vector<Bounds> sectionsOf(std::span<const Vec3> points, double from, double to, std::size_t count);

/// The farthest point in a direction. Of several within `tolerance` of it, such as a flat face, their centre.
Vec3 farthestAlong(std::span<const Vec3> points, const Vec3& direction, double tolerance);

/// The frame at the points' mean with Y along their widest spread and Z along their narrowest. `weights` may be empty.
Transform principalFrame(std::span<const Vec3> points, std::span<const double> weights = {});

/// The rotation that takes Y to `along`, and Z as close to `thinAxis` as possible.
Quat rotationAlong(const Vec3& along, const Vec3& thinAxis);

double medianOf(std::vector<double> values);

} // namespace tiltyard::authoring
