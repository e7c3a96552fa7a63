#include "core/sim/motion/PawnSeparation.h"

#include "core/sim/motion/CharacterCapsule.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

constexpr double overlapTolerance = 1e-6;

/// Seconds. A fighter that rests on others falls into them again within this time.
constexpr double restingGrace = 0.05;

/// The vertical distance between the axes of two upright capsules.
double axisGap(const Capsule& a, const Capsule& b) {
    return std::max({0.0, a.axis.from.y - b.axis.to.y, b.axis.from.y - a.axis.to.y});
}

/// How deep two upright capsules are in each other. Negative if they are apart.
double overlapDepth(const Capsule& a, const Capsule& b) {
    return a.radius + b.radius - glm::length(horizontal(a.axis.from - b.axis.from) + worldUp * axisGap(a, b));
}

Capsule pawnCapsule(const Body& body, const Vec3& position) {
    return uprightCapsule(position, body.radius, body.height);
}

/// Dummies stand firm, and so do the bodies that the game moves.
bool givesWay(const Body& body) {
    return body.kind == ActorKind::Fighter && !body.externalMotion;
}

bool teleportedSince(const Body& body, double t) {
    return std::ranges::any_of(body.steps, [&](const ScriptStep& step) { return step.teleport && step.at >= t; });
}

} // namespace

PawnSeparation::PawnSeparation(std::span<Body* const> bodies, double t) : from_(t) {
    for (Body* body : bodies) {
        if ((body->kind == ActorKind::Fighter || body->kind == ActorKind::Dummy) && body->presentAt(t) &&
            body->diedAt > t) {
            entries_.push_back({body, body->position, body->height});
            maxRadius_ = std::max(maxRadius_, body->radius);
        }
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.position.x; });
}

std::span<const PawnSeparation::Entry> PawnSeparation::entriesNear(double x, double distance) const {
    const auto xOf = [](const Entry& entry) { return entry.position.x; };
    return {std::ranges::lower_bound(entries_, x - distance, {}, xOf),
            std::ranges::upper_bound(entries_, x + distance, {}, xOf)};
}

bool PawnSeparation::shoveAhead(const solids::SolidSet& solids, const Body& pusher, Body& body, double t) const {
    const auto depthIn = [](const Body& a, const Body& b) {
        return overlapDepth(pawnCapsule(a, a.position), pawnCapsule(b, b.position));
    };
    const Vec3 direction = normalisedOr(horizontal(body.position - pusher.position), Vec3(0));
    const Vec3 start = body.position;
    if (!givesWay(body)) {
        return false;
    }
    body.position = CharacterCapsule(solids, body, t).slid(start, direction * depthIn(pusher, body));
    const auto makesRoom = [&](const Entry& next) {
        return next.body == &body || next.body == &pusher || depthIn(body, *next.body) <= overlapTolerance ||
               (glm::dot(next.body->position - body.position, direction) > body.radius &&
                shoveAhead(solids, body, *next.body, t));
    };
    if (depthIn(pusher, body) > CharacterCapsule::skin || !std::ranges::all_of(entries_, makesRoom)) {
        body.position = start;
        return false;
    }
    amendPathEnd(body);
    return true;
}

void PawnSeparation::moveAside(const solids::SolidSet& solids, const Entry& entry, const Entry& other,
                               std::span<const Entry> neighbours, double t) const {
    Body& body = *entry.body;
    const CharacterCapsule collider(solids, body, t);
    const Capsule obstacle = pawnCapsule(*other.body, other.body->position);
    const double reach = body.radius + obstacle.radius;
    const double gap = axisGap(pawnCapsule(body, body.position), obstacle);
    const double distance = std::sqrt(std::max(0.0, reach * reach - gap * gap));
    const Vec3 offset = horizontal(body.position - other.body->position);
    const Vec3 away = normalisedOr(offset, facing(body.yaw));
    // Only one that comes from above may pass to the far side.
    const bool fromAbove = entry.position.y > other.position.y + other.height / 2;
    for (int attempt = 0; attempt < (fromAbove ? 24 : 13); ++attempt) {
        const int turns = attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2;
        const Vec3 place = collider.slid(body.position, yawRotation(15.0 * turns) * away * distance - offset);
        if (std::ranges::none_of(neighbours, [&](const Entry& it) {
                return it.body != &body && overlapDepth(pawnCapsule(body, place),
                                                        pawnCapsule(*it.body, it.body->position)) > overlapTolerance;
            })) {
            body.position = place;
            amendPathEnd(body);
            return;
        }
    }
    if (!fromAbove && shoveAhead(solids, body, *other.body, t)) {
        return;
    }
    body.position = collider.slid(body.position, entry.position - body.position);
    body.velocity = body.baseVelocity;
    if (fromAbove) {
        body.groundContact.onPawnsUntil = t + restingGrace;
    }
    amendPathEnd(body);
}

void PawnSeparation::resolveOverlaps(const solids::SolidSet& solids, double t) const {
    double maxMove = 0;
    for (const Entry& entry : entries_) {
        maxMove = std::max(maxMove, std::abs(entry.body->position.x - entry.position.x));
    }
    for (const Entry& entry : entries_) {
        const Body& body = *entry.body;
        if (!givesWay(body) || body.position == entry.position || teleportedSince(body, from_)) {
            continue;
        }
        const double reach = body.radius + maxRadius_;
        for (const Entry& other : entriesNear(body.position.x, reach + maxMove)) {
            if (&other == &entry || std::abs(body.position.z - other.body->position.z) > reach) {
                continue;
            }
            const double depth =
                overlapDepth(pawnCapsule(body, body.position), pawnCapsule(*other.body, other.body->position));
            const Capsule before = pawnCapsule(body, entry.position);
            const Capsule otherBefore = pawnCapsule(*other.body, other.position);
            const double depthBefore = overlapDepth(before, otherBefore);
            const bool startedInside = depthBefore > CharacterCapsule::skin && axisGap(before, otherBefore) == 0;
            if (depth <= std::max(depthBefore, 0.0) + overlapTolerance || startedInside ||
                teleportedSince(*other.body, from_)) {
                continue;
            }
            // Of two fighters, the one that came faster gives way.
            const Vec3 towards = otherBefore.centre() - before.centre();
            if (!givesWay(*other.body) ||
                glm::dot(body.position - entry.position + other.body->position - other.position, towards) >= 0) {
                moveAside(solids, entry, other, entriesNear(body.position.x, 3 * reach + maxMove), t);
            }
        }
    }
}

void PawnSeparation::clipMove(const Body& body, Vec3& move, Vec3& velocity) const {
    const Vec3 wanted = horizontal(move);
    if (wanted == Vec3(0) || !body.alive()) {
        return;
    }
    const double maxDistance = body.radius + maxRadius_ + 2 * glm::length(wanted);
    const std::span<const Entry> neighbours = entriesNear(body.position.x, maxDistance);
    for (int pass = 0; pass < 3; ++pass) {
        bool clipped = false;
        for (const Entry& other : neighbours) {
            const Vec3 offset = body.position - other.position;
            if (other.body == &body || offset.y >= other.height || -offset.y >= body.height ||
                std::abs(offset.z) > maxDistance) {
                continue;
            }
            const Vec3 normal = normalisedOr(horizontal(offset), Vec3(0));
            const double distance = std::max(0.0, glm::length(horizontal(offset)) - body.radius - other.body->radius);
            // Another fighter may be closing the same distance from its side.
            const double excess =
                -glm::dot(move, normal) - (other.body->kind == ActorKind::Fighter ? distance / 2 : distance);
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
