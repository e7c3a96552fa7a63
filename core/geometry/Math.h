#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// Space is right-handed with Y up, in metres. Angles that leave a function are in degrees.
namespace tiltyard::inline geometry {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Quat = glm::dquat;
using Mat4 = glm::dmat4;

inline constexpr Vec3 worldUp{0, 1, 0};
inline constexpr Quat noRotation{1, 0, 0, 0};

/// A rotation and then a translation. `a * b` applies `b` first.
struct Transform {
    Vec3 position{0};
    Quat rotation = noRotation;

    Vec3 operator*(const Vec3& point) const { return position + rotation * point; }
    Transform operator*(const Transform& inner) const { return {*this * inner.position, rotation * inner.rotation}; }
    Transform inverse() const { return {glm::conjugate(rotation) * -position, glm::conjugate(rotation)}; }
    Mat4 matrix() const;

    bool operator==(const Transform&) const = default;
};

/// The rotation `Ry * Rx * Rz`, as a project file's `rotation: [x, y, z]`.
Quat rotationFromDegrees(const Vec3& degrees);

/// The inverse of `rotationFromDegrees`, with x within 90 degrees of horizontal.
Vec3 degreesFromRotation(const Quat& rotation);

Quat yawRotation(double yaw);

/// Where an actor at `yaw` looks: +Z at 0, +X at 90.
Vec3 facing(double yaw);

/// The yaw that looks along `direction`, seen from above.
double yawOf(const Vec3& direction);

/// The same angle, from -180 to 180.
double wrapDegrees(double degrees);

inline double lengthSquared(const Vec3& v) {
    return glm::dot(v, v);
}

inline Vec3 horizontal(const Vec3& v) {
    return {v.x, 0, v.z};
}

/// `v` at length 1, or `fallback` if it is too short to have a direction.
inline Vec3 normalisedOr(const Vec3& v, const Vec3& fallback) {
    const double length = glm::length(v);
    return length > 1e-12 ? v / length : fallback;
}

} // namespace tiltyard::inline geometry
