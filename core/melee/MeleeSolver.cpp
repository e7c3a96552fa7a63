#include "core/melee/MeleeSolver.h"

#include "core/melee/contacts/ClassicContacts.h"
#include "core/melee/contacts/ContactResolver.h"
#include "core/melee/contacts/SweptContacts.h"
#include "core/melee/motion/AnimTracks.h"
#include "core/melee/reasons/NearMisses.h"

#include <algorithm>

namespace tiltyard::melee {

namespace {

/// A combatant that swings or changes in this tick.
struct ActiveCombatant {
    std::size_t index = 0;
    double nextChange = never;
    std::optional<SweepResult> sweepResult; ///< Empty if it is out of date.
};

/// Steps through state changes and contacts in order of time. After each, it sweeps again only the swings affected.
class MeleeSolver {
public:
    explicit MeleeSolver(const MeleeTick& tick)
        : tick_(tick), scene_(tick), now_(tick.from), swept_(scene_.settings().meleeRule == MeleeRule::Swept) {}

    void run() {
        for (const Combatant& each : tick_.combatants) {
            removeEndedTracks(each.state->locomotion, tick_.from);
            removeEndedTracks(each.state->actions, tick_.from);
            each.state->clock = std::max(each.state->clock, tick_.from);
        }
        refreshAll();
        while (advance()) {
        }
        if (!swept_) {
            detectClassicContacts();
        }
        for (const ActiveCombatant& active : active_) {
            trackMisses(active.index, tick_.to);
        }
        for (const Combatant& each : tick_.combatants) {
            each.state->clock = std::max(each.state->clock, tick_.to);
        }
    }

private:
    /// What is due exactly at the end of a tick waits for the next, which brings the inputs of that time.
    bool advance() {
        double nextChangeAt = never;
        const ActiveCombatant* earliest = nullptr;
        for (ActiveCombatant& active : active_) {
            nextChangeAt = std::min(nextChangeAt, active.nextChange);
        }
        for (ActiveCombatant& active : active_) {
            if (swept_ && nextChangeAt > now_ + timeEpsilon) {
                ensureSweep(active);
                earliest = !earliest || active.sweepResult->firstContactAt < earliest->sweepResult->firstContactAt
                               ? &active
                               : earliest;
            }
        }
        const double contact = earliest ? earliest->sweepResult->firstContactAt : never;
        if (std::min(nextChangeAt, contact) >= tick_.to - timeEpsilon) {
            return false;
        }
        if (nextChangeAt <= contact + timeEpsilon) {
            applyChanges(nextChangeAt);
        } else {
            now_ = contact;
            apply(simultaneousContacts(*earliest));
        }
        return true;
    }

    void ensureSweep(ActiveCombatant& active) {
        if (!active.sweepResult) {
            const double to = std::min(active.nextChange, tick_.to) + simultaneityTolerance;
            active.sweepResult =
                scene_[active.index].state->swing ? sweepContacts(scene_, active.index, now_, to) : SweepResult{};
        }
    }

    void applyChanges(double t) {
        now_ = std::max(now_, t);
        for (const ActiveCombatant& active : active_) {
            if (active.nextChange <= t + timeEpsilon) {
                trackMisses(active.index, active.nextChange);
                scene_.stateMachine(active.index).applyDueChanges(active.nextChange);
                refresh(active.index);
            }
        }
    }

    /// The contacts simultaneous with the first that share an actor with it, directly or transitively.
    std::vector<Contact> simultaneousContacts(const ActiveCombatant& first) const {
        std::vector<std::size_t> involved{first.index};
        const auto isInvolved = [&](std::size_t index) { return std::ranges::find(involved, index) != involved.end(); };
        std::vector<Contact> candidates;
        for (const ActiveCombatant& active : active_) {
            for (const Contact& contact : active.sweepResult->contacts) {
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

    void apply(const std::vector<Contact>& contacts) {
        if (resolveContacts(scene_, now_, contacts)) {
            scene_.invalidateAll();
            refreshAll();
            return;
        }
        for (const Contact& contact : contacts) {
            refresh(contact.striker);
            refresh(contact.target);
        }
    }

    void detectClassicContacts() {
        std::vector<Contact> contacts;
        for (const ActiveCombatant& active : active_) {
            const std::vector<Contact> found = classicContacts(scene_, active.index, tick_.to);
            contacts.insert(contacts.end(), found.begin(), found.end());
        }
        now_ = tick_.to;
        apply(contacts);
    }

    void trackMisses(std::size_t index, double until) {
        if (tick_.withReasons) {
            trackNearMisses(scene_, index, until);
        }
    }

    double nextChange(std::size_t index) const {
        const Combatant& each = scene_[index];
        return nextChangeTime(tick_.assets.moveSetOf(*each.actor), *each.state);
    }

    /// Invalidates what depends on one combatant, after a change to it.
    void refresh(std::size_t index) {
        scene_.invalidate(index);
        auto entry = std::ranges::lower_bound(active_, index, {}, &ActiveCombatant::index);
        if (entry == active_.end() || entry->index != index) {
            entry = active_.insert(entry, {index});
        }
        entry->nextChange = nextChange(index);
        entry->sweepResult.reset();
        for (ActiveCombatant& active : active_) {
            if (active.sweepResult &&
                std::ranges::find(active.sweepResult->nearby, index) != active.sweepResult->nearby.end()) {
                active.sweepResult.reset();
            }
        }
    }

    void refreshAll() {
        active_.clear();
        for (std::size_t i = 0; i < tick_.combatants.size(); ++i) {
            const double next = nextChange(i);
            if (next < tick_.to || scene_[i].state->swing) {
                active_.push_back({i, next});
            }
        }
    }

    const MeleeTick& tick_;
    MeleeScene scene_;
    double now_;
    bool swept_;
    std::vector<ActiveCombatant> active_; ///< Sorted by index.
};

} // namespace

void solveMelee(const MeleeTick& tick) {
    MeleeSolver(tick).run();
}

} // namespace tiltyard::melee
