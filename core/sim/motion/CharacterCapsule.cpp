#include "core/sim/motion/CharacterCapsule.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace tiltyard::sim {
namespace {

constexpr std::size_t maxPlanes = 5;

/// Metres. A body that is this near to touching stays where it is, so that one at rest keeps its position exactly.
constexpr double restTolerance = 1e-6;

/// Metres. A nearly upright face is met only by a long sweep, and the skin blurs the height of a body between two.
constexpr double creviceProbe = 0.1;
constexpr double creviceTolerance = 0.005;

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

Vec3 withoutLift(const Vec3& v, const Vec3& normal, const SlopeLimit& ground) {
    const double upright = glm::dot(normal, ground.up);
    if (upright < 1e-6 || ground.isWalkable(normal)) {
        return v;
    }
    const Vec3 outwards = normal - ground.up * upright;
    const double excess = -glm::dot(v, outwards) - std::max(0.0, glm::dot(v, ground.up)) * upright;
    return excess > 0 ? v + outwards * (excess / lengthSquared(outwards)) : v;
}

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
    // Far enough for the thinner capsule to meet a face that the body grazes at 5 degrees.
    const double extension = 1 + 12 * clearance / length;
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
                                    SteepFaces steep) const {
    const bool onFoot = steep == SteepFaces::Block;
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
        if (steep == SteepFaces::NoLift) {
            move = withoutLift(move, normal, ground);
            velocity = withoutLift(velocity, normal, ground);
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

Vec3 CharacterCapsule::slid(const Vec3& position, const Vec3& move) const {
    Vec3 unused(0);
    return slide(position, move, unused, {}, SteepFaces::Deflect).position;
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

std::optional<GroundHit> CharacterCapsule::findCrevice(const Vec3& position, double maxDistance,
                                                       const SlopeLimit& ground) const {
    const Vec3 probe = -ground.up * (maxDistance + creviceProbe);
    auto hit = sweep(position, probe);
    if (!hit || ground.isWalkable(hit->impact.normal)) {
        return std::nullopt;
    }
    // What the faces leave of a pull downwards runs along their crease, and the rest is what they bear.
    Vec3 slip = -ground.up;
    const Vec3 lowest = slide(position, probe, slip, ground, SteepFaces::Deflect).position;
    const Vec3 normal = normalisedOr(ground.up + slip, Vec3(0));
    if (!ground.isWalkable(normal) || findGround(lowest, 2 * skin, ground)) {
        return std::nullopt;
    }
    // It settles across the crease, and keeps its place along it.
    const Vec3 level = slip - ground.up * glm::dot(slip, ground.up);
    const double drift = lengthSquared(level) > 1e-8 ? glm::dot(lowest - position, level) / lengthSquared(level) : 0;
    const Vec3 settled = slid(lowest, -slip * drift);
    const double distance = glm::distance(settled, position);
    if (distance > maxDistance + creviceTolerance) {
        return std::nullopt;
    }
    hit->impact.point += settled - hit->position;
    hit->position = distance > creviceTolerance ? settled : position;
    return GroundHit{*hit, normal};
}

std::optional<GroundHit> CharacterCapsule::findSupport(const Vec3& position, double maxDistance,
                                                       const SlopeLimit& ground) const {
    if (const auto found = findGround(position, maxDistance, ground)) {
        return found;
    }
    if (const auto crevice = findCrevice(position, maxDistance, ground)) {
        return crevice;
    }
    // At the foot of a steep face the body touches that and the ground, and a sweep may meet the face first.
    const auto face = sweep(position, -ground.up * (2 * skin));
    return face ? findGround(slid(face->position, face->impact.normal * skin), 4 * skin, ground) : std::nullopt;
}

Vec3 CharacterCapsule::depenetrated(const Vec3& position) const {
    const Capsule capsule = capsuleAt(position);
    const auto deepest = solids_.penetration(capsule, t_);
    if (!deepest) {
        return position;
    }
    const Vec3 push = solids_.depenetrate({capsule.axis, radius_}, t_);
    return deepest->mover ? slid(position, push) : position + push;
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

void amendPathEnd(Body& body) {
    std::vector<Waypoint> points(body.path.points().begin(), body.path.points().end());
    const Waypoint end = points.back();
    for (auto it = points.rbegin(); it + 1 != points.rend() && it->t == end.t && it->position == end.position; ++it) {
        it->position = body.position;
    }
    points.back().velocity = body.velocity;
    body.path.restart(points.front());
    for (const Waypoint& point : std::span(points).subspan(1)) {
        body.path.add(point);
    }
}

} // namespace tiltyard::sim
