#include "widgets/render/Camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace tiltyard::render {
namespace {

double halfHeightPerMetre(const Camera& camera) {
    return std::tan(glm::radians(camera.fieldOfView) / 2);
}

double aspectOf(const Camera& camera) {
    return std::max(camera.size.x, 1.0) / std::max(camera.size.y, 1.0);
}

/// Negative in an orthographic view, which also shows what is behind the eye, so that zooming in cuts nothing away.
double nearDepthOf(const Camera& camera) {
    return camera.orthographic ? -(100 + camera.distance) : std::clamp(camera.distance * 0.02, 0.002, 20.0);
}

} // namespace

std::optional<Vec3> PickRay::intersectPlane(const Vec3& point, const Vec3& normal) const {
    const double alongNormal = glm::dot(direction, normal);
    if (std::abs(alongNormal) < 1e-9) {
        return std::nullopt;
    }
    const double distance = glm::dot(point - origin, normal) / alongNormal;
    return distance >= 0 ? std::optional(at(distance)) : std::nullopt;
}

Vec3 Camera::forward() const {
    return facing(yaw) * std::cos(glm::radians(pitch)) + worldUp * std::sin(glm::radians(pitch));
}

Vec3 Camera::right() const {
    return glm::cross(facing(yaw), worldUp);
}

Vec3 Camera::up() const {
    return glm::cross(right(), forward());
}

std::optional<int> Camera::sideViewAxis() const {
    const Vec3 along = glm::abs(forward());
    return orthographic && along.y <= 0.05 ? std::optional(along.x > along.z ? 0 : 2) : std::nullopt;
}

std::optional<Vec3> Camera::sideViewPoint(const Vec2& pixel) const {
    const std::optional<int> axis = sideViewAxis();
    if (!axis) {
        return std::nullopt;
    }
    const PickRay ray = rayThrough(pixel);
    return ray.at((target[*axis] - ray.origin[*axis]) / ray.direction[*axis]);
}

Mat4 Camera::view() const {
    return glm::lookAt(eye(), eye() + forward(), up());
}

Mat4 Camera::projection() const {
    const double farDepth = 1000 + distance * 20;
    if (!orthographic) {
        return glm::perspective(glm::radians(fieldOfView), aspectOf(*this), nearDepthOf(*this), farDepth);
    }
    const double halfHeight = distance * halfHeightPerMetre(*this);
    const double halfWidth = halfHeight * aspectOf(*this);
    return glm::ortho(-halfWidth, halfWidth, -halfHeight, halfHeight, nearDepthOf(*this), farDepth);
}

PickRay Camera::rayThrough(const Vec2& pixel) const {
    const Vec2 fromCentre = (pixel - size / 2.0) * metresPerPixel(target);
    const Vec3 across = right() * fromCentre.x - up() * fromCentre.y;
    if (orthographic) {
        return {eye() + across + forward() * nearDepthOf(*this), forward()};
    }
    return {eye(), normalisedOr(forward() * distance + across, forward())};
}

std::optional<Vec2> Camera::pixelOf(const Vec3& point) const {
    if (!orthographic && depthOf(point) <= 1e-6) {
        return std::nullopt;
    }
    const Vec3 offset = point - eye();
    return size / 2.0 + Vec2(glm::dot(offset, right()), -glm::dot(offset, up())) / metresPerPixel(point);
}

double Camera::metresPerPixel(const Vec3& point) const {
    const double depth = std::max(orthographic ? distance : depthOf(point), 1e-6);
    return 2 * depth * halfHeightPerMetre(*this) / std::max(size.y, 1.0);
}

Camera Camera::framing(const Vec3& low, const Vec3& high) const {
    constexpr double share = 0.88;
    const Vec2 halfView = Vec2(aspectOf(*this), 1) * halfHeightPerMetre(*this) * share;
    Camera framed = *this;
    framed.target = (low + high) / 2.0;
    framed.distance = 0.1;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 offset = glm::mix(low, high, Vec3(corner & 1, corner >> 1 & 1, corner >> 2)) - framed.target;
        const double depth =
            std::max(std::abs(glm::dot(offset, right())) / halfView.x, std::abs(glm::dot(offset, up())) / halfView.y);
        framed.distance =
            std::max(framed.distance, orthographic ? depth : std::max(depth, 0.1) - glm::dot(offset, forward()));
    }
    return framed;
}

} // namespace tiltyard::render
