#pragma once

#include "core/events/Event.h"
#include "core/geometry/BodyPath.h"
#include "core/melee/actions/ActionTimeline.h"

namespace tiltyard::solids {
class SolidSet;
} // namespace tiltyard::solids

namespace tiltyard::melee {

struct SuppliedPose;

/// An actor as melee sees it for one tick.
struct Combatant {
    ActorId id;
    std::string_view name;
    const Actor* actor = nullptr;
    const BodyPath* path = nullptr;
    double radius = 0;
    double height = 0;
    double appearsAt = 0;
    double leavesAt = never; ///< When it dies or is removed. No weapon meets it from then on.

    // Both are null for an actor that has no character. Only the solver needs the timeline.
    const ActionState* action = nullptr;
    ActionTimeline* timeline = nullptr;

    const SuppliedPose* suppliedPose = nullptr; ///< Null unless a game poses it.
};

/// Null for an actor that has no character.
inline const MoveSet* moveSetOf(const CombatAssets& assets, const Combatant& combatant) {
    if (!combatant.action) {
        return nullptr;
    }
    return combatant.timeline ? &combatant.timeline->moveSet() : assets.moveSetOf(*combatant.actor);
}

/// What melee reads in one tick, and where it logs.
struct MeleeTick {
    const CombatAssets& assets;
    const solids::SolidSet& solids;
    std::span<const Combatant> combatants; ///< Their order breaks ties, so the world sorts them by name.
    double from = 0;
    double to = 0;
    bool withReasons = true;
    std::vector<Event>& events;
};

} // namespace tiltyard::melee
