#include "core/melee/SwingPath.h"

#include "core/melee/Armament.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

std::vector<double> sampleTimesOf(const Timing& timing, double interval) {
    constexpr double mostSamples = 4000;
    const double first = timing.clipTimeAt(0);
    const double last = timing.clipTimeAt(timing.duration());
    const double steps = std::clamp(std::ceil(std::abs(last - first) / interval), 1.0, mostSamples);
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

const Clip* clipOf(const Rig& rig, const Attack& attack) {
    return rig.clip(attack.clip, {.mirror = attack.mirror, .inPlace = attack.rootMotion != RootMotion::Keep});
}

Hand socketFor(const Rig& rig, Hand holding, bool mirrored) {
    const Hand other = holding == Hand::Left ? Hand::Right : Hand::Left;
    return mirrored && rig.socketJoint(other) != noJoint ? other : holding;
}

bool strikesWith(Hand window, Hand holding, const Weapon& weapon) {
    return window == Hand::Both || window == holding || weapon.twoHanded;
}

SwingPath swingPathOf(const Rig& rig, const Attack& attack, const Weapon& weapon, SwingPathOptions options) {
    const Clip* clip = clipOf(rig, attack);
    if (!clip) {
        return {};
    }
    SwingPath path{Timing(attack, clip->duration, options.stanceRate)};
    const Timing& timing = path.timing;
    const Blade blade(weapon, 0, nullptr);
    const Clip* travelling =
        attack.rootMotion == RootMotion::Move ? rig.clip(attack.clip, {.mirror = attack.mirror}) : nullptr;
    const Vec3 setOff = travelling ? rig.travel(*travelling, timing.clipTimeAt(0)) : Vec3(0);
    const auto placeAt = [&](double elapsed) {
        const Layer layers[] = {{clip, timing.clipTimeAt(elapsed)}};
        Transform place = rig.weapon(layers, socketFor(rig, options.hand, attack.mirror), weapon);
        place.position += travelling ? rig.travel(*travelling, layers[0].time) - setOff : Vec3(0);
        return place;
    };

    for (const double elapsed : sampleTimesOf(timing, options.interval)) {
        constexpr double moment = 1e-4;
        SwingSample& sample = path.samples.emplace_back(SwingSample{elapsed, timing.clipTimeAt(elapsed)});
        sample.striking = std::ranges::any_of(timing.windows(), [&](const TimedWindow& window) {
            return elapsed > window.opens - 1e-9 && elapsed < window.closes + 1e-9 &&
                   strikesWith(window.hand, options.hand, weapon);
        });
        const Transform place = placeAt(elapsed);
        const Transform soon = placeAt(elapsed + (elapsed + moment <= timing.duration() ? moment : -moment));
        for (const Vec3& bone : blade.bones) {
            sample.bones.push_back(place * bone);
            sample.tipSpeed = std::max(sample.tipSpeed, glm::distance(place * bone, soon * bone) / moment);
        }
        for (const Segment& trace : blade.traces) {
            const Segment& line = sample.traces.emplace_back(place * trace);
            const double out = std::max(glm::length(horizontal(line.from)), glm::length(horizontal(line.to)));
            path.reach = std::max(path.reach, sample.striking ? out + weapon.traceRadius : 0);
        }
        path.topSpeed = std::max(path.topSpeed, sample.tipSpeed);
    }
    return path;
}

} // namespace tiltyard
