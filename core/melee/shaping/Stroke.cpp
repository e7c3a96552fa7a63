#include "core/melee/shaping/Stroke.h"

#include "core/melee/SwingPath.h"
#include "core/melee/shaping/ShapedAttack.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {
namespace {

/// From the nearest point of the stroke to the line.
Vec3 gapTo(const Segment& line, const std::vector<Capsule>& stroke) {
    Vec3 gap(HUGE_VAL);
    for (const Capsule& sample : stroke) {
        const ClosestPoints points = closestPoints(sample.axis, line);
        gap = points.distanceSquared() < lengthSquared(gap) ? points.second - points.first : gap;
    }
    return gap;
}

} // namespace

Segment bladeOf(const WeaponCollider& collider) {
    if (collider.bones.empty()) {
        return {};
    }
    const auto [nearest, farthest] =
        std::ranges::minmax(collider.bones, {}, [&](const Vec3& bone) { return lengthSquared(collider.grip * bone); });
    return {nearest, farthest};
}

std::vector<Capsule> Stroke::samples(double autoPitch, int steps) const {
    const Clip* clip = resolved.clipWith(autoPitch);
    const Vec3 start = resolved.rootMotion.at(timing.clipTimeAt(0));
    std::vector<Capsule> all;
    for (const TimedWindow& window : timing.windows()) {
        for (int step = 0; step <= steps; ++step) {
            const Layer pose{clip, timing.clipTimeAt(window.opens + (window.closes - window.opens) * step / steps)};
            const Transform body{resolved.rootMotion.at(pose.time) - start};
            const auto add = [&](const Transform& transform, const WeaponCollider& collider) {
                for (const Segment& trace : collider.traces) {
                    all.push_back({body * transform * trace, collider.weapon->traceRadius});
                }
            };
            if (const ResolvedHitbox* hitbox = resolved.hitbox(window.index)) {
                add(rig.joint({&pose, 1}, hitbox->joint), hitbox->collider);
            }
            for (const Hand hand : {Hand::Right, Hand::Left}) {
                const WeaponCollider* held = weapons[hand == Hand::Left ? 1 : 0];
                if (held && strikesIn(window, hand, *held->weapon)) {
                    add(rig.weapon({&pose, 1}, hand, *held->weapon, resolved.attack->mirror), *held);
                }
            }
        }
    }
    return all;
}

double autoPitchFor(const Stroke& stroke, const AimTarget& target) {
    constexpr int steps = 32;
    constexpr double usedReach = 0.8;
    constexpr double leastGain = 0.005;
    if (!stroke.resolved.shaped || !stroke.resolved.attack->autoAim) {
        return 0;
    }
    const std::vector<Capsule> level = stroke.samples(0, steps);
    if (level.empty()) {
        return 0;
    }
    double reach = 0;
    for (const Capsule& sample : level) {
        reach = std::max({reach, sample.axis.from.z, sample.axis.to.z});
    }
    const Vec3 feet(0, target.elevation, std::min(target.distance, usedReach * reach));
    const Segment middle{feet + worldUp * (0.3 * target.height), feet + worldUp * (0.8 * target.height)};

    const std::span<const double> pitches = stroke.resolved.shaped->autoPitches();
    const Vec3 levelGap = gapTo(middle, level);
    const std::ptrdiff_t direction = levelGap.y > 0 ? 1 : -1;
    double chosen = 0;
    double least = glm::length(levelGap);
    for (std::ptrdiff_t i = std::ranges::find(pitches, 0.0) - pitches.begin() + direction;
         std::abs(levelGap.y) > leastGain && least > target.radius / 2 && i >= 0 && i < std::ssize(pitches);
         i += direction) {
        const double pitch = pitches[static_cast<std::size_t>(i)];
        const double gap = glm::length(gapTo(middle, stroke.samples(pitch, steps)));
        if (gap > least - leastGain) {
            break;
        }
        chosen = pitch;
        least = gap;
    }
    return chosen;
}

} // namespace tiltyard::melee
