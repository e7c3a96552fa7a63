#include "core/previews/StrikeRange.h"

#include "core/melee/shaping/Stroke.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::previews {
namespace {

/// A point of the stroke hits every target whose axis stands within a circle round it.
void includeCircle(TargetRange& range, const Vec3& centre, double radius, double leastDistance) {
    constexpr int bearings = TargetRange::bearings;
    static const std::array directions = [] {
        std::array<Vec3, bearings> all{};
        for (int i = 0; i < bearings; ++i) {
            all[static_cast<std::size_t>(i)] = facing(TargetRange::yawOfBearing(i));
        }
        return all;
    }();
    const double distance = glm::length(centre);
    if (distance + radius < leastDistance) {
        return;
    }
    const double halfWidth = distance > radius ? glm::degrees(std::asin(radius / distance)) : 180;
    const double yaw = yawOf(centre) + 360;
    const auto last = static_cast<std::size_t>((yaw + halfWidth) * bearings / 360);
    for (auto i = static_cast<std::size_t>(std::ceil((yaw - halfWidth) * bearings / 360)); i <= last; ++i) {
        const double along = glm::dot(centre, directions[i % bearings]);
        const double halfChord = std::sqrt(std::max(0.0, radius * radius - distance * distance + along * along));
        if (along + halfChord >= leastDistance) {
            const HitDistances hit{std::max(along - halfChord, leastDistance), along + halfChord};
            std::optional<HitDistances>& known = range.byBearing[i % bearings];
            known = known ? HitDistances{std::min(known->nearest, hit.nearest), std::max(known->farthest, hit.farthest)}
                          : hit;
        }
    }
}

void includeTrace(TargetRange& range, const Capsule& trace, double fighterRadius) {
    constexpr double spacing = 0.06;
    constexpr double maxPoints = 40;
    const Capsule target = uprightCapsule(Vec3(0), range.size.radius, range.size.height);
    const double contact = target.radius + trace.radius;
    const int steps = static_cast<int>(std::clamp(std::ceil(trace.axis.length() / spacing), 1.0, maxPoints));
    for (int step = 0; step <= steps; ++step) {
        const Vec3 point = trace.axis.at(static_cast<double>(step) / steps);
        const double offAxis = point.y - std::clamp(point.y, target.axis.from.y, target.axis.to.y);
        if (std::abs(offAxis) < contact) {
            includeCircle(range, horizontal(point), std::sqrt(contact * contact - offAxis * offAxis),
                          fighterRadius + target.radius);
        }
    }
}

} // namespace

StrikeRange strikeRangeOf(const ResolvedLoadout& loadout, const Attack& attack, std::span<const TargetSize> sizes) {
    constexpr int steps = 64;
    const melee::ResolvedAttack resolved = melee::resolveAttack(loadout.rig, attack);
    if (!resolved.clip) {
        return {};
    }
    const melee::AttackTiming timing(attack, resolved.clip->duration, 1);
    const melee::WeaponCollider main(loadout.weapon, 0, nullptr);
    std::optional<melee::WeaponCollider> other;
    if (loadout.offhand && !loadout.weapon.twoHanded) {
        other.emplace(*loadout.offhand, 0, nullptr);
    }
    const melee::Stroke stroke{loadout.rig, resolved, timing, {&main, other ? &*other : nullptr}};
    StrikeRange result{stroke.samples(0, steps)};
    for (const TargetSize& size : sizes) {
        TargetRange& range = result.targets.emplace_back(
            TargetRange{size, melee::autoPitchFor(stroke, {HUGE_VAL, 0, size.height, size.radius})});
        for (const Capsule& trace : range.autoPitch == 0 ? result.stroke : stroke.samples(range.autoPitch, steps)) {
            includeTrace(range, trace, loadout.rig.character().radius);
        }
    }
    return result;
}

} // namespace tiltyard::previews
