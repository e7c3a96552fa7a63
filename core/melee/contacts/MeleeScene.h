#pragma once

#include "core/melee/contacts/Contact.h"
#include "core/melee/motion/SweptHull.h"

#include <algorithm>
#include <memory>

namespace tiltyard::melee {

/// Encloses the parts of a combatant that a weapon can meet, throughout a tick.
struct TargetVolumes {
    std::array<std::optional<Capsule>, 2> weapons; ///< Right and left, if they may block.
    Bounds bounds;                                 ///< Of its hurtboxes and those weapons.

    const std::optional<Capsule>& weapon(Hand hand) const { return weapons[hand == Hand::Left ? 1 : 0]; }
};

/// A tick's combatants, with a lazily built broad phase, pose samplers and volumes, and the rules for who may strike or
/// block whom. Both melee rules use it.
class MeleeScene {
public:
    explicit MeleeScene(const MeleeTick& tick) : tick_(tick) {}

    const MeleeTick& tick() const { return tick_; }
    const Settings& settings() const { return tick_.assets.project().settings; }
    const Combatant& operator[](std::size_t index) const { return tick_.combatants[index]; }

    PoseSampler& sampler(std::size_t index);
    const TargetVolumes& volumes(std::size_t index);

    /// Each encloses one throughout the tick, in the order of `PoseSampler::hurtboxAt`.
    std::span<const Capsule> sweptHurtboxes(std::size_t index);

    WeaponRef strikerOf(const Contact& contact) { return {&sampler(contact.striker), contact.hand, contact.hitbox}; }

    /// Cheaper than a sampler, for a combatant that may not be swinging.
    const ActiveAttack& swingOf(std::size_t index) const;

    /// Call the first after a change to a combatant's state, and the second after a change to any path.
    void invalidate(std::size_t index);
    void invalidateAll();

    Bounds sweptBounds(std::size_t index) const { return boundsInAnyPose(tick_.assets, (*this)[index]); }

    /// Whether `target` is in the world and still alive at `t`, and may be hurt by `striker`.
    bool mayHurt(std::size_t striker, std::size_t target, double t) const;

    /// Whether the test holds for any such combatant that may be in the region.
    template <class Test>
    bool anyOpponentIn(const Bounds& region, std::size_t striker, double t, const Test& test) {
        return std::ranges::any_of(inRangeOfX(region), [&](const Extent& extent) {
            return extent.bounds.overlaps(region) && mayHurt(striker, extent.index, t) && test(extent.index);
        });
    }

    /// All such combatants, in order.
    std::vector<std::size_t> opponentsIn(const Bounds& region, std::size_t striker, double t);

    /// The intervals between the two times in which a defender's weapon blocks. None does while it is invulnerable.
    std::vector<std::pair<double, double>> blockingIntervals(std::size_t defender, Hand hand, double from, double to);

    /// The earliest time at which the swing may hit the target in that window, or `never` if it may not hit it again.
    /// Once the target has evaded it, that is when the invulnerable window closes.
    double earliestHitTime(std::size_t striker, std::size_t target, std::size_t window);

private:
    /// What is worked out for one combatant, until it changes.
    struct Cache {
        std::unique_ptr<PoseSampler> sampler;
        std::unique_ptr<TargetVolumes> volumes;
        std::vector<Capsule> hurtboxes;
    };

    struct Extent {
        Bounds bounds; ///< In any pose.
        std::size_t index = 0;
    };

    Cache& cacheOf(std::size_t index);
    bool isPresent(std::size_t index) const;
    std::span<const Extent> inRangeOfX(const Bounds& region);
    std::vector<std::pair<double, double>> readyIntervals(std::size_t defender, Hand hand, double from, double to);

    const MeleeTick& tick_;
    std::vector<Cache> caches_;
    std::vector<Extent> sortedByMinX_; ///< Sorting each tick costs far less than a tree.
    double maxWidth_ = 0;
};

} // namespace tiltyard::melee
