#pragma once

#include "core/events/ActorId.h"
#include "core/geometry/Math.h"
#include "core/melee/actions/ActionState.h"

namespace tiltyard::melee {

/// An actor that a swing has hit or touched.
struct HitRecord {
    ActorId actor;
    std::size_t window = 0;
    double at = 0; ///< By the striker's clock, so that hit-stop does not count towards a re-hit.

    bool operator==(const HitRecord&) const = default;
};

/// A strike window that has passed through an actor in one of its invulnerable windows.
struct EvadeRecord {
    ActorId actor;
    std::size_t window = 0;
    double targetSwingStart = 0; ///< By the target's clock.
    std::size_t targetWindow = 0;

    bool operator==(const EvadeRecord&) const = default;
};

/// Where a blade passed a body, as the attacker sees it.
enum class MissDirection : std::uint8_t { Short, Above, Below, Left, Right, Beyond };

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
    MissDirection direction = MissDirection::Short;

    bool operator==(const NearMiss&) const = default;
};

/// What the latest swing has met. Its times are the world's.
struct SwingRecord {
    int hits = 0;
    std::vector<HitRecord> hitRecords;
    std::vector<EvadeRecord> evadeRecords;

    // Kept only while reasons are written.
    double trackedUntil = 0;
    std::string evadedBy;
    NearMiss inWindow;
    NearMiss outOfWindow;       ///< A contact before or after a window.
    double timingError = never; ///< Seconds before or after.
    bool hasTrace = false;      ///< Some window applies to a weapon that has a trace.

    bool operator==(const SwingRecord&) const = default;
};

/// What melee keeps from tick to tick for an actor that has a character. Its controls, movement mode, health and death
/// belong to its body.
struct FighterState {
    ActionState action;
    SwingRecord swingRecord;
    std::vector<PressRecord> pressHistory; ///< The latest settled presses, oldest first. Kept only with reasons.

    /// The local time up to which root motion has moved the body. Bodies move before contacts are judged, so after a
    /// hit-stop this is ahead of the clock, and the body waits for it.
    double movedUntil = distantPast;

    /// Its body has changed since the state machine last read it, so the machine runs at the start of the next tick.
    bool inputChanged = true;

    /// An actor that spawns at `t`, idle and holding `weapon`.
    static FighterState spawn(const std::string& weapon, double t) {
        return {.action = {.weapon = weapon, .locomotion = {{.animState = AnimState::Idle, .start = t}}}};
    }

    bool operator==(const FighterState&) const = default;
};

} // namespace tiltyard::melee
