#pragma once

#include "core/events/Event.h"
#include "core/melee/actions/ActionTimeline.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"

// What the parts of a tick share. Bodies are neither added nor erased between its start and its end.
namespace tiltyard::sim {

/// Less health than this is none, so that 5 x 19.999999999999996 kills as the designer's arithmetic says it does.
inline constexpr double healthEpsilon = 1e-9;

/// The tick in progress.
struct Tick {
    const WorldDef& worldDef;
    World& world;
    double from = 0; ///< Seconds.
    double to = 0;
    bool withReasons = true;                                      ///< Whether events get their reasons.
    std::vector<Event>& events;                                   ///< In any order: they are sorted at the end.
    std::vector<std::optional<melee::ActionTimeline>>& timelines; ///< One for each body, in their order.

    /// Null for a body that has no character or is not in the world.
    melee::ActionTimeline* timelineOf(const Body& body) const {
        std::optional<melee::ActionTimeline>& timeline = timelines[world.indexOf(body)];
        return timeline ? &*timeline : nullptr;
    }

    /// Whether something that is due at `t` falls in this tick.
    bool contains(double t) const { return t < to - tickTolerance && (t >= from - tickTolerance || world.tick == 0); }

    /// `t`, or the start of the tick if `t` is within `tickTolerance` of it or earlier.
    double snapToStart(double t) const { return t < from + tickTolerance ? from : t; }

    void log(double t, const Body& body, EventDetail detail, Reason reason = {}) const {
        events.push_back({t, body.name, std::move(detail), std::move(reason)});
    }
};

/// Applies the held controls, impulse and teleport of a step. The body must have been moved up to `step.at`.
void applyStep(Body& body, const ScriptStep& step);

/// Changes the velocity of anything but a dummy or a launcher. A body that the game moves reports it instead.
void applyImpulse(Body& body, const Vec3& change);

/// Logs the death of a living pawn whose health has run out. Does nothing to any other body.
void killIfNoHealth(const Tick& tick, Body& body, double t, Cause cause, Reason reason = {});

/// Takes a body out of the world at `t`, and ends its path there.
void removeBody(const Tick& tick, Body& body, double t, Cause cause, Reason reason = {});

/// Removes a projectile and triggers its blast, if it has one.
void explode(const Tick& tick, Body& projectile, double t);

/// Sends a projectile on from where it was at `t` with a new velocity.
void deflect(const Tick& tick, Body& projectile, double t, const Vec3& velocity);

} // namespace tiltyard::sim
