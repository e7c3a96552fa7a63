#pragma once

#include "core/melee/actions/ActiveAttack.h"

// Estimates for bot decisions, from a few sampled poses. The real contacts come from `MeleeSolver`.
namespace tiltyard::melee {

/// A fighter as a bot sees it.
struct FighterView {
    const CombatAssets& assets;
    const Actor& actor;
    const ActionState& state;
    const std::string& stance;
    Transform transform;
};

/// The farthest ahead that the axis of an upright body can stand and still be hit. It is 0 if none would be.
double strikingDistance(const FighterView& fighter, const ResolvedAttack& resolved, double targetRadius,
                        double targetHeight);

/// The movement whose guard covers the enemy by its arc, or else would be nearest to the rest of the enemy's swing.
/// Empty if the fighter has no guard.
std::optional<Movement> bestGuard(const FighterView& fighter, const FighterView& enemy, double now);

} // namespace tiltyard::melee
