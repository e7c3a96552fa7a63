#include "core/sim/motion/Hull.h"

#include <algorithm>
#include <array>

namespace tiltyard {
namespace {

constexpr std::size_t mostPlanes = 5;

/// Metres. A body that is this near to touching stays where it is, so that one at rest keeps its position exactly.
constexpr double negligible = 1e-6;

/// What is left of `v` once it leads into none of the planes, of which the last is the one just met.
Vec3 alongPlanes(const Vec3& v, std::span<const Vec3> planes) {
    const auto leadsIn = [&](const Vec3& way) {
        return std::ranges::any_of(planes, [&](const Vec3& plane) { return glm::dot(way, plane) < -1e-12; });
    };
    const Vec3& last = planes.back();
    const Vec3 slid = v - last * std::min(0.0, glm::dot(v, last));
    if (!leadsIn(slid)) {
        return slid;
    }
    for (const Vec3& other : planes.first(planes.size() - 1)) {
        const Vec3 crease = directionOr(glm::cross(last, other), Vec3(0));
        if (const Vec3 along = crease * glm::dot(v, crease); crease != Vec3(0) && !leadsIn(along)) {
            return along;
        }
    }
    return Vec3(0);
}

} // namespace

Capsule Hull::capsuleAt(const Vec3& position) const {
    return {uprightCapsule(position, radius_, height_).axis, std::max(radius_ - skin, radius_ / 2)};
}

std::optional<Bump> Hull::bump(const Vec3& position, const Vec3& move) const {
    const double length = glm::length(move);
    if (length < 1e-9) {
        return std::nullopt;
    }
    const Capsule capsule = capsuleAt(position);
    const double clearance = radius_ - capsule.radius;
    const double stretch = 1 + 2 * clearance / length;
    const auto impact = solids_.sweep(capsule, move * stretch, t_);
    if (!impact) {
        return std::nullopt;
    }
    const double closing = std::max(-glm::dot(move, impact->normal), 1e-12);
    const double room = impact->fraction * stretch * closing - clearance;
    if (room >= closing && impact->fraction * stretch > 1) {
        return std::nullopt;
    }
    if (room < negligible) {
        return Bump{*impact, 0, room < -negligible ? position - impact->normal * room : position};
    }
    return Bump{*impact, room / closing, position + move * (room / closing)};
}

Slide Hull::slide(Vec3 position, Vec3 move, Vec3& velocity, const Ground& ground, bool onFoot) const {
    Slide result;
    std::array<Vec3, mostPlanes> planes{};
    for (std::size_t count = 1; count <= mostPlanes; ++count) {
        const auto met = bump(position, move);
        if (!met) {
            position += move;
            break;
        }
        Vec3 normal = met->impact.normal;
        const bool bears = ground.bears(normal);
        if (!bears && !result.wall) {
            result.wall = met->impact;
        }
        position = met->position;
        if (onFoot && !bears) {
            normal = directionOr(normal - ground.up * glm::dot(normal, ground.up), normal);
            // Making room along a steep face must not climb it.
            move -= ground.up * glm::dot(move, ground.up);
        }
        planes[count - 1] = normal;
        move = alongPlanes(move * (1 - met->share), std::span(planes).first(count));
        if (!onFoot || !bears) {
            velocity = alongPlanes(velocity, std::span(planes).first(count));
        }
    }
    result.position = position;
    return result;
}

std::optional<Support> Hull::support(const Vec3& position, double reach, const Ground& ground) const {
    const auto met = bump(position, -ground.up * reach);
    if (!met) {
        return std::nullopt;
    }
    const SolidImpact& impact = met->impact;
    if (ground.bears(impact.normal)) {
        return Support{*met, impact.normal};
    }
    // The round end of the capsule is on an edge, or on a steep face: the face just beyond the contact tells which.
    const Vec3 beyond =
        impact.point - directionOr(impact.normal - ground.up * glm::dot(impact.normal, ground.up), Vec3(0)) * 0.01;
    const auto face = solids_.ray({beyond + ground.up * 0.03, beyond - ground.up * 0.03}, t_);
    if (face && face->fraction > 0 && ground.bears(face->normal)) {
        return Support{*met, face->normal};
    }
    return std::nullopt;
}

Vec3 Hull::freed(const Vec3& position) const {
    const Capsule capsule = capsuleAt(position);
    const auto deepest = solids_.overlap(capsule, t_);
    if (!deepest) {
        return position;
    }
    const Vec3 push = solids_.pushOut({capsule.axis, radius_}, t_);
    Vec3 unused(0);
    return deepest->mover ? slide(position, push, unused, {}, false).position : position + push;
}

void standOn(Body& body, const Support& support) {
    const SolidImpact& impact = support.bump.impact;
    body.position = support.bump.position;
    body.footing.solid = impact.solid->name;
    body.footing.normal = support.normal;
    body.footing.point = impact.point;
    body.footing.mover = impact.mover;
    body.footing.surface = impact.surface;
    body.footing.hasOwnSurface = impact.solid->surface.has_value();
}

Vec3 velocityUnder(const SolidSet& solids, const Body& body, double t) {
    const bool rides = !body.footing.solid.empty() && body.footing.mover;
    return rides ? solids.movers().velocityAt(body.footing.mover, body.position, t) : Vec3(0);
}

void ride(const SolidSet& solids, Body& body, double from, double to) {
    const Hull hull(solids, body, to);
    if (!body.footing.solid.empty() && body.footing.mover) {
        const Transform carry = solids.movers().carry(body.footing.mover, from, to);
        const Vec3 move = carry * body.position - body.position;
        // The jump of a looping mover leaves its riders behind.
        if (glm::length(move) <=
            solids.speedBound(Bounds::around(body.position, Vec3(body.height))) * (to - from) * 2 + 0.01) {
            Vec3 unused(0);
            body.position = hull.slide(body.position, move, unused, {}, false).position;
            body.footing.point = carry * body.footing.point;
            body.yaw += wrapDegrees(yawOf(carry.rotation * facing(body.yaw)) - body.yaw);
        }
    }
    body.position = hull.freed(body.position);
}

} // namespace tiltyard
