#include "core/flight/Airspace.h"

namespace tiltyard {
namespace {

bool isInTheWay(const Airspace& air, const Neighbour& body) {
    const double pace = lengthSquared(air.pace);
    return &body != air.self && &body != air.quarry && !(pace > 1 && glm::dot(body.velocity, air.pace) > 0.9 * pace);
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
        const auto meet = [&](std::uint32_t index) {
            const Neighbour& body = crowd->bodies()[index];
            const auto impact = isInTheWay(*this, body) ? tiltyard::sweep(body.capsule, capsule, move) : std::nullopt;
            if (impact && (!first || impact->fraction < first->fraction ||
                           (impact->fraction == first->fraction && first->body && &body < first->body))) {
                const Impact& contact = *impact;
                first = Obstruction{contact, from + move * impact->fraction, body.name, nullptr, &body};
            }
            return first ? first->fraction : 1.0;
        };
        if (lengthSquared(move) < radius * radius) {
            // The move of one tick meets so few bodies that their order is not worth finding.
            Bounds passed = capsule.bounds();
            passed.include(capsule.moved(move).bounds());
            crowd->tree().overlapping(passed, [&](std::uint32_t index) { meet(index); });
        } else {
            crowd->tree().along(capsule.bounds(), move, meet);
        }
    }
    return first;
}

Vec3 Airspace::reach(const Vec3& from, const Vec3& move) const {
    const auto stop = sweep(from, move);
    return stop ? justShortOf(from, stop->centre) : from + move;
}

std::optional<Gap> Airspace::bodyOverlap(const Vec3& centre) const {
    std::optional<Gap> deepest;
    if (!crowd) {
        return deepest;
    }
    const Capsule capsule = bodyAt(centre);
    const Neighbour* found = nullptr;
    crowd->tree().overlapping(capsule.bounds(), [&](std::uint32_t index) {
        const Neighbour& body = crowd->bodies()[index];
        if (!isInTheWay(*this, body)) {
            return;
        }
        Gap gap = gapTo(body.capsule, capsule.axis);
        if (gap.distance + body.capsule.radius < 1e-9 && self && self < &body) {
            gap.normal = -gap.normal; // Two bodies on one spot must part in opposite directions.
        }
        if (deepest ? gap.distance < deepest->distance || (gap.distance == deepest->distance && &body < found)
                    : gap.distance < radius - faceTolerance) {
            deepest = gap;
            found = &body;
        }
    });
    return deepest;
}

Vec3 justShortOf(const Vec3& from, const Vec3& to) {
    constexpr double skin = 1e-3;
    const double length = glm::distance(from, to);
    return length > skin ? to + (from - to) * (skin / length) : from;
}

} // namespace tiltyard
