#include "core/authoring/volumes/fill/FillWalls.h"

namespace tiltyard::authoring {

std::optional<WallHit> FillWalls::raycast(const Segment& ray) const {
    const std::optional<Impact> wall = level.raycast(ray);
    const std::optional<Impact> barrier = barriers.raycast(ray);
    if (barrier && (!wall || (wall->fraction - barrier->fraction) * ray.length() > 2e-3)) {
        return WallHit{barrier->point, barrier->normal, false};
    }
    return wall ? std::optional(WallHit{wall->point, wall->normal}) : std::nullopt;
}

std::optional<WallHit> FillWalls::raycastSeals(const Segment& ray) const {
    const auto crossesPlane = [&](const Triangle& triangle) {
        const Vec3 normal = triangle.areaNormal();
        return (glm::dot(normal, ray.from - triangle.a) < 0) != (glm::dot(normal, ray.to - triangle.a) < 0);
    };
    for (const TriangleTree* tree : {&level, &barriers}) {
        if (const std::optional<Separation> nearest = tree->nearest(ray, sealingReach, crossesPlane)) {
            const Triangle triangle = tree->mesh().triangle(static_cast<std::size_t>(nearest->triangle));
            const Vec3 normal = triangle.normal();
            const double approach = glm::dot(normal, ray.span());
            const double fraction = approach == 0 ? 0.5 : glm::dot(normal, triangle.a - ray.from) / approach;
            return WallHit{ray.at(glm::clamp(fraction, 0.0, 1.0)), approach < 0 ? normal : -normal, tree == &level};
        }
    }
    return std::nullopt;
}

} // namespace tiltyard::authoring
