#pragma once

#include "core/melee/contacts/ContactEffects.h"
#include "core/melee/contacts/MeleeScene.h"
#include "core/melee/contacts/SwingSweep.h"

namespace tiltyard::melee {

/// Goes through one tick's changes of action and contacts in order of time. It changes no body: the caller applies
/// each instant's effects, brings the combatants up to date, and asks again.
///
///     while (const auto effects = solver.nextContacts()) { apply(*effects); }
class MeleeSolver {
public:
    explicit MeleeSolver(const MeleeTick& tick);

    /// Commits the changes up to the next instant with contacts, and logs those. Empty at the end of the tick.
    /// A projectile's response may change any combatant. Any other effect must change only the actors that it names.
    std::optional<ContactEffects> nextContacts();

private:
    /// A combatant that swings or changes in this tick.
    struct ActiveCombatant {
        std::size_t index = 0;
        double nextChange = never;
    };

    /// One that may have a window open before it next changes.
    struct Striker {
        std::size_t index = 0;
        std::optional<SwingSweep> sweep; ///< Empty if it has changed since.
    };

    bool findNextInstant();
    bool findClassicContacts();
    void finishTick();
    void updateSweeps();
    void commitChanges(double t);
    std::vector<Contact> simultaneousContacts(std::size_t firstStriker) const;
    void trackMisses(std::size_t index, double until);
    double nextChange(std::size_t index) const;
    void refresh(std::size_t index);
    void refreshAll();

    const MeleeTick& tick_;
    MeleeScene scene_;
    double now_;
    bool swept_;
    std::vector<ActiveCombatant> active_; ///< Sorted by index.
    std::vector<Striker> strikers_;       ///< Likewise.
    std::vector<Contact> contacts_;       ///< Of the last instant.
    bool anyMayHaveChanged_ = true;
};

} // namespace tiltyard::melee
