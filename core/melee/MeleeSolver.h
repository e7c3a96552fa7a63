#pragma once

#include "core/events/Event.h"
#include "core/geometry/BodyPath.h"
#include "core/melee/FighterState.h"

#include <functional>

namespace tiltyard::solids {
class SolidSet;
} // namespace tiltyard::solids

namespace tiltyard::melee {

class CombatAssets;

/// An actor as melee sees it for one tick.
struct Combatant {
    std::string_view name;
    const Actor* actor = nullptr;
    const BodyPath* path = nullptr;
    FighterState* state = nullptr;
    double* health = nullptr;
    double radius = 0;
    double height = 0;
    double appearsAt = 0;
    double removedAt = never;
};

/// Callbacks from melee to the world. The indices are into `MeleeTick::combatants`.
struct MeleeListener {
    std::function<void(std::size_t target, const Vec3& delta)> onKnockback;
    std::function<void(std::size_t target, double t, Reason reason)> onKill;

    /// It may change any combatant's path, health, inputs and `removedAt`.
    std::function<void(std::size_t projectile, std::size_t striker, double t)> onProjectileTouch;
};

/// The inputs and outputs of one melee tick.
struct MeleeTick {
    const CombatAssets& assets;
    const solids::SolidSet& solids;
    std::span<const Combatant> combatants; ///< Sorted by name.
    double from = 0;
    double to = 0;
    bool withReasons = true;
    std::vector<Event>& events;
    MeleeListener listener;
};

/// Applies every input, change of state and contact from the start of the tick up to its end, in order of time.
void solveMelee(const MeleeTick& tick);

} // namespace tiltyard::melee
