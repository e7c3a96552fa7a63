#pragma once

#include "core/melee/contacts/Lineup.h"

namespace tiltyard {

/// Follows a swing that has hit nothing yet up to `until`. It notes how near the open windows came to a pawn, and any
/// crossing of one just outside a window. It changes no outcome.
void watchForNearMisses(Lineup& lineup, std::size_t striker, double until);

} // namespace tiltyard
