#pragma once

#include "core/sim/Tick.h"

namespace tiltyard {

struct PlacedVolume;

/// A time that a body spent, in this tick, in a volume that hurts or heals.
struct PainSpell {
    Body* body = nullptr;
    const PlacedVolume* volume = nullptr;
    double from = 0;
    double until = notYet;
    bool entered = false; ///< Otherwise it was there already.
    double nextAt = 0;    ///< Of its own timer, if it was.
};

/// Whether pain volumes do anything to a body.
bool feelsPain(const Body& body);

struct PainPulse {
    double t = 0;
    Body* body = nullptr;
    const PlacedVolume* volume = nullptr;
    bool onEntry = false;
};

/// The pulses that are due, on each body's own timers or the classic rule's, in order of time. It keeps the timers that
/// run on, and is called once a tick.
std::vector<PainPulse> pulsesOf(const Tick& tick, std::vector<PainSpell> spells);

/// Tells melee of each pawn that these pulses will kill or remove, so that it strikes no later blow in this tick.
void foretellDeaths(const Tick& tick, std::span<const PainPulse> pulses);

void givePulse(const Tick& tick, const PainPulse& pulse);

} // namespace tiltyard
