#include "widgets/attacks/shaping/AimDrag.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::attacks {

AimDrag::AimDrag(const Attack& attack, const Transform& fighter, const Vec3& grabbed, const Vec2& from, const Vec2& to,
                 const render::Camera& camera)
    : start_(attack.aim), from_(from) {
    // A point that an angle would hardly move on screen is taken to move by at least this part of its radius.
    constexpr double leastLever = 0.6;
    const Vec3 spoke = horizontal(grabbed - fighter.position);
    const double radius = std::max(glm::length(spoke), 0.2);
    const double pixelsPerMetreDegree = glm::radians(1.0) / camera.metresPerPixel(grabbed);
    const bool fromAbove = std::abs(camera.pitch) > 60;
    setsPitch_ = !fromAbove && std::abs(to.y - from.y) >= std::abs(to.x - from.x);
    if (setsPitch_) {
        const double ahead = glm::dot(spoke, fighter.rotation * facing(0));
        pixelsPerDegree_ = Vec2(0, -std::max(ahead, leastLever * radius)) * pixelsPerMetreDegree;
        return;
    }
    const Vec3 tangent = glm::cross(worldUp, normalisedOr(spoke, facing(0)));
    const double across = glm::dot(tangent, camera.right());
    const Vec2 onScreen = fromAbove ? Vec2(across, -glm::dot(tangent, camera.up()))
                                    : Vec2(std::copysign(std::max(std::abs(across), leastLever), across), 0);
    pixelsPerDegree_ = onScreen * (attack.mirror ? -radius : radius) * pixelsPerMetreDegree;
}

Aim AimDrag::aimAt(const Vec2& pixel, double step) const {
    Aim aim = start_;
    double& angle = setsPitch_ ? aim.pitch : aim.yaw;
    angle += glm::dot(pixel - from_, pixelsPerDegree_) / glm::dot(pixelsPerDegree_, pixelsPerDegree_);
    angle = std::clamp(std::round(angle / step) * step, -90.0, 90.0) + 0.0;
    return aim;
}

} // namespace tiltyard::attacks
