#include "core/flight/Airspace.h"

namespace tiltyard::flight {
namespace {

bool isObstacle(const Airspace& air, const Neighbour& body) {
    const double paceSquared = lengthSquared(air.paceVelocity);
    return &body != air.self && &body != air.chaseTarget &&
           !(paceSquared > 1 && glm::dot(body.velocity, air.paceVelocity) > 0.9 * paceSquared);
}

} // namespace

Crowd::Crowd(std::vector<Neighbour> bodies) : bodies_(std::move(bodies)) {
    std::vector<Bounds> boxes;
    boxes.reserve(bodies_.size());
    for (const Neighbour& body : bodies_) {
        boxes.push_back(body.capsule.bounds());
    }
    tree_ = BoundsTree(boxes);
}

std::optional<Obstruction> Airspace::sweep(const Vec3& from, const Vec3& move) const {
    const Capsule capsule = bodyAt(from);
    std::optional<Obstruction> first;
    if (const auto impact = solids->sweep(capsule, move, time)) {
        const Impact& contact = *impact;
        first = Obstruction{contact, from + move * impact->fraction, impact->solid->name, &solids->placed(*impact)};
    }
    if (crowd) {
        const auto testBody = [&](std::uint32_t index) {
            const Neighbour& body = crowd->bodies()[index];
            const auto impact = isObstacle(*this, body) ? tiltyard::sweep(body.capsule, capsule, move) : std::nullopt;
            if (impact && (!first || impact->fraction < first->fraction ||
                           (impact->fraction == first->fraction && first->body && &body < first->body))) {
                const Impact& contact = *impact;
                first = Obstruction{contact, from + move * impact->fraction, body.name, nullptr, &body};
            }
            return first ? first->fraction : 1.0;
        };
        if (lengthSquared(move) < radius * radius) {
            // One tick's move overlaps so few bodies that an ordered traversal does not pay.
            Bounds sweptBounds = capsule.bounds();
            sweptBounds.include(capsule.moved(move).bounds());
            crowd->tree().queryOverlaps(sweptBounds, [&](std::uint32_t index) { testBody(index); });
        } else {
            crowd->tree().querySweep(capsule.bounds(), move, testBody);
        }
    }
    return first;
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
    crowd->tree().queryOverlaps(capsule.bounds(), [&](std::uint32_t index) {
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
