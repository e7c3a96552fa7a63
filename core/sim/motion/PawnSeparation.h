#pragma once

#include "core/sim/Body.h"
#include "core/solids/SolidSet.h"

namespace tiltyard::sim {

/// A snapshot of the living fighters and dummies at the start of a slice. It keeps them from entering each other,
/// whatever the update order, and lets none push another by its own strength: two that start overlapping may only move
/// apart.
class PawnSeparation {
public:
    PawnSeparation(std::span<Body* const> bodies, double t);

    /// Removes from a horizontal move, and from its velocity, the part that would lead into another pawn.
    void clipMove(const Body& body, Vec3& move, Vec3& velocity) const;

    /// At the end of the slice: a fighter that has fallen, slid or been pushed into another pawn goes to the nearest
    /// free place beside it. If there is none, as in a corridor, it passes the push on, or else stays where it was.
    void resolveOverlaps(const solids::SolidSet& solids, double t) const;

private:
    struct Entry {
        Body* body = nullptr;
        Vec3 position{0};
        double height = 0;
    };

    /// The entries that started within `distance` of `x`.
    std::span<const Entry> entriesNear(double x, double distance) const;

    /// Moves a fighter, and the row of them beyond it, out of `pusher`. False if something stops them.
    bool shoveAhead(const solids::SolidSet& solids, const Body& pusher, Body& body, double t) const;

    void moveAside(const solids::SolidSet& solids, const Entry& entry, const Entry& other,
                   std::span<const Entry> neighbours, double t) const;

    double from_;
    std::vector<Entry> entries_; ///< Sorted by x.
    double maxRadius_ = 0;
};

} // namespace tiltyard::sim
