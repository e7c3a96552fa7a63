#include "core/geometry/Math.h"

#include "core/geometry/Elementary.h"

#include <cmath>

namespace tiltyard::inline geometry {

Mat4 Transform::matrix() const {
    Mat4 result = glm::mat4_cast(rotation);
    result[3] = glm::dvec4(position, 1);
    return result;
}

Quat rotationFromDegrees(const Vec3& degrees) {
    return yawRotation(degrees.y) * elementary::angleAxis(glm::radians(degrees.x), Vec3(1, 0, 0)) *
           elementary::angleAxis(glm::radians(degrees.z), Vec3(0, 0, 1));
}

Vec3 degreesFromRotation(const Quat& rotation) {
    const glm::dmat3 m = glm::mat3_cast(rotation);
    const double cosX = elementary::hypot(m[2].x, m[2].z);
    const double x = elementary::atan2(-m[2].y, cosX);
    if (cosX < 1e-7) {
        // Looking straight up or down, y and z rotate about one axis (gimbal lock), so y gets the whole angle.
        return glm::degrees(Vec3(x, elementary::atan2(-m[0].z, m[0].x), 0));
    }
    return glm::degrees(Vec3(x, elementary::atan2(m[2].x, m[2].z), elementary::atan2(m[0].y, m[1].y)));
}

Quat yawRotation(double yaw) {
    return elementary::angleAxis(glm::radians(yaw), worldUp);
}

Vec3 facing(double yaw) {
    return {elementary::sin(glm::radians(yaw)), 0, elementary::cos(glm::radians(yaw))};
}

double yawOf(const Vec3& direction) {
    return glm::degrees(elementary::atan2(direction.x, direction.z));
}

double wrapDegrees(double degrees) {
    return std::abs(degrees) <= 180 ? degrees : std::remainder(degrees, 360.0);
}

} // namespace tiltyard::inline geometry
