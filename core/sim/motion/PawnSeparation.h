#pragma once

#include "core/sim/Body.h"

namespace tiltyard::sim {

/// A snapshot of the living fighters and dummies at the start of a slice. It keeps them from entering each other,
/// whatever the update order, and pushes nobody: two that start overlapping may only move apart.
class PawnSeparation {
public:
    PawnSeparation(std::span<Body* const> bodies, double t);

    /// Removes from a horizontal move, and from its velocity, the part that would lead into another pawn.
    void clipMove(const Body& body, Vec3& move, Vec3& velocity) const;

private:
    struct Entry {
        const Body* body = nullptr;
        Vec3 position{0};
        double height = 0;
    };

    std::vector<Entry> entries_; ///< Sorted by x.
    double maxRadius_ = 0;
};

} // namespace tiltyard::sim
