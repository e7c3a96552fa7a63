#pragma once

#include "core/melee/contacts/DistanceQuery.h"

#include <optional>
#include <vector>

namespace tiltyard::melee {

/// Remembers which weapons and targets are proved to stay apart. A swing is swept again whenever a combatant near it
/// changes, so that in a crowd most of its queries would repeat earlier ones.
class ClearPairs {
public:
    /// A striker's weapon or hitbox, and one part of a target.
    struct Pair {
        std::size_t striker = 0;
        Hand hand = Hand::Right;
        const ResolvedHitbox* hitbox = nullptr;
        std::size_t target = 0;
        std::optional<Hand> targetHand; ///< For the target's weapon. Otherwise it is `hurtbox`.
        std::size_t hurtbox = 0;

        bool operator==(const Pair&) const = default;
    };

    /// As `melee::timeOfImpact`, for the query of that pair.
    std::optional<DistanceSample> timeOfImpact(const Pair& pair, DistanceQuery& query, double from, double to);

    /// Forgets the pairs of a combatant that has changed.
    void invalidate(std::size_t index);
    void invalidateAll() { combatants_.clear(); }

private:
    struct Proof {
        Pair pair;
        std::size_t targetRevision = 0;
        double from = 0;
        double to = 0;
    };

    struct Entry {
        std::size_t revision = 0;
        std::vector<Proof> proofs; ///< With it as the striker.
    };

    std::vector<Entry> combatants_;
};

} // namespace tiltyard::melee
