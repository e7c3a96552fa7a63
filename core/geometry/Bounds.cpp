#include "core/geometry/Bounds.h"

namespace tiltyard::inline geometry {

Bounds operator*(const Transform& transform, const Bounds& bounds) {
    if (bounds.empty()) {
        return {};
    }
    const glm::dmat3 axes = glm::mat3_cast(transform.rotation);
    const Vec3 half = bounds.size() * 0.5;
    return Bounds::around(transform * bounds.centre(),
                          glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z);
}

} // namespace tiltyard::inline geometry
