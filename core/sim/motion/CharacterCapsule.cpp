#include "core/sim/motion/CharacterCapsule.h"

#include <algorithm>
#include <array>

namespace tiltyard::sim {
namespace {

constexpr std::size_t maxPlanes = 5;

/// Metres. A body that is this near to touching stays where it is, so that one at rest keeps its position exactly.
constexpr double restTolerance = 1e-6;

/// `v` clipped so that it leads into none of the planes. The last plane is the one just hit.
Vec3 clipToPlanes(const Vec3& v, std::span<const Vec3> planes) {
    const auto entersPlane = [&](const Vec3& direction) {
        return std::ranges::any_of(planes, [&](const Vec3& plane) { return glm::dot(direction, plane) < -1e-12; });
    };
    const Vec3& last = planes.back();
    const Vec3 slid = v - last * std::min(0.0, glm::dot(v, last));
    if (!entersPlane(slid)) {
        return slid;
    }
    for (const Vec3& other : planes.first(planes.size() - 1)) {
        const Vec3 crease = normalisedOr(glm::cross(last, other), Vec3(0));
        if (const Vec3 along = crease * glm::dot(v, crease); crease != Vec3(0) && !entersPlane(along)) {
            return along;
        }
    }
    return Vec3(0);
}

} // namespace

Capsule CharacterCapsule::capsuleAt(const Vec3& position) const {
    return {uprightCapsule(position, radius_, height_).axis, std::max(radius_ - skin, radius_ / 2)};
}

std::optional<SweepHit> CharacterCapsule::sweep(const Vec3& position, const Vec3& move) const {
    const double length = glm::length(move);
    if (length < 1e-9) {
        return std::nullopt;
    }
    const Capsule capsule = capsuleAt(position);
    const double clearance = radius_ - capsule.radius;
    const double extension = 1 + 2 * clearance / length;
    const auto impact = solids_.sweep(capsule, move * extension, t_);
    if (!impact) {
        return std::nullopt;
    }
    const double closing = std::max(-glm::dot(move, impact->normal), 1e-12);
    const double freeDistance = impact->fraction * extension * closing - clearance;
    if (freeDistance >= closing && impact->fraction * extension > 1) {
        return std::nullopt;
    }
    if (freeDistance < restTolerance) {
        return SweepHit{*impact, 0,
                        freeDistance < -restTolerance ? position - impact->normal * freeDistance : position};
    }
    return SweepHit{*impact, freeDistance / closing, position + move * (freeDistance / closing)};
}

SlideResult CharacterCapsule::slide(Vec3 position, Vec3 move, Vec3& velocity, const SlopeLimit& ground,
                                    bool onFoot) const {
    SlideResult result;
    std::array<Vec3, maxPlanes> planes{};
    for (std::size_t count = 1; count <= maxPlanes; ++count) {
        const auto hit = sweep(position, move);
        if (!hit) {
            position += move;
            break;
        }
        Vec3 normal = hit->impact.normal;
        const bool walkable = ground.isWalkable(normal);
        if (!walkable && !result.wall) {
            result.wall = hit->impact;
        }
        position = hit->position;
        if (onFoot && !walkable) {
            normal = normalisedOr(normal - ground.up * glm::dot(normal, ground.up), normal);
            // Sliding along a steep face must not climb it.
            move -= ground.up * glm::dot(move, ground.up);
        }
        planes[count - 1] = normal;
        move = clipToPlanes(move * (1 - hit->fraction), std::span(planes).first(count));
        if (!onFoot || !walkable) {
            velocity = clipToPlanes(velocity, std::span(planes).first(count));
        }
    }
    result.position = position;
    return result;
}

std::optional<GroundHit> CharacterCapsule::findGround(const Vec3& position, double maxDistance,
                                                      const SlopeLimit& ground) const {
    const auto hit = sweep(position, -ground.up * maxDistance);
    if (!hit) {
        return std::nullopt;
    }
    const solids::SolidImpact& impact = hit->impact;
    if (ground.isWalkable(impact.normal)) {
        return GroundHit{*hit, impact.normal};
    }
    // The round end of the capsule is on an edge, or on a steep face: the face just beyond the contact tells which.
    const Vec3 beyond =
        impact.point - normalisedOr(impact.normal - ground.up * glm::dot(impact.normal, ground.up), Vec3(0)) * 0.01;
    const auto face = solids_.raycast({beyond + ground.up * 0.03, beyond - ground.up * 0.03}, t_);
    if (face && face->fraction > 0 && ground.isWalkable(face->normal)) {
        return GroundHit{*hit, face->normal};
    }
    return std::nullopt;
}

Vec3 CharacterCapsule::depenetrated(const Vec3& position) const {
    const Capsule capsule = capsuleAt(position);
    const auto deepest = solids_.penetration(capsule, t_);
    if (!deepest) {
        return position;
    }
    const Vec3 push = solids_.depenetrate({capsule.axis, radius_}, t_);
    Vec3 unused(0);
    return deepest->mover ? slide(position, push, unused, {}, false).position : position + push;
}

void standOn(Body& body, const GroundHit& groundHit) {
    const solids::SolidImpact& impact = groundHit.hit.impact;
    body.position = groundHit.hit.position;
    body.groundContact.solid = impact.solid->name;
    body.groundContact.normal = groundHit.normal;
    body.groundContact.point = impact.point;
    body.groundContact.mover = impact.mover;
    body.groundContact.surface = impact.surface;
    body.groundContact.hasOwnSurface = impact.solid->surface.has_value();
}

Vec3 groundVelocityOf(const solids::SolidSet& solids, const Body& body, double t) {
    const bool rides = !body.groundContact.solid.empty() && body.groundContact.mover;
    return rides ? solids.movers().velocityAt(body.groundContact.mover, body.position, t) : Vec3(0);
}

void moveWithBase(const solids::SolidSet& solids, Body& body, double from, double to) {
    const CharacterCapsule collider(solids, body, to);
    if (!body.groundContact.solid.empty() && body.groundContact.mover) {
        const Transform delta = solids.movers().deltaTransform(body.groundContact.mover, from, to);
        const Vec3 move = delta * body.position - body.position;
        // A looping mover that wraps to its start leaves its riders behind.
        if (glm::length(move) <=
            solids.speedBound(Bounds::around(body.position, Vec3(body.height))) * (to - from) * 2 + 0.01) {
            Vec3 unused(0);
            body.position = collider.slide(body.position, move, unused, {}, false).position;
            body.groundContact.point = delta * body.groundContact.point;
            body.yaw += wrapDegrees(yawOf(delta.rotation * facing(body.yaw)) - body.yaw);
        }
    }
    body.position = collider.depenetrated(body.position);
}

} // namespace tiltyard::sim
