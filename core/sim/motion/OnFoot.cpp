#include "core/sim/motion/OnFoot.h"

#include "core/sim/Immersing.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// With this much ground friction a fighter has its full acceleration. With less it has less, down to `leastGrip`.
constexpr double fullGripFriction = 8;
constexpr double leastGrip = 0.06;

/// Strides, in heights of the body.
constexpr double runningStride = 0.8;
constexpr double sneakingStride = 0.45;

/// Below this many metres a second, a fighter that presses nothing stands still.
constexpr double standstill = 0.01;

Leg walkingLeg(const Body& body, const Medium& medium, const Intent& intent, const Vec3& drift, double duration) {
    const Locomotion& locomotion = body.role->locomotion;
    const Vec3 own = medium.level(body.velocity - body.drift);
    const Vec3 wanted = intent.stick * intent.speed;
    const double grip = std::clamp(medium.groundFriction / fullGripFriction, leastGrip, 1.0);
    const double rate =
        wanted == Vec3(0) ? medium.groundFriction : grip * locomotion.acceleration / locomotion.runSpeed;
    const bool stands = wanted == Vec3(0) && rate > 0 && glm::length(own) < standstill;
    Leg leg = glide(stands ? Vec3(0) : own, wanted * rate, rate, duration);
    leg.move += drift * duration;
    return leg;
}

/// The same move seen from above, but along a face.
Vec3 alongFace(const Vec3& move, const Vec3& normal, const Vec3& up) {
    const double upright = glm::dot(up, normal);
    return upright > 0.1 ? move - up * (glm::dot(move, normal) / upright) : move;
}

struct Foothold {
    Vec3 position{0};
    Vec3 velocity{0};
    std::optional<Support> support;
};

/// Lifts the body, moves it and sets it down. Nothing comes of it if it would stand more than a step higher.
std::optional<Foothold> stepOver(const Hull& hull, const Body& body, const Leg& leg, const Ground& ground) {
    const double stepHeight = body.role->locomotion.stepHeight;
    const auto ceiling = hull.bump(body.position, ground.up * stepHeight);
    const Vec3 lifted = ceiling ? ceiling->position : body.position + ground.up * stepHeight;
    Foothold result{.velocity = leg.velocity};
    const Vec3 moved = hull.slide(lifted, leg.move, result.velocity, ground, true).position;
    result.support = hull.support(moved, glm::dot(moved - body.position, ground.up) + stepHeight, ground);
    if (!result.support ||
        glm::dot(result.support->bump.impact.point - body.footing.point, ground.up) > stepHeight + Hull::skin) {
        return std::nullopt;
    }
    result.position = result.support->bump.position;
    return result;
}

Foothold nextFoothold(const Hull& hull, const Body& body, const Leg& leg, const Ground& ground) {
    Foothold plain{.velocity = leg.velocity};
    const Slide slide =
        hull.slide(body.position, alongFace(leg.move, body.footing.normal, ground.up), plain.velocity, ground, true);
    plain.position = slide.position;
    if (slide.wall) {
        const auto stepped = stepOver(hull, body, leg, ground);
        const Vec3 gain = stepped ? stepped->position - plain.position : Vec3(0);
        if (glm::dot(gain, leg.move) > 0.01 * lengthSquared(leg.move)) {
            return *stepped;
        }
    }
    const double reach = std::max(body.role->locomotion.stepHeight, 2 * glm::length(leg.move)) + 2 * Hull::skin;
    plain.support = hull.support(plain.position, reach, ground);
    if (!plain.support) {
        // At the foot of a steep slope the capsule rests against the slope, with the ground just beside it.
        if (const auto below = hull.bump(plain.position, -ground.up * reach); below && slide.wall) {
            const Vec3 away = below->impact.normal - ground.up * glm::dot(below->impact.normal, ground.up);
            const auto beside = hull.slide(plain.position, away * (4 * Hull::skin), plain.velocity, ground, true);
            plain.support = hull.support(beside.position, reach, ground);
        }
    }
    return plain;
}

void takeStrides(const Tick& tick, Body& body, const Intent& intent, const Segment& way, double distance, double from,
                 double to) {
    const double stride = body.role->height * (intent.sneaking ? sneakingStride : runningStride);
    const double gained = distance / stride;
    if (!body.alive() || gained <= 0) {
        return;
    }
    const double due = 1 - body.footing.stride;
    if (gained >= due) {
        const double share = due / gained;
        stepFoot(tick, body, way.at(share), from + (to - from) * share, intent.sneaking);
    }
    body.footing.stride = std::fmod(body.footing.stride + gained, 1.0);
}

} // namespace

Ground groundFor(const Body& body, const Medium& medium) {
    return {medium.up, std::max(0.1, std::cos(glm::radians(body.role->locomotion.maxSlope)) - 1e-9)};
}

double walkOn(const Tick& tick, Body& body, const Medium& medium, const Intent& intent, const Throng& throng,
              double from, double to, bool mayCut) {
    const SolidSet& solids = tick.stage.solids();
    const Vec3 drift = medium.level(medium.current + intent.travel);
    Leg leg = walkingLeg(body, medium, intent, drift, to - from);
    if (const auto change =
            leg.move != Vec3(0) && mayCut ? changeOn(tick.stage.volumes(), body, medium, leg, from) : std::nullopt) {
        leg = walkingLeg(body, medium, intent, drift, durationUntil(*change, leg));
    }
    const double until = leg.duration < to - from ? from + leg.duration : to;
    const Vec3 start = body.position;
    throng.hinder(body, leg.move, leg.velocity);
    ride(solids, body, from, until);

    const Vec3 carried = body.position;
    const Foothold foothold = nextFoothold(Hull(solids, body, until), body, leg, groundFor(body, medium));
    body.position = foothold.position;
    const Vec3 own = medium.level(foothold.velocity);
    if (foothold.support) {
        standOn(body, *foothold.support);
    }
    body.drift = drift + velocityUnder(solids, body, until) + alongFace(own, body.footing.normal, medium.up) - own;
    body.velocity = own + body.drift;
    if (foothold.support) {
        const double paced =
            glm::length(medium.level(body.position - carried) - medium.level(medium.current) * leg.duration);
        takeStrides(tick, body, intent, {start, body.position}, own == Vec3(0) && intent.travel == Vec3(0) ? 0 : paced,
                    from, until);
    } else {
        leaveGround(solids, body, until);
    }
    body.markPath(until);
    return until;
}

void leaveGround(const SolidSet& solids, Body& body, double t) {
    body.velocity += velocityUnder(solids, body, t) - body.drift;
    body.drift = Vec3(0);
    body.footing.solid.clear();
}

} // namespace tiltyard
