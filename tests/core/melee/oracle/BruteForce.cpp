#include "tests/core/melee/oracle/BruteForce.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::test {

namespace {

constexpr double noTouch = 1e9;

struct ReferenceLine {
    Vec3 a;
    Vec3 b;
};

Vec3 nearestOnLine(const ReferenceLine& line, const Vec3& point) {
    const Vec3 along = line.b - line.a;
    const double squared = glm::dot(along, along);
    return squared == 0 ? line.a : line.a + along * std::clamp(glm::dot(point - line.a, along) / squared, 0.0, 1.0);
}

/// The shortest line from one to the other: from one of the four ends, or else square to both.
ReferenceLine shortestBetween(const ReferenceLine& p, const ReferenceLine& q) {
    std::array<ReferenceLine, 5> tries{{{p.a, nearestOnLine(q, p.a)},
                                        {p.b, nearestOnLine(q, p.b)},
                                        {nearestOnLine(p, q.a), q.a},
                                        {nearestOnLine(p, q.b), q.b},
                                        {p.a, q.a}}};
    const Vec3 across = glm::cross(p.b - p.a, q.b - q.a);
    if (const double squared = glm::dot(across, across); squared > 1e-18) {
        const double fraction = glm::dot(glm::cross(q.a - p.a, q.b - q.a), across) / squared;
        const Vec3 point = p.a + (p.b - p.a) * std::clamp(fraction, 0.0, 1.0);
        tries[4] = {point, nearestOnLine(q, point)};
    }
    return std::ranges::min(tries, {},
                            [](const ReferenceLine& line) { return glm::dot(line.b - line.a, line.b - line.a); });
}

double lengthOfLine(const ReferenceLine& line) {
    return glm::distance(line.a, line.b);
}

/// The wall is so tall that only its plan counts. `growth` moves its faces outwards.
double distanceToWall(const Solid& wall, const ReferenceLine& line, double growth = 0) {
    const Quat back = glm::conjugate(yawRotation(wall.rotation.y));
    const ReferenceLine flat{horizontal(back * (line.a - wall.position)), horizontal(back * (line.b - wall.position))};
    const Vec3 half = glm::max(std::get<BoxShape>(wall.shape).size / 2.0 + growth, Vec3(0));
    if (std::abs(flat.a.x) <= half.x && std::abs(flat.a.z) <= half.z) {
        return 0;
    }
    const std::array<Vec3, 4> corners{
        {{half.x, 0, half.z}, {-half.x, 0, half.z}, {-half.x, 0, -half.z}, {half.x, 0, -half.z}}};
    double minDistance = noTouch;
    for (std::size_t i = 0; i < 4; ++i) {
        minDistance = std::min(minDistance, lengthOfLine(shortestBetween(flat, {corners[i], corners[(i + 1) % 4]})));
    }
    return minDistance;
}

/// A fighter's clips, looked up once.
class ReferencePoseSampler {
public:
    ReferencePoseSampler(const OracleCase& testCase, const OracleFighter& fighter)
        : trial_(testCase), fighter_(fighter), rig_(testCase.subject->rig),
          locomotion_(rig_.clip(fighter.runs ? ClipRole::Run : ClipRole::Idle)),
          clip_(rig_.clip(fighter.attack.clip, {.mirror = fighter.attack.mirror})) {}

    void bonesAt(double t, std::vector<Vec3>& bones) const {
        const Attack& attack = fighter_.attack;
        const double length = clip_->duration / attack.rate;
        const double elapsed = std::clamp(t - fighter_.start, 0.0, length);
        const double in = t < fighter_.start ? 0
                          : attack.blend > 0 ? std::min(1.0, (t - fighter_.start) / attack.blend)
                                             : 1;
        const double out = std::clamp(1 - (t - fighter_.start - length) / attack.blendOut, 0.0, 1.0);
        const std::array<Layer, 2> layers{{
            {locomotion_, locomotion_ && locomotion_->duration > 0 ? std::fmod(t, locomotion_->duration) : 0},
            {clip_, attack.reverse ? clip_->duration - elapsed * attack.rate : elapsed * attack.rate, in * out,
             fighter_.runs ? rig_.upperBody() : noJoint},
        }};
        const bool leftHanded = attack.mirror && t >= fighter_.start && out > 0;
        const Transform transform =
            fighter_.motion.at(t) * rig_.weapon(layers, leftHanded ? Hand::Left : Hand::Right, trial_.weapon);
        bones.clear();
        for (const Bone& bone : trial_.weapon.bones) {
            bones.push_back(transform * (bone.position * trial_.weapon.scale));
        }
    }

private:
    const OracleCase& trial_;
    const OracleFighter& fighter_;
    const Rig& rig_;
    const Clip* locomotion_;
    const Clip* clip_;
};

/// The first times at which a contact is within a centimetre of happening, and a centimetre past it.
struct FirstTimes {
    std::array<double, 2> at{noTouch, noTouch};

    /// `sight` is the line that no solid may cross.
    void note(const OracleCase& testCase, double t, double separation, const std::optional<ReferenceLine>& sight) {
        for (std::size_t strict = 0; strict < 2; ++strict) {
            const double margin = strict ? -0.01 : 0.01;
            if (at[strict] == noTouch && separation <= margin &&
                !(sight && testCase.wall && distanceToWall(*testCase.wall, *sight, -margin) < 1e-9)) {
                at[strict] = t;
            }
        }
    }
};

struct ReferencePose {
    std::vector<Vec3> blade;
    std::vector<Vec3> guard;
    Vec3 target{0};

