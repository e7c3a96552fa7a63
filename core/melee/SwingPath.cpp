#include "core/melee/SwingPath.h"

#include "core/melee/CombatAssets.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::melee {

namespace {

std::vector<double> sampleTimesOf(const AttackTiming& timing, double interval) {
    constexpr double maxSamples = 4000;
    const double first = timing.clipTimeAt(0);
    const double last = timing.clipTimeAt(timing.duration());
    const double steps = std::clamp(std::ceil(std::abs(last - first) / interval), 1.0, maxSamples);
    std::vector<double> times;
    for (int i = 0; i <= static_cast<int>(steps); ++i) {
        times.push_back(timing.elapsedAt(first + (last - first) * i / steps));
    }
    for (const TimedWindow& window : timing.windows()) {
        times.insert(times.end(), {window.opens, window.closes});
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end(), [](double a, double b) { return b - a < 1e-9; }), times.end());
    return times;
}

} // namespace

const Clip* sourceClipOf(const Rig& rig, const Attack& attack) {
    return rig.clip(attack.clip, {.mirror = attack.mirror, .inPlace = attack.rootMotion != RootMotion::Keep});
}

const Clip* rootMotionClipOf(const Rig& rig, const Attack& attack) {
    return attack.rootMotion == RootMotion::Move ? rig.clip(attack.clip, {.mirror = attack.mirror}) : nullptr;
}

bool appliesTo(const TimedWindow& window, Hand weaponHand, const Weapon& weapon) {
    return !window.hasHitbox && (window.hand == Hand::Both || window.hand == weaponHand || weapon.twoHanded);
}

bool strikesIn(const TimedWindow& window, Hand weaponHand, const Weapon& weapon) {
    return !weapon.shield && appliesTo(window, weaponHand, weapon);
}

SwingPath swingPathOf(const Rig& rig, const Attack& attack, const Weapon& weapon, SwingPathOptions options) {
    const ResolvedAttack resolved = resolveAttack(rig, attack);
    const Clip* clip = resolved.clipWith(options.autoPitch);
    if (!clip) {
        return {};
    }
    SwingPath path{AttackTiming(attack, clip->duration, options.stanceRate)};
    const AttackTiming& timing = path.timing;
    const WeaponCollider collider(weapon, 0, nullptr);
    const Vec3 rootMotionStart = resolved.rootMotion.at(timing.clipTimeAt(0));
    const auto transformAt = [&](double elapsed) {
        const Layer layers[] = {{clip, timing.clipTimeAt(elapsed)}};
        Transform transform = rig.weapon(layers, options.hand, weapon, attack.mirror);
        transform.position += resolved.rootMotion.at(layers[0].time) - rootMotionStart;
        return transform;
    };

    for (const double elapsed : sampleTimesOf(timing, options.interval)) {
        constexpr double dt = 1e-4;
        SwingSample& sample = path.samples.emplace_back(SwingSample{elapsed, timing.clipTimeAt(elapsed)});
        sample.striking = std::ranges::any_of(timing.windows(), [&](const TimedWindow& window) {
            return elapsed > window.opens - 1e-9 && elapsed < window.closes + 1e-9 &&
                   appliesTo(window, options.hand, weapon);
        });
        const Transform transform = transformAt(elapsed);
        const Transform nextTransform = transformAt(elapsed + (elapsed + dt <= timing.duration() ? dt : -dt));
        for (const Vec3& bone : collider.bones) {
            sample.bones.push_back(transform * bone);
            sample.tipSpeed = std::max(sample.tipSpeed, glm::distance(transform * bone, nextTransform * bone) / dt);
        }
        for (const Segment& trace : collider.traces) {
            const Segment& line = sample.traces.emplace_back(transform * trace);
            const double radialDistance =
                std::max(glm::length(horizontal(line.from)), glm::length(horizontal(line.to)));
            path.reach = std::max(path.reach, sample.striking ? radialDistance + weapon.traceRadius : 0);
        }
        path.topSpeed = std::max(path.topSpeed, sample.tipSpeed);
    }
    return path;
}

} // namespace tiltyard::melee
