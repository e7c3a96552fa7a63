#pragma once

#include "core/melee/contacts/SweptContacts.h"

namespace tiltyard::melee {

/// The `swept` rule: the earliest contacts of a striker's open windows up to some time, kept up to date as those around
/// it change. It is valid until the striker itself changes.
class SwingSweep {
public:
    SwingSweep(MeleeScene& scene, std::size_t striker, double from, double to);

    /// Call it when another combatant has changed, and then `update` before the contacts are next read.
    /// `bounds` encloses that combatant in any pose.
    void noteChangeOf(const MeleeScene& scene, std::size_t combatant, const Bounds& bounds);
    void update(MeleeScene& scene, double now);

    /// Whether no window is open in the time that is left.
    bool empty() const { return sweeps_.empty(); }

    const SweepResult& result() const { return result_; }

private:
    void search(MeleeScene& scene);

    std::vector<WeaponSweep> sweeps_;
    std::vector<std::size_t> changed_; ///< Those that matter and have changed since the last update.
    SweepResult result_;
};

} // namespace tiltyard::melee
