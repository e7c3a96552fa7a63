#include "core/sim/motion/MoverContact.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::sim {
namespace {

constexpr double maxMoverSteps = 4000;

/// The push of a mover that turns depends on the length of a step, so all tick rates up to this one share its steps.
/// A mover that goes less than `fineTravel` metres needs no such care.
constexpr double fineStepsPerSecond = 240;
constexpr double fineTravel = 0.02;

void carry(const solids::SolidSet& solids, Body& body, double maxSpeed, double from, double to) {
    const Transform delta = solids.movers().deltaTransform(body.groundContact.mover, from, to);
    const Vec3 move = delta * body.position - body.position;
    // A looping mover that wraps to its start leaves its riders behind.
    if (glm::length(move) <= maxSpeed * (to - from) * 2 + 0.01) {
        body.position = CharacterCapsule(solids, body, to).slid(body.position, move);
        body.groundContact.point = delta * body.groundContact.point;
        body.yaw += wrapDegrees(yawOf(delta.rotation * facing(body.yaw)) - body.yaw);
    }
}

/// The level push that clears the same face, if that is too steep to stand on.
Vec3 levelPush(const Vec3& push, const SlopeLimit& ground) {
    const double lift = glm::dot(push, ground.up);
    if (lift <= 1e-9 || ground.isWalkable(glm::normalize(push))) {
        return push;
    }
    const Vec3 level = push - ground.up * lift;
    return level * (lengthSquared(push) / lengthSquared(level));
}

} // namespace

int moverStepCount(const solids::SolidSet& solids, const Body& body, const Vec3& move, double duration) {
    const Bounds reach =
        uprightCapsule(body.position, body.radius, body.height).bounds().grown(glm::length(move) + fineTravel);
    const double travel = solids.speedBound(reach) * duration;
    const double fine = std::min(travel / fineTravel, duration * fineStepsPerSecond - 1e-6);
    return static_cast<int>(std::ceil(std::min(std::max(2 * travel / body.radius, fine), maxMoverSteps)));
}

void moveWithMovers(const solids::SolidSet& solids, Body& body, const SlopeLimit& ground, Vec3& move, double from,
                    double to) {
    const bool grounded = !body.groundContact.solid.empty();
    const bool rides = grounded && body.groundContact.mover;
    const double maxSpeed = rides ? solids.speedBound(Bounds::around(body.position, Vec3(body.height))) : 0;
    const int steps = moverStepCount(solids, body, Vec3(0), to - from);
    Vec3 push(0);
    double t = from;
    for (int step = 1; step <= std::max(steps, 1); ++step) {
        const double next = step >= steps ? to : from + (to - from) * step / steps;
        if (rides) {
            carry(solids, body, maxSpeed, t, next);
        }
        const CharacterCapsule collider(solids, body, next);
        Vec3 clear = collider.depenetrated(body.position);
        if (const Vec3 level = levelPush(clear - body.position, ground);
            steps > 0 && grounded && level != clear - body.position) {
            clear = collider.depenetrated(collider.slid(body.position, level));
        }
        push += clear - body.position;
        body.position = clear;
        t = next;
    }
    if (steps > 0 && push != Vec3(0)) {
        move -= push * std::clamp(glm::dot(move, push) / lengthSquared(push), 0.0, 1.0);
    }
}

} // namespace tiltyard::sim