    double movedFrom(const ReferencePose& other) const {
        double maxDistance = glm::distance(target, other.target);
        for (std::size_t i = 0; i < blade.size(); ++i) {
            maxDistance = std::max(maxDistance, glm::distance(blade[i], other.blade[i]));
            maxDistance = std::max(maxDistance, guard.empty() ? 0 : glm::distance(guard[i], other.guard[i]));
        }
        return maxDistance;
    }
};

OracleOutcome outcomeOfTimes(double block, double body, double wall, double instant) {
    const double first = std::min({block, body, wall});
    if (first == noTouch) {
        return {};
    }
    if (block <= first + instant) {
        return {.blocked = true};
    }
    const bool hit = body <= first + instant;
    if (wall <= first + instant) {
        return {.hit = hit, .wall = true};
    }
    OracleOutcome rest = outcomeOfTimes(block, noTouch, wall, instant);
    rest.hit = true;
    return rest;
}

/// The outcome, if it is the same for every mix of early and late contacts.
std::optional<OracleOutcome> unambiguousOutcome(const FirstTimes& block, const FirstTimes& body,
                                                const FirstTimes& wall) {
    constexpr double instant = 0.001;
    const OracleOutcome outcome = outcomeOfTimes(block.at[0], body.at[0], wall.at[0], instant);
    for (unsigned mix = 1; mix < 8; ++mix) {
        if (outcomeOfTimes(block.at[mix & 1U], body.at[(mix >> 1U) & 1U], wall.at[mix >> 2U], instant) != outcome) {
            return std::nullopt;
        }
    }
    return outcome;
}

} // namespace

std::vector<Vec3> bonesInWorld(const OracleCase& testCase, const OracleFighter& fighter, double t) {
    std::vector<Vec3> bones;
    ReferencePoseSampler(testCase, fighter).bonesAt(t, bones);
    return bones;
}

bool attackerNearsWall(const OracleCase& testCase) {
    const UniformMotion& motion = testCase.attacker.motion;
    return distanceToWall(*testCase.wall,
                          {motion.at(testCase.opens()).position, motion.at(testCase.closes()).position}) < 0.2;
}

OracleResult bruteForce(const OracleCase& testCase) {
    const ReferencePoseSampler attacker(testCase, testCase.attacker);
    const ReferencePoseSampler defender(testCase, testCase.defender);
    const auto poseAt = [&](double t, ReferencePose& pose) {
        attacker.bonesAt(t, pose.blade);
        if (testCase.defenderArmed) {
            defender.bonesAt(t, pose.guard);
        }
        pose.target = testCase.defender.motion.at(t).position;
    };
    FirstTimes block;
    FirstTimes body;
    FirstTimes wall;
    OracleResult result{.minBodyDistance = noTouch};
    const double radius = testCase.targetRadius;
    const auto measure = [&](double t, const ReferencePose& pose) {
        const Vec3 centre = testCase.attacker.motion.at(t).position + Vec3(0, testCase.targetHeight / 2, 0);
        const ReferenceLine axis{pose.target + Vec3(0, radius, 0),
                                 pose.target + Vec3(0, testCase.targetHeight - radius, 0)};
        for (std::size_t i = 1; i < pose.blade.size(); ++i) {
            const ReferenceLine trace{pose.blade[i - 1], pose.blade[i]};
            const ReferenceLine toAxis = shortestBetween(trace, axis);
            const double distance = lengthOfLine(toAxis);
            const Vec3 contact = distance <= radius ? toAxis.a : toAxis.b + (toAxis.a - toAxis.b) * (radius / distance);
            const double separation = distance - radius - testCase.weapon.traceRadius;
            body.note(testCase, t, separation, ReferenceLine{centre, contact});
            result.minBodyDistance = std::min(result.minBodyDistance, separation);
            for (std::size_t j = 1; j < pose.guard.size(); ++j) {
                const ReferenceLine between = shortestBetween(trace, {pose.guard[j - 1], pose.guard[j]});
                block.note(testCase, t, lengthOfLine(between) - testCase.blockDistance, between);
            }
            if (testCase.wall && wall.at[1] == noTouch) {
                wall.note(testCase, t, distanceToWall(*testCase.wall, trace) - testCase.weapon.traceRadius,
                          std::nullopt);
            }
        }
    };

    constexpr double maxMove = 0.002;
    constexpr double maxStep = 0.0004;
    const double closes = testCase.closes();
    ReferencePose pose;
    ReferencePose next;
    double t = testCase.opens();
    poseAt(t, pose);
    measure(t, pose);
    for (double step = maxStep; t < closes;) {
        const double later = std::min(closes, t + step);
        poseAt(later, next);
        const double moved = next.movedFrom(pose);
        if (moved > maxMove && step > 1e-8) {
            step /= 2;
            continue;
        }
        t = later;
        std::swap(pose, next);
        measure(t, pose);
        step = std::min(maxStep, step * std::min(2.0, 0.95 * maxMove / std::max(moved, 1e-9)) + 1e-9);
    }
    result.outcome = unambiguousOutcome(block, body, wall);
    return result;
}

} // namespace tiltyard::test
