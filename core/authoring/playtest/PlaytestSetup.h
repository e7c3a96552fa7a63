#pragma once

#include "core/model/Project.h"

// Edits that set up a playtest, and save its recording as a scenario.
namespace tiltyard::sim {
class Recording;
} // namespace tiltyard::sim

namespace tiltyard::authoring {

enum class OpponentKind : std::uint8_t { Idle, HoldsGuard, RepeatsAttack, Bot };

/// The fighter that a player takes if none is chosen: the one marked `player`, else the first with no behaviour of its
/// own, else the first. Null if there is no fighter.
const Actor* playerOf(const Scenario& scenario);

/// A fighter at the origin with the project's first character, and its first weapon that has a table.
Actor newPlayer(const Project& project);

/// These return the actor's index in the scenario. They add a scenario if there is none, and the armoury's sword if no
/// weapon has a table. An opponent is a copy of the player that faces it from a free position.
std::size_t addPlayer(Project& project, std::size_t scenario);
std::size_t addOpponent(Project& project, std::size_t scenario, OpponentKind kind);

/// The recording as a scenario that expects its hits, blocks, splashes and the like to happen again. It expects nothing
/// if the project was edited while it ran, as a replay may then differ.
Scenario scenarioFrom(const sim::Recording& recording);

} // namespace tiltyard::authoring
