#pragma once

#include "core/melee/contacts/ClearPairs.h"
#include "core/melee/contacts/Contact.h"
#include "core/melee/motion/WeaponRef.h"

#include <memory>

namespace tiltyard::melee {

/// A tick's combatants, with a lazily built broad phase and pose samplers, and the rules for who may strike or block
/// whom. Both melee rules use it.
class MeleeScene {
public:
    explicit MeleeScene(const MeleeTick& tick) : tick_(tick) {}

    const MeleeTick& tick() const { return tick_; }
    const Settings& settings() const { return tick_.assets.project().settings; }
    const Combatant& operator[](std::size_t index) const { return tick_.combatants[index]; }

    PoseSampler& sampler(std::size_t index);
    ClearPairs& clearPairs() { return clearPairs_; }

    WeaponRef strikerOf(const Contact& contact) { return {&sampler(contact.striker), contact.hand, contact.hitbox}; }

    /// Cheaper than a sampler, for a combatant that may not be swinging.
    ActiveAttack swingOf(std::size_t index) const;

    /// Call the first after a change to a combatant's state, and the second after a change to any path.
    void invalidate(std::size_t index);
    void invalidateAll();

    Bounds sweptBounds(std::size_t index) const { return PoseSampler::sweptBounds(tick_.assets, (*this)[index]); }

    /// The combatants that are still alive at `t`, may be in the region and may be hurt by `striker`, in order.
    std::vector<std::size_t> opponentsIn(const Bounds& region, std::size_t striker, double t);

    /// The intervals between the two times in which a defender's weapon blocks. None does while it is invulnerable.
    std::vector<std::pair<double, double>> blockingIntervals(std::size_t defender, Hand hand, double from, double to);

    /// The earliest time at which the swing may hit the target in that window, or `never` if it may not hit it again.
    /// Once the target has evaded it, that is when the invulnerable window closes.
    double earliestHitTime(std::size_t striker, std::size_t target, std::size_t window);

private:
    void buildBroadPhase();
    std::vector<std::pair<double, double>> readyIntervals(std::size_t defender, Hand hand, double from, double to);

    const MeleeTick& tick_;
    std::vector<std::unique_ptr<PoseSampler>> samplers_;
    ClearPairs clearPairs_;
    std::vector<Bounds> bounds_;
    std::vector<std::pair<double, std::size_t>> sortedByMinX_; ///< Sorting each tick costs far less than a tree.
    double maxWidth_ = 0;
};

} // namespace tiltyard::melee
