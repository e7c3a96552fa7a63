#pragma once

#include "core/events/ActorId.h"
#include "core/geometry/Math.h"
#include "core/melee/actions/ActionState.h"

namespace tiltyard::melee {

/// An actor that a swing has hit or touched.
struct HitRecord {
    ActorId actor;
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

/// What the latest swing has met. Its times are the world's.
struct SwingRecord {
    int hits = 0;
    std::vector<HitRecord> hitRecords;

    // Kept only while reasons are written.
    double trackedUntil = 0;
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

    /// Its body has changed since the state machine last read it, so the machine runs at the start of the next tick.
    bool inputChanged = true;

    /// An actor that spawns at `t`, idle and holding `weapon`.
    static FighterState spawn(const std::string& weapon, double t) {
        return {.action = {.weapon = weapon, .locomotion = {{.animState = AnimState::Idle, .start = t}}}};
    }

    bool operator==(const FighterState&) const = default;
};

} // namespace tiltyard::melee
