#include "core/melee/Ring.h"

#include "core/melee/contacts/Classic.h"
#include "core/melee/contacts/Instant.h"
#include "core/melee/contacts/Swept.h"
#include "core/melee/motion/Cues.h"
#include "core/melee/reasons/NearMisses.h"

#include <algorithm>

namespace tiltyard {

namespace {

/// A combatant that swings or changes in this tick.
struct Busy {
    std::size_t index = 0;
    double nextChange = never;
    std::optional<Foresight> foresight; ///< Missing if it is out of date.
};

/// Goes from each change or contact to the next, and after each looks again only at the swings that it could affect.
class Bout {
public:
    explicit Bout(const Ring& ring)
        : ring_(ring), lineup_(ring), now_(ring.from), swept_(lineup_.settings().meleeRule == MeleeRule::Swept) {}

    void run() {
        for (const Combatant& each : ring_.combatants) {
            dropEndedCues(each.state->gaits, ring_.from);
            dropEndedCues(each.state->actions, ring_.from);
            each.state->clock = std::max(each.state->clock, ring_.from);
        }
        reviewAll();
        while (advance()) {
        }
        if (!swept_) {
            lookAsClassic();
        }
        for (const Busy& busy : busy_) {
            watch(busy.index, ring_.to);
        }
        for (const Combatant& each : ring_.combatants) {
            each.state->clock = std::max(each.state->clock, ring_.to);
        }
    }

private:
    /// What is due exactly at the end of a tick waits for the next, which brings the inputs of that time.
    bool advance() {
        double change = never;
        const Busy* striking = nullptr;
        for (Busy& busy : busy_) {
            change = std::min(change, busy.nextChange);
        }
        for (Busy& busy : busy_) {
            if (swept_ && change > now_ + sameTime) {
                foresee(busy);
                striking = !striking || busy.foresight->first < striking->foresight->first ? &busy : striking;
            }
        }
        const double contact = striking ? striking->foresight->first : never;
        if (std::min(change, contact) >= ring_.to - sameTime) {
            return false;
        }
        if (change <= contact + sameTime) {
            applyChanges(change);
        } else {
            now_ = contact;
            apply(instantOf(*striking));
        }
        return true;
    }

    void foresee(Busy& busy) {
        if (!busy.foresight) {
            const double to = std::min(busy.nextChange, ring_.to) + instantLength;
            busy.foresight =
                lineup_[busy.index].state->swing ? sweepContacts(lineup_, busy.index, now_, to) : Foresight{};
        }
    }

    void applyChanges(double t) {
        now_ = std::max(now_, t);
        for (const Busy& busy : busy_) {
            if (busy.nextChange <= t + sameTime) {
                watch(busy.index, busy.nextChange);
                lineup_.fighter(busy.index).changeAt(busy.nextChange);
                review(busy.index);
            }
        }
    }

    /// The contacts within an instant of the first that share an actor with it, directly or through one another.
    std::vector<Contact> instantOf(const Busy& first) const {
        std::vector<std::size_t> involved{first.index};
        const auto isInvolved = [&](std::size_t index) { return std::ranges::find(involved, index) != involved.end(); };
        std::vector<Contact> waiting;
        for (const Busy& busy : busy_) {
            for (const Contact& contact : busy.foresight->contacts) {
                if (contact.reading.t <= now_ + instantLength - sameTime) {
                    waiting.push_back(contact);
                }
            }
        }
        std::vector<Contact> instant;
        for (std::size_t i = 0; i < waiting.size();) {
            if (!isInvolved(waiting[i].striker) && !isInvolved(waiting[i].target)) {
                ++i;
                continue;
            }
            involved.insert(involved.end(), {waiting[i].striker, waiting[i].target});
            instant.push_back(waiting[i]);
            waiting.erase(waiting.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        }
        return instant;
    }

    void apply(const std::vector<Contact>& contacts) {
        if (applyInstant(lineup_, now_, contacts)) {
            lineup_.forgetAll();
            reviewAll();
            return;
        }
        for (const Contact& contact : contacts) {
            review(contact.striker);
            review(contact.target);
        }
    }

    void lookAsClassic() {
        std::vector<Contact> contacts;
        for (const Busy& busy : busy_) {
            const std::vector<Contact> met = classicContacts(lineup_, busy.index, ring_.to);
            contacts.insert(contacts.end(), met.begin(), met.end());
        }
        now_ = ring_.to;
        apply(contacts);
    }

    void watch(std::size_t index, double until) {
        if (ring_.explains) {
            watchForNearMisses(lineup_, index, until);
        }
    }

    double nextChange(std::size_t index) const {
        const Combatant& each = lineup_[index];
        return nextChangeOf(ring_.armament.repertoireOf(*each.actor), *each.state);
    }

    /// After a change to one combatant.
    void review(std::size_t index) {
        lineup_.forget(index);
        auto own = std::ranges::lower_bound(busy_, index, {}, &Busy::index);
        if (own == busy_.end() || own->index != index) {
            own = busy_.insert(own, {index});
        }
        own->nextChange = nextChange(index);
        own->foresight.reset();
        for (Busy& busy : busy_) {
            if (busy.foresight && std::ranges::find(busy.foresight->nearby, index) != busy.foresight->nearby.end()) {
                busy.foresight.reset();
            }
        }
    }

    void reviewAll() {
        busy_.clear();
        for (std::size_t i = 0; i < ring_.combatants.size(); ++i) {
            const double next = nextChange(i);
            if (next < ring_.to || lineup_[i].state->swing) {
                busy_.push_back({i, next});
            }
        }
    }

    const Ring& ring_;
    Lineup lineup_;
    double now_;
    bool swept_;
    std::vector<Busy> busy_; ///< By index.
};

} // namespace

void playOut(const Ring& ring) {
    Bout(ring).run();
}

} // namespace tiltyard
