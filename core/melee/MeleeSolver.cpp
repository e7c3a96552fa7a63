#include "core/melee/MeleeSolver.h"

#include "core/melee/SwingLog.h"
#include "core/melee/contacts/ClassicContacts.h"
#include "core/melee/contacts/ContactResolver.h"
#include "core/melee/reasons/NearMisses.h"

#include <algorithm>

namespace tiltyard::melee {
namespace {

/// Finds or inserts it in a list that is sorted by index.
template <class Entry>
Entry& entryOf(std::vector<Entry>& entries, std::size_t index) {
    const auto found = std::ranges::lower_bound(entries, index, {}, &Entry::index);
    return found != entries.end() && found->index == index ? *found : *entries.insert(found, {index});
}

} // namespace

MeleeSolver::MeleeSolver(const MeleeTick& tick)
    : tick_(tick), scene_(tick), now_(tick.from), swept_(scene_.settings().meleeRule == MeleeRule::Swept) {}

std::optional<ContactEffects> MeleeSolver::nextContacts() {
    if (anyMayHaveChanged_) {
        refreshAll();
    } else {
        for (const Contact& contact : contacts_) {
            refresh(contact.striker);
            refresh(contact.target);
        }
    }
    if (now_ >= tick_.to || !(findNextInstant() || findClassicContacts())) {
        finishTick();
        return std::nullopt;
    }
    ContactEffects effects = resolveContacts(scene_, now_, contacts_);
    anyMayHaveChanged_ = !effects.projectileTouches.empty();
    return effects;
}

/// What is due exactly at the end of a tick waits for the next, which brings the inputs of that time.
bool MeleeSolver::findNextInstant() {
    for (;;) {
        double change = never;
        for (const ActiveCombatant& active : active_) {
            change = std::min(change, active.nextChange);
        }
        std::size_t earliest = 0;
        double contact = never;
        if (swept_ && change > now_ + timeEpsilon) {
            updateSweeps();
            for (const auto& [index, sweep] : strikers_) {
                if (sweep->result().firstContactAt < contact) {
                    contact = sweep->result().firstContactAt;
                    earliest = index;
                }
            }
        }
        if (std::min(change, contact) >= tick_.to - timeEpsilon) {
            return false;
        }
        if (change > contact + timeEpsilon) {
            now_ = contact;
            contacts_ = simultaneousContacts(earliest);
            return true;
        }
        commitChanges(change);
    }
}

/// The classic rule looks once, at the end of the tick.
bool MeleeSolver::findClassicContacts() {
    if (swept_) {
        return false;
    }
    now_ = tick_.to;
    contacts_.clear();
    for (const ActiveCombatant& active : active_) {
        const std::vector<Contact> found = classicContacts(scene_, active.index, now_);
        contacts_.insert(contacts_.end(), found.begin(), found.end());
    }
    return !contacts_.empty();
}

void MeleeSolver::finishTick() {
    for (const ActiveCombatant& active : active_) {
        commitInterruptions(tick_, scene_[active.index]);
        scene_.invalidate(active.index);
    }
    for (const ActiveCombatant& active : active_) {
        trackMisses(active.index, tick_.to);
    }
}

void MeleeSolver::updateSweeps() {
    for (auto& [index, sweep] : strikers_) {
        if (sweep) {
            sweep->update(scene_, now_);
        } else {
            sweep.emplace(scene_, index, now_, std::min(nextChange(index), tick_.to) + simultaneityTolerance);
        }
    }
    std::erase_if(strikers_, [](const Striker& striker) { return striker.sweep->empty(); });
}

void MeleeSolver::commitChanges(double t) {
    now_ = std::max(now_, t);
    for (const ActiveCombatant& active : active_) {
        if (active.nextChange <= t + timeEpsilon) {
            trackMisses(active.index, active.nextChange);
            commitNextChange(tick_, scene_[active.index]);
            refresh(active.index);
        }
    }
}

/// The contacts simultaneous with the first that share an actor with it, directly or transitively.
std::vector<Contact> MeleeSolver::simultaneousContacts(std::size_t firstStriker) const {
    std::vector<std::size_t> involved{firstStriker};
    const auto isInvolved = [&](std::size_t index) { return std::ranges::find(involved, index) != involved.end(); };
    std::vector<Contact> candidates;
    for (const Striker& striker : strikers_) {
        for (const Contact& contact : striker.sweep->result().contacts) {
            if (contact.sample.t <= now_ + simultaneityTolerance - timeEpsilon) {
                candidates.push_back(contact);
            }
        }
    }
    std::vector<Contact> simultaneous;
    for (std::size_t i = 0; i < candidates.size();) {
        if (!isInvolved(candidates[i].striker) && !isInvolved(candidates[i].target)) {
            ++i;
            continue;
        }
        involved.insert(involved.end(), {candidates[i].striker, candidates[i].target});
        simultaneous.push_back(candidates[i]);
        candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(i));
        i = 0;
    }
    return simultaneous;
}

void MeleeSolver::trackMisses(std::size_t index, double until) {
    if (tick_.withReasons) {
        trackNearMisses(scene_, index, until);
    }
}

double MeleeSolver::nextChange(std::size_t index) const {
    const ActionTimeline* timeline = scene_[index].timeline;
    return timeline ? timeline->nextChange() : never;
}

/// Invalidates what depends on one combatant, after a change to it.
void MeleeSolver::refresh(std::size_t index) {
    scene_.invalidate(index);
    entryOf(active_, index).nextChange = nextChange(index);
    if (!swept_) {
        return;
    }
    entryOf(strikers_, index).sweep.reset();
    const Bounds bounds = scene_.sweptBounds(index);
    for (Striker& striker : strikers_) {
        if (striker.sweep) {
            striker.sweep->noteChangeOf(scene_, index, bounds);
        }
    }
}

void MeleeSolver::refreshAll() {
    scene_.invalidateAll();
    active_.clear();
    strikers_.clear();
    for (std::size_t i = 0; i < tick_.combatants.size(); ++i) {
        if (const double next = nextChange(i); next <= tick_.to || scene_.swingOf(i)) {
            active_.push_back({i, next});
        }
        if (swept_ && scene_.swingOf(i)) {
            strikers_.push_back({i});
        }
    }
}

} // namespace tiltyard::melee
