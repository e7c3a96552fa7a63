#include "core/melee/contacts/MeleeScene.h"

#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard::melee {

MeleeScene::Cache& MeleeScene::cacheOf(std::size_t index) {
    caches_.resize(tick_.combatants.size());
    return caches_[index];
}

PoseSampler& MeleeScene::sampler(std::size_t index) {
    std::unique_ptr<PoseSampler>& sampler = cacheOf(index).sampler;
    if (!sampler) {
        sampler = std::make_unique<PoseSampler>(tick_.assets, (*this)[index]);
    }
    return *sampler;
}

std::span<const Capsule> MeleeScene::sweptHurtboxes(std::size_t index) {
    std::vector<Capsule>& hurtboxes = cacheOf(index).hurtboxes;
    if (!hurtboxes.empty()) {
        return hurtboxes;
    }
    if (const MoveSet* moveSet = moveSetOf(tick_.assets, (*this)[index])) {
        for (const ResolvedHurtZone& zone : moveSet->zones()) {
            hurtboxes.push_back(sweptZoneCapsule(sampler(index), zone, tick_.from, tick_.to + simultaneityTolerance));
        }
    }
    if (hurtboxes.empty()) {
        hurtboxes.push_back(sweptBodyCapsule((*this)[index]));
    }
    return hurtboxes;
}

const TargetVolumes& MeleeScene::volumes(std::size_t index) {
    std::unique_ptr<TargetVolumes>& cached = cacheOf(index).volumes;
    if (cached) {
        return *cached;
    }
    const double end = tick_.to + simultaneityTolerance;
    cached = std::make_unique<TargetVolumes>();
    TargetVolumes& volumes = *cached;
    for (const Capsule& hurtbox : sweptHurtboxes(index)) {
        volumes.bounds.include(hurtbox.bounds());
    }
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        if (const auto ready = readyIntervals(index, hand, tick_.from, end); !ready.empty()) {
            const double until = std::ranges::max(ready, {}, &std::pair<double, double>::second).second;
            const SweptHull hull({&sampler(index), hand}, ready.front().first, until);
            volumes.weapons[hand == Hand::Left ? 1 : 0] = hull.capsule();
            volumes.bounds.include(hull.bounds());
        }
    }
    return volumes;
}

const ActiveAttack& MeleeScene::swingOf(std::size_t index) const {
    static constexpr ActiveAttack none;
    const ActionTimeline* timeline = (*this)[index].timeline;
    return timeline ? timeline->swing() : none;
}

void MeleeScene::invalidate(std::size_t index) {
    if (index < caches_.size()) {
        caches_[index] = {};
    }
}

void MeleeScene::invalidateAll() {
    caches_.clear();
    sortedByMinX_.clear();
}

bool MeleeScene::isPresent(std::size_t index) const {
    return (*this)[index].appearsAt <= tick_.to && (*this)[index].leavesAt >= tick_.from;
}

std::span<const MeleeScene::Extent> MeleeScene::inRangeOfX(const Bounds& region) {
    const auto minXOf = [](const Extent& extent) { return extent.bounds.low.x; };
    if (sortedByMinX_.empty()) {
        sortedByMinX_.reserve(tick_.combatants.size());
        for (std::size_t i = 0; i < tick_.combatants.size(); ++i) {
            if (const Bounds bounds = isPresent(i) ? sweptBounds(i) : Bounds{}; !bounds.empty()) {
                sortedByMinX_.push_back({bounds, i});
                maxWidth_ = std::max(maxWidth_, bounds.high.x - bounds.low.x);
            }
        }
        std::ranges::sort(sortedByMinX_, {},
                          [&](const Extent& extent) { return std::pair(minXOf(extent), extent.index); });
    }
    const auto first = std::ranges::lower_bound(sortedByMinX_, region.low.x - maxWidth_, {}, minXOf);
    return {first, std::ranges::upper_bound(first, sortedByMinX_.end(), region.high.x, {}, minXOf)};
}

