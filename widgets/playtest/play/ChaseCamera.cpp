#include "widgets/playtest/play/ChaseCamera.h"

#include "core/sim/Body.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::playtest {
namespace {

/// How far ahead an opponent in reach stands, in the fighter's heights.
constexpr double fightingDistance = 0.8;

/// The time constant with which the arm grows back, in seconds.
constexpr double armRecoveryTime = 0.25;

} // namespace

tools::Viewpoint ChaseCamera::update(const solids::SolidSet& solids, const Subject& subject,
                                     const CameraSettings& settings) {
    const sim::Body& body = subject.body;
    const Vec3 feet = body.path.at(subject.time).position;
    const double radius = subject.silhouette.radius;
    const double standing = subject.silhouette.height;
    const double height = standing * body.height / body.def->height;
    const double easing = lastTime_ ? 1 - std::exp(-std::abs(subject.time - *lastTime_) / armRecoveryTime) : 1;
    lastTime_ = subject.time;

    // The eye is swept as a sphere, so that the corners of the view stay out of walls too.
    const double clearance = std::min(0.2, body.radius * 0.6);
    const auto freeFraction = [&](const Vec3& from, const Vec3& move) {
        const auto impact =
            lengthSquared(move) > 1e-12 ? solids.sweep({{from, from}, clearance}, move, subject.time) : std::nullopt;
        return impact ? std::max(0.0, impact->fraction - 0.002 / glm::length(move)) : 1.0;
    };
    const auto extend = [&](const Vec3& from, const Vec3& move, double& fraction) {
        const double free = freeFraction(from, move);
        fraction = std::min(free, std::lerp(fraction, free, easing));
        return from + move * fraction;
    };

    pivotHeight_ = std::lerp(pivotHeight_, height * settings.height, easing);
    const Vec3 centre = body.centreAt(subject.time);
    const Vec3 up = feet + worldUp * pivotHeight_ - centre;
    const Vec3 pivot = centre + up * freeFraction(centre, up);

    // By similar triangles, this offset makes the line of sight to the opponent graze the silhouette.
    const double grazing = radius * (settings.distance + fightingDistance) / fightingDistance;
    const double offset = settings.offset * std::min(grazing, 0.5 * settings.distance * standing);
    const Vec3 shoulder =
        extend(pivot, facing(subject.yaw + (settings.leftShoulder ? 90 : -90)) * offset, sideFraction_);

    const double pitch = glm::radians(subject.pitch);
    const Vec3 forward = facing(subject.yaw) * std::cos(pitch) - worldUp * std::sin(pitch);
    eye_ = extend(shoulder, -forward * (settings.distance * standing), backFraction_);

    const double gap = glm::length(horizontal(eye_ - feet)) - radius;
    const double crowding = 1 - glm::smoothstep(clearance, clearance + 0.6 * standing, gap);
    const Vec3 lift = worldUp * (crowding * std::max(0.0, feet.y + 1.3 * height - eye_.y));
    eye_ += lift * freeFraction(eye_, lift);
    fighterShape_ = uprightCapsule(feet, radius, height);

    const Vec3 toEye = glm::normalize(eye_ - (shoulder + forward * standing));
    // The near plane grows with this distance, and has to stay within the clearance.
    const double distance = std::clamp(glm::distance(eye_, shoulder), 5 * clearance, 25 * clearance);
    return {.target = eye_ - toEye * distance,
            .yaw = subject.yaw + 180,
            .pitch = glm::degrees(std::atan2(toEye.y, -glm::dot(toEye, facing(subject.yaw)))),
            .distance = distance};
}

double ChaseCamera::opacityOf(const Capsule& body) const {
    return glm::smoothstep(1.2 * body.radius, 2 * body.radius, glm::distance(eye_, closestPoint(body.axis, eye_)));
}

bool ChaseCamera::fighterHides(const Vec3& point) const {
    const ClosestPoints closest = closestPoints({eye_, point}, fighterShape_.axis);
    return closest.first != point && closest.distance() < 0.7 * fighterShape_.radius;
}

} // namespace tiltyard::playtest
