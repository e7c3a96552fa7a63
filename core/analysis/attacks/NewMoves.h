#pragma once

#include "core/analysis/attacks/Page.h"
#include "core/analysis/attacks/Wielder.h"

// A move is an attack or a guard. These add one to a project and return its name.
namespace tiltyard {

/// `1H_Melee_Attack_Slice_Diagonal` gives "1h slice diagonal".
std::string moveNameFor(std::string_view clip);

/// The clip to start a move from when none is chosen: an unused one whose name suits the kind, if there is one.
std::string likeliestClip(const Project& project, const Rig& rig, RuleKind kind);

/// With its windows or hold suggested.
std::string addMove(Project& project, const Kit& kit, RuleKind kind, const std::string& clip);

/// The first move that plays the clip as it is, or else a new one.
std::string moveForClip(Project& project, const Kit& kit, RuleKind kind, const std::string& clip);

/// A new table, which every weapon that has none then uses.
std::string addTable(Project& project);

} // namespace tiltyard
