#pragma once

#include "core/exchange/resolved/GameTables.h"
#include "core/exchange/resolved/ResolvedTables.h"

namespace tiltyard::exchange {

/// A move set as its rules and links, not as the product of all its cells: `stances`, `moveRules`, `guardRules`,
/// `moves`, `guardMoves`, `meters`, `reactions`, `traceScales` and `unarmedTables`.
std::vector<GameTable> moveSetTables(const Project& project, const WindowsByAttack& windows);

} // namespace tiltyard::exchange
