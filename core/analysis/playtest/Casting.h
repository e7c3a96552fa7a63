#pragma once

#include "core/model/Project.h"

// The edits that set a playtest up, and keep what came of it.
namespace tiltyard {

class Recording;

enum class Opponent : std::uint8_t { Stands, HoldsGuard, RepeatsAttack, Bot };

/// The fighter that a player takes if none is chosen: the one marked `player`, else the first with no behaviour of its
/// own, else the first. Null if there is no fighter.
const Actor* playerOf(const Scenario& scenario);

/// A fighter at the origin with the project's first character, and its first weapon that has a table.
Actor newPlayer(const Project& project);

/// These return the actor's index in the scenario. They add a scenario if there is none, and the armoury's sword if no
/// weapon has a table. An opponent is a twin of the player that faces it, where nobody else stands.
std::size_t addPlayer(Project& project, std::size_t scenario);
std::size_t addOpponent(Project& project, std::size_t scenario, Opponent kind);

/// The recording as a scenario that expects its hits, blocks, splashes and the like to happen again. It expects nothing
/// if the project was edited while it ran, as a replay may then differ.
Scenario scenarioFrom(const Recording& recording);

} // namespace tiltyard