bool MeleeScene::mayHurt(std::size_t striker, std::size_t target, double t) const {
    const std::string& team = (*this)[striker].actor->team;
    return target != striker && (*this)[target].leavesAt > t && isPresent(target) &&
           (team.empty() || settings().friendlyFire || (*this)[target].actor->team != team);
}

std::vector<std::size_t> MeleeScene::opponentsIn(const Bounds& region, std::size_t striker, double t) {
    std::vector<std::size_t> found;
    for (const Extent& extent : inRangeOfX(region)) {
        if (extent.bounds.overlaps(region) && mayHurt(striker, extent.index, t)) {
            found.push_back(extent.index);
        }
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::pair<double, double>> MeleeScene::blockingIntervals(std::size_t defender, Hand hand, double from,
                                                                     double to) {
    std::vector<std::pair<double, double>> intervals = readyIntervals(defender, hand, from, to);
    if (intervals.empty() || !sampler(defender).swing()) {
        return intervals;
    }
    const ActiveAttack& move = sampler(defender).swing();
    for (const TimedWindow& window : move.timing->windowsOf(WindowKind::Invulnerable)) {
        std::vector<std::pair<double, double>> outside;
        for (const auto& [start, end] : intervals) {
            outside.emplace_back(start, std::min(end, move.opensAt(window) - 2 * timeEpsilon));
            outside.emplace_back(std::max(start, move.closesAt(window)), end);
        }
        std::erase_if(outside,
                      [](const std::pair<double, double>& interval) { return interval.first > interval.second; });
        intervals = std::move(outside);
    }
    return intervals;
}

/// When the weapon is raised, swinging or, by the setting, idle.
std::vector<std::pair<double, double>> MeleeScene::readyIntervals(std::size_t defender, Hand hand, double from,
                                                                  double to) {
    if ((*this)[defender].actor->kind != ActorKind::Fighter) {
        return {};
    }
    const PoseSampler& defenderSampler = sampler(defender);
    const WeaponCollider* collider = defenderSampler.collider(hand);
    from = std::max(from, (*this)[defender].appearsAt);
    to = std::min(to, (*this)[defender].leavesAt);
    if (!collider || from > to) {
        return {};
    }
    if (settings().idleWeaponsBlock || !defenderSampler.state().guard.empty()) {
        return {{from, to}};
    }
    std::vector<std::pair<double, double>> times;
    if (const ActiveAttack& swing = defenderSampler.swing()) {
        for (const TimedWindow& window : swing.timing->windows()) {
            const double opens = std::max(from, swing.opensAt(window));
            const double closes = std::min(to, swing.closesAt(window));
            if (opens <= closes && appliesTo(window, hand, *collider->weapon)) {
                times.emplace_back(opens, closes);
            }
        }
    }
    return times;
}

double MeleeScene::earliestHitTime(std::size_t striker, std::size_t target, std::size_t window) {
    const Combatant& other = (*this)[target];
    const bool pawn = isPawn(other.actor->kind);
    const ActiveAttack& swing = sampler(striker).swing();
    const double interval = swing.attack().rehitInterval;
    const SwingRecord& met = (*this)[striker].timeline->swingRecord();
    double from = other.appearsAt;
    for (const HitRecord& record : met.hitRecords) {
        if (record.actor == other.id && (!pawn || record.window == window)) {
            from = pawn && interval > 0
                       ? std::max(from, swing.clock.toWorld(record.at + std::max(interval, simultaneityTolerance)))
                       : never;
        }
    }
    if (const ActiveAttack move = met.evadeRecords.empty() ? ActiveAttack{} : swingOf(target)) {
        for (const TimedWindow& invulnerable : move.timing->windowsOf(WindowKind::Invulnerable)) {
            if (std::ranges::count(met.evadeRecords,
                                   EvadeRecord{other.id, window, move.localStart, invulnerable.index}) > 0) {
                from = std::max(from, move.closesAt(invulnerable));
            }
        }
    }
    return from;
}

} // namespace tiltyard::melee
