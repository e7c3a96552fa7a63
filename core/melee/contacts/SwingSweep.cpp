#include "core/melee/contacts/SwingSweep.h"

#include <algorithm>

namespace tiltyard::melee {

SwingSweep::SwingSweep(MeleeScene& scene, std::size_t striker, double from, double to) {
    const ActiveAttack& swing = scene.swingOf(striker);
    if (!swing) {
        return;
    }
    for (const TimedWindow& window : swing.timing->windows()) {
        const double opens = std::max(from, swing.opensAt(window));
        const double closes = std::min({to, swing.closesAt(window), scene[striker].leavesAt});
        if (opens > closes + timeEpsilon) {
            continue;
        }
        for (const WeaponRef& weapon : Strikers(scene.sampler(striker), window)) {
            sweeps_.emplace_back(scene, striker, weapon, window, opens, std::max(opens, closes));
        }
    }
    search(scene);
}

void SwingSweep::noteChangeOf(const MeleeScene& scene, std::size_t combatant, const Bounds& bounds) {
    bool mayReach = false;
    for (WeaponSweep& sweep : sweeps_) {
        std::erase(sweep.clearTargets, combatant);
        mayReach = mayReach || (bounds.overlaps(sweep.region) && scene.mayHurt(sweep.striker, combatant, sweep.from));
    }
    if (result_.staysClear ? mayReach : std::ranges::count(result_.nearby, combatant) > 0) {
        changed_.push_back(combatant);
    }
}

void SwingSweep::update(MeleeScene& scene, double now) {
    if (changed_.empty()) {
        return;
    }
    std::erase_if(sweeps_, [now](const WeaponSweep& sweep) { return now > sweep.to + timeEpsilon; });
    bool holds = result_.staysClear;
    for (WeaponSweep& sweep : sweeps_) {
        sweep.from = std::max(sweep.from, now);
        sweep.to = std::max(sweep.to, now);
        const auto mayMeet = [&](std::size_t target) { return sweep.mayMeetTarget(scene, target); };
        holds = holds && std::ranges::none_of(changed_, mayMeet);
    }
    changed_.clear();
    if (!holds) {
        search(scene);
    }
}

void SwingSweep::search(MeleeScene& scene) {
    result_ = {};
    if (std::ranges::any_of(sweeps_, [&](const WeaponSweep& sweep) { return sweep.mayMeetAnything(scene); })) {
        for (WeaponSweep& sweep : sweeps_) {
            searchContacts(scene, sweep, result_);
        }
    }
}

} // namespace tiltyard::melee
