#include "core/melee/contacts/MeleeScene.h"

#include "core/melee/SwingPath.h"
#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard::melee {

PoseSampler& MeleeScene::sampler(std::size_t index) {
    samplers_.resize(tick_.combatants.size());
    if (!samplers_[index]) {
        samplers_[index] = std::make_unique<PoseSampler>(tick_.assets, (*this)[index]);
    }
    return *samplers_[index];
}

ActiveAttack MeleeScene::swingOf(std::size_t index) const {
    const Combatant& each = (*this)[index];
    return each.timeline ? activeAttackOf(&each.timeline->moveSet(), *each.action) : ActiveAttack{};
}

void MeleeScene::invalidate(std::size_t index) {
    clearPairs_.invalidate(index);
    if (index < samplers_.size()) {
        samplers_[index].reset();
    }
}

void MeleeScene::invalidateAll() {
    samplers_.clear();
    clearPairs_.invalidateAll();
    bounds_.clear();
    sortedByMinX_.clear();
}

void MeleeScene::buildBroadPhase() {
    bounds_.reserve(tick_.combatants.size());
    sortedByMinX_.reserve(tick_.combatants.size());
    for (std::size_t i = 0; i < tick_.combatants.size(); ++i) {
        const bool present = (*this)[i].appearsAt <= tick_.to && (*this)[i].leavesAt >= tick_.from;
        if (const Bounds& bounds = bounds_.emplace_back(present ? sweptBounds(i) : Bounds{}); !bounds.empty()) {
            sortedByMinX_.emplace_back(bounds.low.x, i);
            maxWidth_ = std::max(maxWidth_, bounds.high.x - bounds.low.x);
        }
    }
    std::ranges::sort(sortedByMinX_);
}

std::vector<std::size_t> MeleeScene::opponentsIn(const Bounds& region, std::size_t striker, double t) {
    if (bounds_.empty()) {
        buildBroadPhase();
    }
    const std::string& team = (*this)[striker].actor->team;
    const bool excludeTeam = !team.empty() && !settings().friendlyFire;
    std::vector<std::size_t> found;
    auto next =
        std::ranges::lower_bound(sortedByMinX_, region.low.x - maxWidth_, {}, &std::pair<double, std::size_t>::first);
    for (; next != sortedByMinX_.end() && next->first <= region.high.x; ++next) {
        const std::size_t i = next->second;
        if (bounds_[i].overlaps(region) && i != striker && (*this)[i].leavesAt > t &&
            !(excludeTeam && (*this)[i].actor->team == team)) {
            found.push_back(i);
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
