#pragma once

#include "core/events/ActorId.h"
#include "core/geometry/Random.h"
#include "core/melee/actions/ActorClock.h"
#include "core/model/Scenario.h"

namespace tiltyard::sim {

/// The state of a fighter's bot AI.
struct BotState {
    Random random;
    double nextThinkAt = 0;
    ActorId enemy;
    double nextSearchAt = 0;                        ///< When it next searches for an enemy.
    double lastSeenSwingStart = melee::distantPast; ///< Of the last swing that it noticed, by the enemy's clock.
    double guardUntil = 0;
    double nextAttackAt = 0;                 ///< It starts no attack before this.
    std::optional<Movement> plannedMovement; ///< With `plannedMode`, the cell that it plans to attack from.
    MovementMode plannedMode = MovementMode::Ground;
    double plannedDistance = 0;

    bool operator==(const BotState&) const = default;
};

} // namespace tiltyard::sim
