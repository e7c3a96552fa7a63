#pragma once

#include "core/sim/Tick.h"

namespace tiltyard::volumes {
struct PlacedVolume;
} // namespace tiltyard::volumes

namespace tiltyard::sim {

/// An interval of this tick that a body spent in a volume that damages or heals.
struct DamageInterval {
    Body* body = nullptr;
    const volumes::PlacedVolume* volume = nullptr;
    double from = 0;
    double until = notYet;
    bool entered = false; ///< Otherwise it was there already.
    double nextAt = 0;    ///< The next pulse of its own timer, if it was.
};

/// Whether pain volumes do anything to a body.
bool feelsPain(const Body& body);

/// Keeps the timer of a volume that the body leaves at `t`, in case it comes straight back.
void pausePainTimer(Body& body, const volumes::PainTimer& timer, double t);

struct PainPulse {
    double t = 0;
    Body* body = nullptr;
    const volumes::PlacedVolume* volume = nullptr;
    bool onEntry = false;
};

/// The pulses that are due, on each body's own timers or the classic rule's, in order of time. It stores the timers
/// that keep running, so call it once a tick.
std::vector<PainPulse> schedulePulses(const Tick& tick, std::vector<DamageInterval> intervals);

struct PainDeath {
    const Body* body = nullptr;
    double t = 0;
};

/// The pawns that these pulses will kill or remove, going by their present health.
std::vector<PainDeath> deathsFrom(std::span<const PainPulse> pulses);

void applyPulse(const Tick& tick, const PainPulse& pulse);

} // namespace tiltyard::sim
