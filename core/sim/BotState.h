#pragma once

#include "core/events/ActorId.h"
#include "core/geometry/Random.h"
#include "core/melee/actions/ActorClock.h"
#include "core/model/Moves.h"

#include <optional>
#include <string>
#include <vector>

namespace tiltyard::sim {

/// The cell that a bot will attack from, once it is within `distance`.
struct PlannedAttack {
    std::string button;
    MovementMode mode = MovementMode::Ground;
    Movement movement = Movement::Still;
    double distance = 0;

    bool operator==(const PlannedAttack&) const = default;
};

/// A parry or roll that a bot has timed against a swing. It is pressed at its own time, between two thinks.
struct TimedPress {
    double at = 0;
    std::string button;
    Movement movement = Movement::Still;

    bool operator==(const TimedPress&) const = default;
};

/// A foe that a bot has found no route to. It is left alone until it has moved, or until `retryAt`.
struct UnreachableFoe {
    ActorId id;
    Vec3 position{0};
    double retryAt = 0;

    bool operator==(const UnreachableFoe&) const = default;
};

/// Where a bot stood when it took up a chase.
struct HomePosition {
    Vec3 position{0};
    double yaw = 0;

    bool operator==(const HomePosition&) const = default;
};

/// The state of a fighter's bot AI.
struct BotState {
    Random random;
    double nextThinkAt = 0;
    ActorId enemy;
    double nextSearchAt = 0; ///< When it next searches for an enemy.
    double noticedAt = 0;    ///< When it last saw or heard its enemy,
    Vec3 noticedPosition{0}; ///< and where that was.
    double lastHealth = 0;   ///< At its last search, by which it tells that it has been hurt.
    std::optional<HomePosition> home;
    std::vector<UnreachableFoe> unreachable;
    double nextWayCheckAt = 0; ///< When it next looks whether the straight way to its enemy is clear.
    bool wayIsClear = true;

    double lastSeenSwingStart = melee::distantPast; ///< Of the last swing that it noticed, by the enemy's clock.
    double guardUntil = 0;
    std::optional<TimedPress> defence;

    double nextAttackAt = 0; ///< It starts no attack before this.
    double recoverUntil = 0; ///< It keeps its distance until then, while its meters refill.
    std::optional<PlannedAttack> plan;
    double releaseAt = 0; ///< When it lets go of the button with which it charges.

    double linkSourceStart = melee::distantPast; ///< Of the move that `declinedLinks` belong to, by its own clock.
    std::vector<std::size_t> declinedLinks;

    bool operator==(const BotState&) const = default;
};

} // namespace tiltyard::sim
