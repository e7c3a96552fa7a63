#include "core/authoring/volumes/fill/FillWalls.h"

#include <cmath>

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
    const auto nearestPlane = [&](const Segment& part, double reach,
                                  const TriangleFilter& filter) -> std::optional<WallHit> {
        for (const TriangleTree* tree : {&level, &barriers}) {
            if (const std::optional<Separation> nearest = tree->nearest(part, reach, filter)) {
                const Triangle triangle = tree->mesh().triangle(static_cast<std::size_t>(nearest->triangle));
                const Vec3 normal = triangle.normal();
                return WallHit{ray.to - normal * glm::dot(normal, ray.to - triangle.a),
                               glm::dot(normal, ray.from - triangle.a) < 0 ? -normal : normal, tree == &level};
            }
        }
        return std::nullopt;
    };
    // Just under a rim, the wall's top is as near as its side.
    const auto isInTheWay = [&](const Triangle& triangle) {
        return std::abs(glm::dot(triangle.normal(), ray.span())) > 0.3 * ray.length();
    };
    std::optional<WallHit> hit = nearestPlane({ray.to, ray.to}, wallSkin, isInTheWay);
    hit = hit ? hit : nearestPlane({ray.to, ray.to}, wallSkin, {});
    hit = hit ? hit : nearestPlane(ray, sealingReach, crossesPlane);
    return hit ? hit : nearestPlane({ray.to, ray.to}, sealingReach + 2 * wallSkin, {});
}

} // namespace tiltyard::authoring
