#include "core/melee/contacts/Lineup.h"

#include "core/melee/SwingPath.h"
#include "core/melee/contacts/Contact.h"
#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard {

Poser& Lineup::poser(std::size_t index) {
    posers_.resize(ring_.combatants.size());
    if (!posers_[index]) {
        posers_[index] = std::make_unique<Poser>(ring_.armament, (*this)[index]);
    }
    return *posers_[index];
}

Fighter Lineup::fighter(std::size_t index) const {
    const Combatant& each = (*this)[index];
    return {ring_.armament, *each.actor, each.name, *each.state, &ring_.events, ring_.explains};
}

void Lineup::forget(std::size_t index) {
    if (index < posers_.size()) {
        posers_[index].reset();
    }
}

void Lineup::forgetAll() {
    posers_.clear();
    rooms_.clear();
    byLeastX_.clear();
}

void Lineup::measureRooms() {
    rooms_.reserve(ring_.combatants.size());
    byLeastX_.reserve(ring_.combatants.size());
    for (std::size_t i = 0; i < ring_.combatants.size(); ++i) {
        if (const Bounds& room = rooms_.emplace_back(roomOf(i)); !room.empty()) {
            byLeastX_.emplace_back(room.low.x, i);
            widestRoom_ = std::max(widestRoom_, room.high.x - room.low.x);
        }
    }
    std::ranges::sort(byLeastX_, {}, &std::pair<double, std::size_t>::first);
}

std::vector<std::size_t> Lineup::opponentsIn(const Bounds& region, std::size_t striker) {
    if (rooms_.empty()) {
        measureRooms();
    }
    const std::string& team = (*this)[striker].actor->team;
    const bool sparesTeam = !team.empty() && !settings().friendlyFire;
    std::vector<std::size_t> found;
    auto next =
        std::ranges::lower_bound(byLeastX_, region.low.x - widestRoom_, {}, &std::pair<double, std::size_t>::first);
    for (; next != byLeastX_.end() && next->first <= region.high.x; ++next) {
        const std::size_t i = next->second;
        if (rooms_[i].overlaps(region) && i != striker && !(*this)[i].state->dead &&
            !(sparesTeam && (*this)[i].actor->team == team)) {
            found.push_back(i);
        }
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::pair<double, double>> Lineup::blockingTimes(std::size_t defender, Hand hand, double from, double to) {
    if ((*this)[defender].actor->kind != ActorKind::Fighter) {
        return {};
    }
    const Poser& posed = poser(defender);
    const Blade* blade = posed.blade(hand);
    from = std::max(from, (*this)[defender].appearsAt);
    to = std::min(to, (*this)[defender].leavesAt);
    if (!blade || from > to) {
        return {};
    }
    if (settings().idleWeaponsBlock || !posed.state().guard.empty()) {
        return {{from, to}};
    }
    std::vector<std::pair<double, double>> times;
    if (const SwingPlay& swing = posed.swing()) {
        for (const TimedWindow& window : swing.timing->windows()) {
            const double opens = std::max(from, swing.start + window.opens);
            const double closes = std::min(to, swing.start + window.closes);
            if (opens <= closes && strikesWith(window.hand, hand, *blade->weapon)) {
                times.emplace_back(opens, closes);
            }
        }
    }
    return times;
}

double Lineup::mayMeetFrom(std::size_t striker, std::size_t target, std::size_t window) {
    const Combatant& other = (*this)[target];
    const bool pawn = isPawn(other.actor->kind);
    const double interval = poser(striker).swing().attack().rehitInterval;
    double from = other.appearsAt;
    for (const Struck& met : (*this)[striker].state->swing->struck) {
        if (met.actor == other.name && (!pawn || met.window == window)) {
            from = pawn && interval > 0 ? std::max(from, met.at + std::max(interval, instantLength)) : never;
        }
    }
    return from;
}

std::vector<Hand> strikingHands(const Poser& poser, const TimedWindow& window) {
    std::vector<Hand> hands;
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const Blade* blade = poser.blade(hand);
        if (blade && !blade->weapon->shield && strikesWith(window.hand, hand, *blade->weapon)) {
            hands.push_back(hand);
        }
    }
    return hands;
}

} // namespace tiltyard
