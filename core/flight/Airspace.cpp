#include "core/flight/Airspace.h"

namespace tiltyard::flight {
namespace {

bool isObstacle(const Airspace& air, const Neighbour& body) {
    const double paceSquared = lengthSquared(air.paceVelocity);
    return &body != air.self && &body != air.chaseTarget &&
           !(paceSquared > 1 && glm::dot(body.velocity, air.paceVelocity) > 0.9 * paceSquared);
}

} // namespace

std::optional<Obstruction> Airspace::sweep(const Vec3& from, const Vec3& move) const {
    const Capsule capsule = bodyAt(from);
    const std::optional<solids::SolidImpact> solid = solids->sweep(capsule, move, time);
    const Neighbour* firstBody = nullptr;
    Impact first{solid ? solid->fraction : 1};
    if (crowd) {
        crowd->querySweep(capsule, move, first.fraction, [&](std::uint32_t index) {
            const Neighbour& body = crowd->bodies()[index];
            if (!isObstacle(*this, body)) {
                return first.fraction;
            }
            if (const auto impact = tiltyard::sweep(body.capsule, capsule, move);
                impact && (impact->fraction < first.fraction ||
                           (impact->fraction == first.fraction && (firstBody ? &body < firstBody : !solid)))) {
                first = *impact;
                firstBody = &body;
            }
            return first.fraction;
        });
    }
    if (firstBody) {
        return Obstruction{first, from + move * first.fraction, firstBody->name, nullptr, firstBody};
    }
    if (!solid) {
        return std::nullopt;
    }
    const Impact& contact = *solid;
    return Obstruction{contact, from + move * contact.fraction, solid->solid->name, &solids->placed(*solid)};
}

Vec3 Airspace::sweepEnd(const Vec3& from, const Vec3& move) const {
    const auto hit = sweep(from, move);
    return hit ? stopShortOf(from, hit->centre) : from + move;
}

std::optional<Separation> Airspace::bodyPenetration(const Vec3& centre) const {
    std::optional<Separation> deepest;
    if (!crowd) {
        return deepest;
    }
    const Capsule capsule = bodyAt(centre);
    const Neighbour* found = nullptr;
    crowd->queryOverlaps(capsule.bounds(), [&](std::uint32_t index) {
        const Neighbour& body = crowd->bodies()[index];
        if (!isObstacle(*this, body)) {
            return;
        }
        Separation separation = separationFrom(body.capsule, capsule.axis);
        if (separation.distance + body.capsule.radius < 1e-9 && self && self < &body) {
            separation.normal = -separation.normal; // Coincident bodies must separate in opposite directions.
        }
        if (deepest
                ? separation.distance < deepest->distance || (separation.distance == deepest->distance && &body < found)
                : separation.distance < radius - solids::faceTolerance) {
            deepest = separation;
            found = &body;
        }
    });
    return deepest;
}

Vec3 stopShortOf(const Vec3& from, const Vec3& to) {
    constexpr double skin = 1e-3;
    const double length = glm::distance(from, to);
    return length > skin ? to + (from - to) * (skin / length) : from;
}

} // namespace tiltyard::flight
