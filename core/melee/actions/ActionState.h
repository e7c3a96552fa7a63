#pragma once

#include "core/melee/actions/ActorClock.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard::melee {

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
    bool backwards = false;  ///< Of a gait that has only a forward clip.
    double heading = 0;      ///< Of a directional gait: degrees to the right of straight ahead.
    double phase = 0;        ///< Of a directional gait: the part of its cycle that has passed at `start`.
    std::string name;        ///< Of an attack or guard.
    std::string stance;      ///< Of an attack.

    bool operator==(const AnimTrack&) const = default;
};

struct Swing {
    std::string attack;
    std::string stance;
    double start = 0;

    bool operator==(const Swing&) const = default;
};

/// What an actor is doing. Only `ActionStateMachine` changes it. Its times are local to `clock`. It refers to project
/// items by name, so it stays valid across edits.
struct ActionState {
    ActorClock clock;

    std::string weapon; ///< The one in the right hand. A change of weapon waits for the end of a swing.
    std::optional<Swing> swing;
    std::string guard; ///< The one that is up, if any.
    double stunnedUntil = distantPast;
    double pressedAt = distantPast; ///< A press of attack that has not started a swing yet.
    bool jumping = false;

    std::vector<AnimTrack> locomotion; ///< Oldest first.
    std::vector<AnimTrack> actions;    ///< Oldest first, layered over locomotion.

    /// `t` is a world time.
    bool stunnedAt(double t) const { return clock.toLocal(t) < stunnedUntil; }

    bool operator==(const ActionState&) const = default;
};

} // namespace tiltyard::melee
