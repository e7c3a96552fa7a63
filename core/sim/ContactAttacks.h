#pragma once

namespace tiltyard::sim {

struct Tick;

/// Lets each flyer that has a contact attack hurt the pawn that it chases, if the two have touched in this tick.
/// Call it once every body has moved.
void applyContactAttacks(const Tick& tick);

} // namespace tiltyard::sim
