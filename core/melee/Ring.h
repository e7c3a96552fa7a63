#pragma once

#include "core/events/Event.h"
#include "core/geometry/BodyPath.h"
#include "core/melee/FighterState.h"

#include <functional>

namespace tiltyard {

class Armament;
class SolidSet;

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
    double leavesAt = never;
};

/// What melee leaves to the world. Each is given places in the ring's combatants.
struct Aftermath {
    std::function<void(std::size_t target, const Vec3& change)> push;
    std::function<void(std::size_t target, double t, Reason reason)> kill;

    /// It may change any combatant's path, health, inputs and `leavesAt`.
    std::function<void(std::size_t projectile, std::size_t striker, double t)> answerTouch;
};

/// One tick of melee.
struct Ring {
    const Armament& armament;
    const SolidSet& solids;
    std::span<const Combatant> combatants; ///< By name.
    double from = 0;
    double to = 0;
    bool explains = true;
    std::vector<Event>& events;
    Aftermath aftermath;
};

/// Applies every input, change of state and contact from the start of the tick up to its end, in order of time.
void playOut(const Ring& ring);

} // namespace tiltyard
