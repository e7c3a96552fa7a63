#pragma once

namespace tiltyard::sim {

struct Tick;

/// Moves every living flyer through the tick, taking its steps and its thinks at their own times.
/// Each sees the other bodies where they were as the tick began.
void updateFlyers(const Tick& tick);

} // namespace tiltyard::sim
