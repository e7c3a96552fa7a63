#pragma once

#include "core/model/tables/Loadout.h"
#include "core/model/tables/TableSlice.h"

// A move is an attack or a guard. These add one to a project and return its name.
namespace tiltyard::authoring {

/// `1H_Melee_Attack_Slice_Diagonal` gives "1h slice diagonal".
std::string moveNameFor(std::string_view clip);

/// The clip to start a move from when none is chosen: an unused one whose name suits the kind, if there is one.
std::string suggestClip(const Project& project, const Rig& rig, RuleKind kind);

/// Adds a move with suggested windows or a suggested hold time. A clip that is named as a roll, a parry, a kick or a
/// hit reaction gets the windows of one.
std::string addMove(Project& project, const ResolvedLoadout& loadout, RuleKind kind, const std::string& clip);

/// The first move that plays the clip as it is, or else a new one.
std::string moveForClip(Project& project, const ResolvedLoadout& loadout, RuleKind kind, const std::string& clip);

/// Adds a table, and assigns it to every weapon that has none, except shields.
std::string addTable(Project& project);

} // namespace tiltyard::authoring
