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

/// Gives the pulses that are due, on each body's own timers or the classic rule's, and keeps the timers that run on.
void givePain(const Tick& tick, std::vector<PainSpell> spells);

} // namespace tiltyard
