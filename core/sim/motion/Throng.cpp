#include "core/sim/motion/Throng.h"

#include <algorithm>

namespace tiltyard {

Throng::Throng(std::span<Body* const> bodies, double t) {
    for (const Body* body : bodies) {
        if ((body->kind == ActorKind::Fighter || body->kind == ActorKind::Dummy) && body->presentAt(t) &&
            body->diedAt > t) {
            places_.push_back({body, body->position, body->height});
            widest_ = std::max(widest_, body->radius);
        }
    }
    std::ranges::stable_sort(places_, {}, [](const Place& place) { return place.position.x; });
}

void Throng::hinder(const Body& body, Vec3& move, Vec3& velocity) const {
    const Vec3 wanted = horizontal(move);
    if (wanted == Vec3(0) || !body.alive()) {
        return;
    }
    const double reach = body.radius + widest_ + 2 * glm::length(wanted);
    const auto first =
        std::ranges::lower_bound(places_, body.position.x - reach, {}, [](const Place& it) { return it.position.x; });
    for (int pass = 0; pass < 3; ++pass) {
        bool hindered = false;
        for (auto other = first; other != places_.end() && other->position.x <= body.position.x + reach; ++other) {
            const Vec3 apart = body.position - other->position;
            if (other->body == &body || apart.y >= other->height || -apart.y >= body.height ||
                std::abs(apart.z) > reach) {
                continue;
            }
            const Vec3 normal = directionOr(horizontal(apart), Vec3(0));
            const double gap = std::max(0.0, glm::length(horizontal(apart)) - body.radius - other->body->radius);
            // Another fighter may be closing the same gap from its side.
            const double excess = -glm::dot(move, normal) - (other->body->kind == ActorKind::Fighter ? gap / 2 : gap);
            if (excess > 1e-9) {
                hindered = true;
                move += normal * excess;
                velocity -= normal * std::min(0.0, glm::dot(velocity, normal));
            }
        }
        if (!hindered) {
            return;
        }
    }
    // Wedged between two: each only turns it into the other.
    move.x = move.z = 0;
}

} // namespace tiltyard
