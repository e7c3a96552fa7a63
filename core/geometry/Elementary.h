#pragma once

#include "core/geometry/Math.h"

// The elementary functions, with the same bits on every platform. Those of C libraries differ in the last place, so
// these use only operations that IEEE 754 defines exactly. Angles are in radians. Each is within one unit in the last
// place, and nearly always the nearest double. `std::sqrt`, `fmod`, `remainder`, `floor` and `round` are exact already.
namespace tiltyard::inline geometry::elementary {

/// These three lose accuracy beyond 1e14 radians.
double sin(double angle);
double cos(double angle);
double tan(double angle);

double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double exp(double x);
double expm1(double x);
double log(double x);
double pow(double base, double exponent);
double tanh(double x);
double hypot(double x, double y);

/// Exact at fractions 0 and 1, and monotonic. The standard leaves the formula of `std::lerp` open.
double lerp(double from, double to, double fraction);

/// In place of `glm::angleAxis`. The axis has length 1. For `glm::slerp` there is `Slerp.h`.
Quat angleAxis(double angle, const Vec3& axis);

} // namespace tiltyard::inline geometry::elementary
