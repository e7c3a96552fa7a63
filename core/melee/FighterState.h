#pragma once

#include "core/geometry/Random.h"
#include "core/model/Scenario.h"

#include <limits>

namespace tiltyard {

inline constexpr double longAgo = -std::numeric_limits<double>::infinity();
inline constexpr double never = std::numeric_limits<double>::infinity();

/// A change in what a fighter is told or finds itself in. What is left out stays as it was.
struct FighterInput {
    double at = 0;
    std::optional<Vec2> stick;
    std::optional<Physics> physics;
    std::optional<bool> block;
    std::optional<bool> walk;
    std::string stance;
    std::string weapon;
    bool attack = false;
    bool jumped = false; ///< It left the ground by its own effort.
    bool dies = false;

    bool operator==(const FighterInput&) const = default;
};

/// What a cue plays. The first ten are in the order of `ClipRole`.
enum class Act : std::uint8_t { Idle, Walk, Run, Crouch, CrouchWalk, Jump, Fall, Swim, Hit, Death, Attack, Guard };

/// A clip that began to play at `start`, fading in over the cues before it.
struct Cue {
    Act act = Act::Idle;
    double start = 0;
    double fadeIn = 0;      ///< Seconds.
    double release = never; ///< The pose freezes here, so that a blocked blade goes no further, and fades away.
    double fadeOut = 0;
    double frozen = never;  ///< The pose freezes here and stays, under the cue that took over.
    bool backwards = false; ///< Of a gait.
    std::string name;       ///< Of an attack or guard.
    std::string stance;     ///< Of an attack.

    bool operator==(const Cue&) const = default;
};

/// An actor that a swing has met.
struct Struck {
    std::string actor;
    std::size_t window = 0;
    double at = 0;

    bool operator==(const Struck&) const = default;
};

/// The closest that a blade has come to a pawn, kept to explain a miss.
struct NearMiss {
    std::string actor; ///< Empty until a pawn has been near.
    double gap = never;
    double at = 0;
    std::size_t window = 0;
    std::size_t weapon = 0; ///< Its place in the project's weapons.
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
    std::vector<Struck> struck;

    // Kept only while reasons are written.
    double watchedUntil = 0;
    NearMiss inWindow;
    NearMiss outOfWindow;     ///< A crossing before or after a window.
    double mistiming = never; ///< How long before or after.
    bool armed = false;       ///< A window is for a weapon that has a trace.

    bool operator==(const Swing&) const = default;
};

/// What a fighter that plays itself has in mind.
struct BotMind {
    std::optional<Random> random; ///< Seeded at its first thought.
    double thinksAt = 0;
    std::string foe;
    double looksAt = 0;        ///< When it next looks round for a foe.
    double answered = longAgo; ///< The start of the last swing of its foe's that it has noticed.
    double guardsUntil = 0;
    double attacksAt = 0;         ///< It starts no attack before this.
    std::optional<Movement> plan; ///< With `planPhysics`, the cell that it means to attack from.
    Physics planPhysics = Physics::Ground;
    double planDistance = 0;

    bool operator==(const BotMind&) const = default;
};

/// All that melee remembers of an actor. It names what it uses, so it outlives edits to the project.
struct FighterState {
    // What is held.
    Vec2 stick{0};
    Physics physics = Physics::Ground;
    bool block = false;
    bool walk = false;
    std::string stance;
    std::string weapon;                    ///< In the right hand.
    std::string offhand;                   ///< In the left.
    std::optional<std::string> nextWeapon; ///< Taken up once the swing has ended.

    std::optional<Swing> swing;
    std::string guard; ///< The one that is up, if any.
    double stunnedUntil = longAgo;
    double pressedAt = longAgo; ///< A press of attack that has not started a swing yet.
    bool jumping = false;
    bool dead = false;
    BotMind mind;

    double clock = 0;                 ///< The time up to which this state has been worked out.
    std::vector<FighterInput> inputs; ///< Those still to come, in order of time.
    std::vector<Cue> gaits;           ///< Oldest first.
    std::vector<Cue> actions;         ///< Oldest first, over the gaits.

    /// Takes effect at its own time, once melee has got that far. Inputs of one instant all apply before a press does.
    void tell(FighterInput input);

    /// The part of a script step that concerns melee. Crouching and jumping come in through `tellPhysics`.
    void tell(const ScriptStep& step, double at);
    void tellPhysics(Physics now, double at, bool jumped = false);

    bool stunnedAt(double t) const { return t < stunnedUntil; }

    bool operator==(const FighterState&) const = default;
};

struct Project;

/// An actor as it appears at time `at`, with its own weapons and stance.
FighterState fighterStateOf(const Project& project, const Actor& actor, double at = 0);

} // namespace tiltyard
