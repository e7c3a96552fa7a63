#include "core/sim/motion/PawnSeparation.h"

#include <algorithm>

namespace tiltyard::sim {

PawnSeparation::PawnSeparation(std::span<Body* const> bodies, double t) {
    for (const Body* body : bodies) {
        if ((body->kind == ActorKind::Fighter || body->kind == ActorKind::Dummy) && body->presentAt(t) &&
            body->diedAt > t) {
            entries_.push_back({body, body->position, body->height});
            maxRadius_ = std::max(maxRadius_, body->radius);
        }
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.position.x; });
}

void PawnSeparation::clipMove(const Body& body, Vec3& move, Vec3& velocity) const {
    const Vec3 wanted = horizontal(move);
    if (wanted == Vec3(0) || !body.alive()) {
        return;
    }
    const double maxDistance = body.radius + maxRadius_ + 2 * glm::length(wanted);
    const auto first = std::ranges::lower_bound(entries_, body.position.x - maxDistance, {},
                                                [](const Entry& it) { return it.position.x; });
    for (int pass = 0; pass < 3; ++pass) {
        bool clipped = false;
        for (auto other = first; other != entries_.end() && other->position.x <= body.position.x + maxDistance;
             ++other) {
            const Vec3 offset = body.position - other->position;
            if (other->body == &body || offset.y >= other->height || -offset.y >= body.height ||
                std::abs(offset.z) > maxDistance) {
                continue;
            }
            const Vec3 normal = normalisedOr(horizontal(offset), Vec3(0));
            const double distance = std::max(0.0, glm::length(horizontal(offset)) - body.radius - other->body->radius);
            // Another fighter may be closing the same distance from its side.
            const double excess =
                -glm::dot(move, normal) - (other->body->kind == ActorKind::Fighter ? distance / 2 : distance);
            if (excess > 1e-9) {
                clipped = true;
                move += normal * excess;
                velocity -= normal * std::min(0.0, glm::dot(velocity, normal));
            }
        }
        if (!clipped) {
            return;
        }
    }
    // Wedged between two pawns: clipping against each only redirects it into the other.
    move.x = move.z = 0;
}

} // namespace tiltyard::sim
