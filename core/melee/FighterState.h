#pragma once

#include "core/geometry/Random.h"
#include "core/model/Scenario.h"

#include <limits>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::melee {

inline constexpr double distantPast = -std::numeric_limits<double>::infinity();
inline constexpr double never = std::numeric_limits<double>::infinity();

/// A timed change to a fighter's controls or movement mode. What is left out stays as it was.
struct FighterInput {
    double at = 0;
    std::optional<Vec2> stick;
    std::optional<MovementMode> movementMode;
    std::optional<bool> block;
    std::optional<bool> walk;
    std::string stance;
    std::string weapon;
    bool attack = false;
    bool jumped = false; ///< It left the ground by a jump or a dodge.
    bool dies = false;

    bool operator==(const FighterInput&) const = default;
};

/// What a track plays. The first ten are in the order of `ClipRole`.
enum class AnimState : std::uint8_t {
    Idle,
    Walk,
    Run,
    Crouch,
    CrouchWalk,
    Jump,
    Fall,
    Swim,
    Hit,
    Death,
    Attack,
    Guard
};

/// A clip that began to play at `start`, fading in over the tracks before it.
struct AnimTrack {
    AnimState animState = AnimState::Idle;
    double start = 0;
    double fadeIn = 0;        ///< Seconds.
    double releaseAt = never; ///< The pose freezes here, so a blocked blade goes no further, and fades out.
    double fadeOut = 0;
    double frozenAt = never; ///< The pose freezes here and stays, under the track that replaced it.
    bool backwards = false;  ///< Of locomotion.
    std::string name;        ///< Of an attack or guard.
    std::string stance;      ///< Of an attack.

    bool operator==(const AnimTrack&) const = default;
};

/// An actor that a swing has hit or touched.
struct HitRecord {
    std::string actor;
    std::size_t window = 0;
    double at = 0;

    bool operator==(const HitRecord&) const = default;
};

/// The closest that a blade has come to a pawn, kept to explain a miss.
struct NearMiss {
    std::string actor; ///< Empty until a pawn has been near.
    double distance = never;
    double at = 0;
    std::size_t window = 0;
    std::size_t weapon = 0; ///< Its index in the project's weapons.
    Vec3 bladeFrom{0};
    Vec3 bladeTo{0};
    Vec3 onBlade{0};
    Vec3 onBody{0};
    bool inSight = true; ///< No solid lay between it and the attacker's centre.

    bool operator==(const NearMiss&) const = default;
};

struct Swing {
    std::string attack;
    std::string stance;
    double start = 0;
    int hits = 0;
    std::vector<HitRecord> hitRecords;

    // Kept only while reasons are written.
    double trackedUntil = 0;
    NearMiss inWindow;
    NearMiss outOfWindow;       ///< A contact before or after a window.
    double timingError = never; ///< Seconds before or after.
    bool hasTrace = false;      ///< Some window applies to a weapon that has a trace.

    bool operator==(const Swing&) const = default;
};

/// The state of a fighter's bot AI.
struct BotState {
    std::optional<Random> random; ///< Seeded at its first think.
    double nextThinkAt = 0;
    std::string enemy;
    double nextSearchAt = 0;                 ///< When it next searches for an enemy.
    double lastSeenSwingStart = distantPast; ///< The start of the last enemy swing that it has noticed.
    double guardUntil = 0;
    double nextAttackAt = 0;                 ///< It starts no attack before this.
    std::optional<Movement> plannedMovement; ///< With `plannedMode`, the cell that it plans to attack from.
    MovementMode plannedMode = MovementMode::Ground;
    double plannedDistance = 0;

    bool operator==(const BotState&) const = default;
};

/// An actor's melee state. It refers to project items by name, so it stays valid across edits.
struct FighterState {
    // Held controls and equipment.
    Vec2 stick{0};
    MovementMode movementMode = MovementMode::Ground;
    bool block = false;
    bool walk = false;
    std::string stance;
    std::string weapon;                    ///< In the right hand.
    std::string offhand;                   ///< In the left.
    std::optional<std::string> nextWeapon; ///< Equipped once the swing has ended.

    std::optional<Swing> swing;
    std::string guard; ///< The one that is up, if any.
    double stunnedUntil = distantPast;
    double pressedAt = distantPast; ///< A press of attack that has not started a swing yet.
    bool jumping = false;
    bool dead = false;
    BotState bot;

    double clock = 0;                  ///< The time up to which this state has been simulated.
    std::vector<FighterInput> inputs;  ///< Pending, in order of time.
    std::vector<AnimTrack> locomotion; ///< Oldest first.
    std::vector<AnimTrack> actions;    ///< Oldest first, layered over locomotion.

    /// Takes effect at its own time, once melee has reached it. Simultaneous inputs all apply before a press does.
    void queueInput(FighterInput input);

    /// Queues the melee part of a script step. Crouching and jumping come in through `queueMovementMode`.
    void queueInput(const ScriptStep& step, double at);
    void queueMovementMode(MovementMode mode, double at, bool jumped = false);

    bool stunnedAt(double t) const { return t < stunnedUntil; }

    bool operator==(const FighterState&) const = default;
};

/// The state of an actor that spawns at time `at`, with its own weapons and stance.
FighterState initialFighterState(const Project& project, const Actor& actor, double at = 0);

} // namespace tiltyard::melee
