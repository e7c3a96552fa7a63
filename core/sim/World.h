#pragma once

#include "core/sim/Body.h"

namespace tiltyard::sim {

/// Seconds. A script step this near to the start of a tick snaps to it, so that six decimals identify a tick exactly.
inline constexpr double tickTolerance = 1e-6;

/// Counts ticks into seconds, without the drift of adding them up. A change of tick rate starts a new count.
struct TickClock {
    double rate = 60;
    std::int64_t firstTick = 0;
    double firstTime = 0;

    double timeOf(std::int64_t tick) const { return firstTime + static_cast<double>(tick - firstTick) / rate; }

    /// Continues at `newRate` after `tick`.
    void setRate(double newRate, std::int64_t tick);
};

/// Damage or a change of a meter that comes from the game and not from a weapon.
struct GameEffect {
    ActorId target;
    double damage = 0; ///< Negative heals.
    Vec3 impulse{0};
    double stun = 0;
    double hitStop = 0;
    std::string meter;
    double meterChange = 0;

    bool operator==(const GameEffect&) const = default;
};

/// Everything that changes as a scenario runs. A copy continues exactly as the original does.
struct World {
    std::int64_t tick = 0; ///< How many have run.
    double time = 0;       ///< Seconds, at the end of the last tick.
    TickClock clock;
    std::vector<Body> bodies; ///< Sorted by name, with those that have yet to appear and those removed.
    std::vector<volumes::PainTimer> painTimers; ///< The classic rule's, one for each volume that has hurt somebody.
    std::vector<std::string> despawned;         ///< The scenario's actors that the game has taken out, sorted.

    // What the game has asked for at the start of the next tick.
    std::vector<Body> arrivals; ///< They have their ids already, but `find` does not know them.
    std::vector<ActorId> departures;
    std::vector<GameEffect> effects;

    /// Null if there is none. Names are for input and display: what is kept from tick to tick holds an id.
    const Body* find(std::string_view name) const;
    Body* find(std::string_view name);
    const Body* find(ActorId id) const;
    Body* find(ActorId id);

    /// The index in `bodies` of one of them, which holds until bodies are next added or erased.
    std::size_t indexOf(const Body& body) const { return static_cast<std::size_t>(&body - bodies.data()); }

    /// Call it after adding or erasing bodies or arrivals. Those that are new get ids, and the ids of those erased
    /// expire.
    void updateIds();

    /// Where `find` looks an id up. A free slot has no index.
    struct IdSlot {
        std::uint32_t generation = 0;
        std::optional<std::size_t> index;
    };
    std::vector<IdSlot> idSlots;
};

} // namespace tiltyard::sim
